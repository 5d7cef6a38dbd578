"""Instant NPCs, and characters saved as archetypes."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import msgspec

from frontier_desk.desk.campaign import campaigns, cast, story
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import encode
from frontier_desk.desk.step import Step
from frontier_desk.tabletop import names
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.creatures import CREATURE, is_creature_archetype
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, for_each
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Damaged, load
from frontier_desk.tabletop.messages import (
    Refusal,
    Text,
    english,
    folded,
    render,
    say,
    say_count,
    squeezed,
    tr,
)
from frontier_desk.tabletop.rules.entries import Entry, Pattern
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import new_id

MOST_AT_ONCE = 20_000
LARGEST_GANG = 50
SEASONED = 1
_PLAINNESS = {"cowhand": 2, "gambler": 1}
"""The shipped archetypes that best stand for somebody of no fighting trade."""
COMPETENCES: dict[str, Text] = {
    "green": say("Green"),
    "seasoned": say("Seasoned"),
    "veteran": say("Veteran"),
}
PARTS: dict[str, Text] = {
    "name": say("Name"),
    "look": say("Look"),
    "want": say("Want"),
    "motive": say("Secret"),
    "seed": say("Numbers"),
}


@immutable
class NpcDraft:
    """An NPC who is not in the cast yet. Each part can be rolled again alone."""

    archetype: Entry
    competence: int
    name: str
    look: str
    motive: str
    seed: int
    voice: str = ""
    want: str = ""
    story_only: bool = False


def archetypes(rules: Rules) -> list[Entry]:
    """Those that the campaign has not banned."""
    return [entry for entry in rules.offered("archetype") if not entry.banned]


def archetype_named(rules: Rules, name: str) -> Entry:
    """Refuses with the names that can be typed, if none fits."""
    if entry := rules.named("archetype", name):
        return entry
    known = tuple(_typed_name(each) for each in archetypes(rules))
    raise Refusal(
        say("There is no archetype “{name}”. Choose from {known}.", name=name, known=known)
    )


def _typed_name(archetype: Entry) -> str:
    """A saved archetype's id is a UUID, which nobody wants to type."""
    if archetype.pattern:
        return squeezed(english(archetype.name))
    return archetype.id


def draft(
    among: Sequence[Entry],
    competence: int | None,
    taken: Names,
    random: Random,
    *,
    gang: Collection[NpcDraft] = (),
) -> NpcDraft:
    """An NPC of one of these archetypes, with a name that is not taken.

    Nobody else in the `gang` has its first name. It is a creature only if the archetypes all are.
    """
    if not among:
        raise Refusal(say("This campaign has no archetypes."))
    name = _unusual_name(taken, gang, random)
    people = [each for each in among if not is_creature_archetype(each)]
    archetype = random.choice(people or among)
    if not people:
        name = render(archetype.name)
    return NpcDraft(
        archetype=archetype,
        competence=random.randrange(len(COMPETENCES)) if competence is None else competence,
        name=taken.claim(name),
        look=names.look(random),
        motive=names.motive(random),
        seed=random.getrandbits(48),
        voice=names.voice(random),
        want=names.want(random),
    )


def drafts(
    among: Sequence[Entry], competence: int | None, taken: Names, random: Random, *, count: int
) -> list[NpcDraft]:
    """So many at once. There are too few first names for more than a gang to share none."""
    made: list[NpcDraft] = []
    for _ in range(count):
        gang = made if count <= LARGEST_GANG else ()
        made.append(draft(among, competence, taken, random, gang=gang))
    return made


def _unusual_name(taken: Names, gang: Collection[NpcDraft], random: Random) -> str:
    """Gives up in the end, since a large cast may have used every name."""
    first_names = {names.first_name(each.name) for each in gang}
    for _ in range(20 + 4 * len(gang)):
        name = names.period_name(random)
        if name not in taken and names.first_name(name) not in first_names:
            return name
    return names.period_name(random)


def rerolled(old: NpcDraft, new: NpcDraft, keep: Collection[str]) -> NpcDraft:
    """The new draft, with the old one's `PARTS` that are named in `keep`."""
    kept = list(keep)
    if "look" in keep:
        kept.append("voice")
    if "seed" in keep:
        kept += ["archetype", "competence"]
    return replace(new, **{part: getattr(old, part) for part in kept})


def build(blank: Scene[Any], draft: NpcDraft) -> Scene[Any]:
    """The draft's NPC, under the rules of `blank`."""
    if is_creature_archetype(draft.archetype):
        blank = game_of(blank).blank_scene(blank.rules, CREATURE)
    scene = cast.as_npc(blank).changed(id=new_id())
    if pattern := draft.archetype.pattern:
        scene = _copied(scene, pattern, draft.archetype.name)
    else:
        random = Random(draft.seed)
        scene = game_of(scene).generate(scene, draft.archetype.values, draft.competence, random)
        scene = _within_the_rules(scene)
    scene = game_of(scene).carry_over_horses(scene)
    archetype_name = render(draft.archetype.name)
    # A generator gives a concept of its own where the archetype's name would spoil a surprise.
    disguise = scene.character.concept
    if scene.character.creature:
        return scene.changed(name=draft.name, concept=disguise or archetype_name)
    secrets = [draft.motive, scene.character.secrets]
    if disguise:
        secrets.insert(0, archetype_name)
    scene = scene.changed(
        name=draft.name,
        concept=disguise or archetype_name,
        look=draft.look,
        voice=draft.voice,
        want=draft.want,
        secrets="\n".join(filter(None, secrets)),
    )
    if draft.story_only:
        bare = cast.as_npc(blank).changed(story_only=True)
        return bare.with_character(story.with_numbers_of(scene.character, bare.character))
    return scene


def _copied(scene: Scene[Any], pattern: Pattern, archetype_name: Text) -> Scene[Any]:
    game = game_of(scene)
    try:
        saved = load(pattern.character, game.character_kind, pattern.version)
        horses = [load(each, game.character_kind, pattern.version) for each in pattern.mounts]
    except Damaged as error:
        message = say("{name} is damaged: {reason}", name=archetype_name, reason=error.reason)
        raise Refusal(message) from error
    # Version 1 saved an archetype with its wounds.
    scene = scene.with_character(game.fresh_copy(saved).but(concept=""))
    for horse in horses:
        scene = mounts.add(scene, game.fresh_copy(horse).but(name=horse.concept or tr("Horse")))
    return scene


def _within_the_rules(scene: Scene[Any]) -> Scene[Any]:
    """Leaves out whatever this campaign's own changes put out of the character's reach."""
    if not scene.rules.amendments.entries:
        return scene
    while barred := _barred_picks(scene):
        allowed = tuple(pick for pick in scene.character.picks if pick.id not in barred)
        scene = scene.changed(picks=allowed)
    return scene


def _barred_picks(scene: Scene[Any]) -> set[str]:
    barred = set()
    for problem in all_problems(scene):
        if not problem.chore and scene.find(problem.anchor):
            barred.add(problem.anchor)
    return barred


def likeliest_archetype(scene: Scene[Any]) -> Entry | None:
    """The person whose name and summary share most words with the concept, or else a plain one."""
    people = [entry for entry in archetypes(scene.rules) if not is_creature_archetype(entry)]
    character = scene.character
    words = re.findall(r"\w{4,}", folded(" ".join([character.concept, *character.tags])))

    def likeness(entry: Entry) -> tuple[int, int, int]:
        name = folded(f"{entry.id} {render(entry.name)}")
        summary = folded(render(entry.summary))
        in_name = sum(word in name for word in words)
        in_summary = sum(word in summary for word in words)
        return in_name, in_summary, _PLAINNESS.get(entry.id, 0)

    return max(people, key=likeness, default=None)


def give_numbers(
    desk: Desk, chosen: Mapping[str, Entry | None], competence: int = SEASONED
) -> None:
    """Gives each NPC, by id, the numbers of an archetype or else a blank sheet."""
    with desk.step(say("Give numbers")) as step:
        for id, archetype in chosen.items():
            before = desk.scene(id)
            after = before.changed(story_only=False)
            if archetype:
                made = draft([archetype], competence, Names(()), desk.random)
                after = _with_numbers(before, made)
            step.put_changes(desk.home_of(id), before, after)


def _with_numbers(scene: Scene[Any], draft: NpcDraft) -> Scene[Any]:
    numbers = build(game_of(scene).blank_scene(scene.rules), draft)
    character = story.with_numbers_of(scene.character, numbers.character)
    character = character.but(
        concept=character.concept or numbers.character.concept,
        members=(*scene.character.members, *character.members),
    )
    return scene.but(character=character, members={**scene.members, **numbers.members})


def adding(
    desk: Desk, campaign: Campaign, drafts: Sequence[NpcDraft], faction: str = ""
) -> Job[list[str]]:
    """Adds the drafts to the cast in one step, and gives their ids."""
    step = desk.step(say_count("Add {count} NPC", "Add {count} NPCs", len(drafts)))
    campaigns.settle(step, campaign)
    blank = desk.blank_scene(campaign)
    ids = []

    def put(each: NpcDraft) -> None:
        ids.append(put_whole(step, build(blank, each).changed(faction=faction), campaign.id))

    yield from desk.completing(step, for_each(drafts, put))
    return ids


def put_whole(step: Step, scene: Scene[Any], campaign_id: str) -> str:
    """Stores a character with its members, and gives its id."""
    for id in scene.members:
        step.put_character(scene.member(id), campaign_id)
    step.put_character(scene, campaign_id)
    return str(scene.character.id)


def _as_data(character: Character) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.json.decode(encode(character))
    return data


def save_as_archetype(desk: Desk, id: str, name: str) -> None:
    """New NPCs get its numbers, gear and mounts, with a name and a story of their own."""
    is_ridden = id in desk.roster.riders(desk.home_of(id))

    def change(scene: Scene[Any]) -> Scene[Any]:
        if scene.character.is_group:
            raise Refusal(say("A group cannot be an archetype; duplicate it instead."))
        if scene.character.story_only:
            raise Refusal(say("{name} has no numbers yet.", name=scene.character.title))
        copy = game_of(scene).fresh_copy(cast.as_npc(scene).character)
        horses = [game_of(scene).fresh_copy(each.character) for each in mounts.mounts_of(scene)]
        taken = Names(render(each.name) for each in scene.rules.offered("archetype"))
        entry = Entry(
            id=new_id(),
            kind="archetype",
            name=taken.claim(name),
            origin="yours",
            summary=scene.character.concept,
            fields={CREATURE: True, "mount": is_ridden} if copy.creature else {},
            secret=True,
            pattern=Pattern(DOCUMENT_VERSION, _as_data(copy), tuple(map(_as_data, horses))),
        )
        return scene.but(rules=scene.rules.with_entry(entry))

    desk.edit(id, say("Save as an archetype"), change)
