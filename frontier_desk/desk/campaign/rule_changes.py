"""Changing a campaign's rules, and seeing first whom that affects."""

from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import Draft
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, for_each
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules
from frontier_desk.tabletop.validation import amendment_faults


@immutable
class Effect:
    """What a change would do to one character."""

    name: Text
    flagged: list[Text]
    cleared: list[Text]
    numbers: list[Text]


def rules_of(desk: Desk, campaign_id: str) -> Rules:
    """The rules in force, without the draft."""
    return desk.blank_scene(desk.campaign(campaign_id)).rules


def draft_of(desk: Desk, campaign_id: str) -> Rules:
    """The rules as they would be with the changes that are waiting."""
    rules = rules_of(desk, campaign_id)
    if draft := desk.campaign(campaign_id).draft:
        return Rules(rules.book, draft.over(rules.amendments))
    return rules


def propose(desk: Desk, campaign_id: str, rules: Rules, gesture: str = "") -> None:
    """Keeps the rules as the campaign's draft. The rules in force discard it."""
    with desk.step(say("Draft a rule"), gesture) as step:
        campaign = desk.campaign(campaign_id)
        draft = None
        if rules.amendments != campaign.amendments:
            draft = Draft(campaign.amendments, rules.amendments)
        step.put(campaign.but(draft=draft))


def effects(desk: Desk, campaign_id: str, rules: Rules) -> Job[list[Effect]]:
    """Tries the rules on the whole cast, and gives those whom they would affect."""
    cast = [each for each in desk.roster.find(campaign_id, mounts=True) if not each.unreadable]
    cast = [each for each in cast if not each.story_only]
    found = []
    for place, summary in enumerate(cast):
        now = desk.bare_scene(summary.id)
        effect = _effect(now, _remembering(now, rules).but(rules=rules))
        if effect.flagged or effect.cleared or effect.numbers:
            found.append(effect)
        yield place / len(cast)
    return found


def _effect(now: Scene[Any], then: Scene[Any]) -> Effect:
    old_faults = _faults(now)
    new_faults = _faults(then)
    numbers: list[Text] = []
    game = game_of(now)
    pairs = zip(game.key_numbers(now), game.key_numbers(then), strict=False)
    for (name, before), (_, after) in pairs:
        if before != after:
            numbers.append(
                say("{name}: {before} to {after}", name=name, before=before, after=after)
            )
    return Effect(
        name=now.character.title,
        flagged=[fault for fault in new_faults if fault not in old_faults],
        cleared=[fault for fault in old_faults if fault not in new_faults],
        numbers=numbers,
    )


def _faults(scene: Scene[Any]) -> list[Text]:
    return [problem.message for problem in all_problems(scene) if not problem.chore]


def _remembering(scene: Scene[Any], rules: Rules) -> Scene[Any]:
    """Picks of an entry that is going away keep it as it last stood."""
    for held in scene.everything_held:
        if held.entry.id not in rules.entries and held.entry != held.pick.entry:
            scene = scene.with_pick(held.pick.but(entry=held.entry))
    return scene


def check(desk: Desk, game_id: str, amendments: Amendments) -> None:
    """Refuses amendments that the game cannot play by."""
    game = desk.games[game_id]
    for fault in amendment_faults(game, Rules(game.rulebook, amendments)):
        raise Refusal(fault)


def applying(desk: Desk, campaign_id: str, name: Text, rules: Rules) -> Job[None]:
    """Puts the rules in force. Characters keep a copy of any entry that this removes."""
    step = desk.step(name)
    campaign = desk.campaign(campaign_id)
    check(desk, campaign.game, rules.amendments)
    step.put(campaign.but(amendments=rules.amendments, draft=None))
    ids = []
    if rules_of(desk, campaign_id).entries.keys() - rules.entries.keys():
        ids = [id for id, each in desk.roster.of(campaign_id).items() if not each.unreadable]

    def remember(id: str) -> None:
        step.put(_remembering(desk.scene_to_change(id), rules).character)

    return desk.completing(step, for_each(ids, remember))
