"""Changing a campaign's rules, and seeing first whom that affects."""

from dataclasses import dataclass
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import Draft
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules
from frontier_desk.tabletop.validation import amendment_faults


@dataclass(frozen=True)
class Effect:
    """What a change would do to one character."""

    name: Text
    flagged: list[Text]
    cleared: list[Text]
    numbers: list[Text]


def rules_of(desk: Desk, campaign_id: str) -> Rules:
    return desk.blank_scene(desk.campaign(campaign_id)).rules


def draft_of(desk: Desk, campaign_id: str) -> Rules:
    """The rules as they would be with the changes that are waiting."""
    rules, draft = rules_of(desk, campaign_id), desk.campaign(campaign_id).draft
    return Rules(rules.book, draft.over(rules.amendments)) if draft else rules


def propose(desk: Desk, campaign_id: str, rules: Rules, gesture: str = "") -> None:
    with desk.step(say("Draft a rule"), gesture) as step:
        campaign = desk.campaign(campaign_id)
        differs = rules.amendments != campaign.amendments
        step.put(
            campaign.but(draft=Draft(campaign.amendments, rules.amendments) if differs else None)
        )


def effects(desk: Desk, campaign_id: str, rules: Rules) -> Job[list[Effect]]:
    cast = [each for each in desk.roster.find(campaign_id) if not each.unreadable]
    found = []
    for place, summary in enumerate(cast):
        now = desk.bare_scene(summary.id)
        effect = _effect(now, _remembering(now, rules).but(rules=rules))
        found += [effect] if effect.flagged or effect.cleared or effect.numbers else []
        yield place / len(cast)
    return found


def _effect(now: Scene[Any], then: Scene[Any]) -> Effect:
    old, new = ([p.message for p in all_problems(each) if not p.chore] for each in (now, then))
    numbers: list[Text] = [
        say("{name}: {before} to {after}", name=name, before=before, after=after)
        for (name, before), (_, after) in zip(
            game_of(now).key_numbers(now), game_of(then).key_numbers(then), strict=False
        )
        if before != after
    ]
    flagged: list[Text] = [message for message in new if message not in old]
    return Effect(now.character.title, flagged, [m for m in old if m not in new], numbers)


def _remembering(scene: Scene[Any], rules: Rules) -> Scene[Any]:
    """Picks of an entry that is going away keep it as it last stood."""
    for held in scene.everything_held:
        if held.entry.id not in rules.entries and held.entry != held.pick.entry:
            scene = scene.with_pick(held.pick.but(entry=held.entry))
    return scene


def check(desk: Desk, game_id: str, amendments: Amendments) -> None:
    game = desk.games[game_id]
    for fault in amendment_faults(game, Rules(game.rulebook, amendments)):
        raise Refusal(fault)


def apply(desk: Desk, campaign_id: str, name: Text, rules: Rules) -> None:
    with desk.step(name) as step:
        campaign = desk.campaign(campaign_id)
        check(desk, campaign.game, rules.amendments)
        if rules_of(desk, campaign_id).entries.keys() - rules.entries.keys():
            for summary in desk.roster.of(campaign_id).values():
                if not summary.unreadable:
                    step.put(_remembering(desk.bare_scene(summary.id), rules).character)
        step.put(campaign.but(amendments=rules.amendments, draft=None))
