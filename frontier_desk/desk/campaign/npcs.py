"""Instant NPCs, and characters saved as archetypes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import msgspec

from frontier_desk.desk.campaign import campaigns, cast
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.step import Step
from frontier_desk.tabletop import names
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.problems import all_problems
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Damaged, load
from frontier_desk.tabletop.messages import Refusal, Text, english, render, say, say_count, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Pattern
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import new_id

MOST_AT_ONCE = 20_000
COMPETENCES: dict[str, Text] = {
    "green": say("Green"),
    "seasoned": say("Seasoned"),
    "veteran": say("Veteran"),
}
PARTS: dict[str, Text] = {
    "name": say("Name"),
    "look": say("Look"),
    "motive": say("Motive"),
    "seed": say("Numbers"),
}


@dataclass(frozen=True)
class Draft:
    """An NPC who is not in the cast yet. Each part can be rolled again alone."""

    archetype: Entry
    competence: int
    name: str
    look: str
    motive: str
    seed: int


def archetypes(rules: Rules) -> list[Entry]:
    return [entry for entry in rules.offered("archetype") if not entry.banned]


def archetype_named(rules: Rules, name: str) -> Entry:
    if entry := rules.named("archetype", name):
        return entry
    known = tuple(squeezed(english(e.name)) if e.pattern else e.id for e in archetypes(rules))
    raise Refusal(
        say("There is no archetype “{name}”. Choose from {known}.", name=name, known=known)
    )


def draft(among: Sequence[Entry], competence: int | None, taken: Names, random: Random) -> Draft:
    if not among:
        raise Refusal(say("This campaign has no archetypes."))
    tries = (names.period_name(random) for _ in range(20))
    name = next((name for name in tries if name not in taken), None) or names.period_name(random)
    return Draft(
        random.choice(among),
        random.randrange(3) if competence is None else competence,
        taken.claim(name),
        names.look(random),
        names.motive(random),
        random.getrandbits(48),
    )


def rerolled(old: Draft, new: Draft, keep: Collection[str]) -> Draft:
    kept = [*keep, "archetype", "competence"] if "seed" in keep else keep
    return replace(new, **{part: getattr(old, part) for part in kept})


def build(blank: Scene[Any], draft: Draft) -> Scene[Any]:
    scene = cast.as_npc(blank).changed(id=new_id())
    if pattern := draft.archetype.pattern:
        try:
            copy = load(pattern.character, scene.game.character_kind, pattern.version)
        except Damaged as error:
            reason = error.reason
            raise Refusal(
                say("{name} is damaged: {reason}", name=draft.archetype.name, reason=reason)
            ) from error
        scene = scene.with_character(copy.but(id=new_id(), concept=""))
    else:
        scene = scene.game.generate(
            scene, draft.archetype.values, draft.competence, Random(draft.seed)
        )
        scene = _within_the_rules(scene)
    # A generator gives a concept of its own where the archetype's name would spoil a surprise.
    part, disguise = render(draft.archetype.name), scene.character.concept
    secrets = [part if disguise else "", draft.motive, scene.character.secrets]
    return scene.changed(
        name=draft.name,
        concept=disguise or part,
        notes="\n".join(filter(None, [draft.look, scene.character.notes])),
        secrets="\n".join(filter(None, secrets)),
    )


def _within_the_rules(scene: Scene[Any]) -> Scene[Any]:
    """Leaves out whatever this campaign's own changes put out of the character's reach."""
    if not scene.rules.amendments.entries:
        return scene
    while barred := {p.anchor for p in all_problems(scene) if not p.chore and scene.find(p.anchor)}:
        scene = scene.changed(picks=tuple(p for p in scene.character.picks if p.id not in barred))
    return scene


def adding(
    desk: Desk, campaign: Campaign, drafts: Sequence[Draft], faction: str = ""
) -> Job[list[str]]:
    name = say_count("Add {count} NPC", "Add {count} NPCs", len(drafts))
    with desk.step(name) as step:
        campaigns.settle(step, campaign)
        blank, ids = desk.blank_scene(campaign), []
        for place, each in enumerate(drafts):
            ids.append(put_whole(step, build(blank, each).changed(faction=faction), campaign.id))
            yield place / len(drafts)
    return ids


def put_whole(step: Step, scene: Scene[Any], campaign_id: str) -> str:
    for id in scene.members:
        step.put_character(scene.member(id), campaign_id)
    step.put_character(scene, campaign_id)
    return str(scene.character.id)


def save_as_archetype(desk: Desk, id: str, name: str) -> None:
    """New NPCs get its numbers and gear, with a name, look and motive of their own."""

    def change(scene: Scene[Any]) -> Scene[Any]:
        if scene.character.members:
            raise Refusal(say("A group cannot be an archetype; duplicate it instead."))
        personal = dict.fromkeys(("name", "notes", "secrets", "portrait", "whereabouts"), "")
        pattern = cast.as_npc(scene).character.but(
            **personal, ledger=(), refunded=(), gm_only=False, extra=False, status="alive"
        )
        saved = Pattern(DOCUMENT_VERSION, msgspec.json.decode(msgspec.json.encode(pattern)))
        entry = Entry(new_id(), "archetype", name, "yours", scene.character.concept, pattern=saved)
        return scene.but(rules=scene.rules.with_entry(entry))

    desk.edit(id, say("Save as an archetype"), change)
