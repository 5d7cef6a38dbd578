"""Running a procedure for real: its changes and its line in the log are one step."""

from contextlib import suppress
from random import Random
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.tabletop.campaign import Campaign, LogEntry
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.dice.chance import Asking, IsReal, Rolling, Unanswered
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.dice.throws import Throw
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.actions import after_roll, settled
from frontier_desk.tabletop.fight.scene import AnyScene, FightScene
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.upgrades import LOG_ENTRY


def dice(random: Random) -> Rolling:
    """Dice that the program rolls itself."""
    return Rolling(RandomSource(random))


def scene_for(desk: Desk, campaign_id: str, subject: str) -> AnyScene:
    """Without a character or a fight, a blank character stands in."""
    if subject:
        return desk.any_scene(subject)
    return desk.blank_scene(desk.campaign(campaign_id))


def involved(scene: AnyScene, inputs: Values) -> tuple[str, ...]:
    """The characters whose numbers a roll shows."""
    if isinstance(scene, FightScene):
        named = {str(value) for value in inputs.given.values()}
        return tuple(id for id in scene.members if id in named) or tuple(scene.fight.ids)
    return (scene.character.id,)


def roller_of(scene: AnyScene, inputs: Values) -> str:
    """Who makes a roll, and so throws its dice unless it hands them to another."""
    if isinstance(scene, FightScene):
        return inputs.text("fighter")
    character: Character = scene.character
    return character.id


def thrower_in(scene: AnyScene, id: str) -> Character | None:
    """None for the GM, and for the blank character that stands in when nobody is on the page."""
    everyone: dict[str, Character] = dict(scene.members)
    if not isinstance(scene, FightScene) and scene.character.name:
        everyone[scene.character.id] = scene.character
    return everyone.get(id)


def real_throws(campaign: Campaign, scene: AnyScene) -> IsReal:
    """Which throws the campaign makes at the table."""

    def is_real(throw: Throw[Any], thrower: str) -> bool:
        if throw.of_cards and not campaign.real_cards:
            return False
        character = thrower_in(scene, thrower)
        return campaign.throws_real_dice_for(character.role if character else "npc")

    return is_real


def starts_with_real_dice(
    campaign: Campaign, scene: AnyScene, procedure: Procedure[Any], inputs: Values
) -> bool:
    """Whether the very first throw of a roll is made at the table."""
    chance = Asking((), is_real=real_throws(campaign, scene), thrower=roller_of(scene, inputs))
    try:
        procedure.run(scene, inputs, chance)
    except Unanswered:
        return not chance.thrown
    except Refusal:
        return False
    return False


def roll(
    desk: Desk,
    campaign_id: str,
    subject: str,
    procedure: Procedure[Any],
    inputs: Values,
    chance: Rolling,
    *,
    private: bool = False,
) -> Outcome:
    """`subject` is the id of a character or a fight, or empty."""
    with desk.step(say("Roll ({name})", name=procedure.name)) as step:
        before = scene_for(desk, campaign_id, subject)
        outcome = procedure.run(before, inputs, chance)
        title = outcome.title or procedure.name
        entry = LogEntry(
            title=title,
            headline=outcome.headline,
            steps=tuple(outcome.steps),
            thrown=tuple(chance.thrown),
            private=private,
        )
        if isinstance(before, FightScene):
            after = after_roll(settled(before, procedure.id, inputs.given), title, outcome)
            step.put_changes(campaign_id, before, after)
            entry = entry.but(about=involved(before, inputs), by=inputs.text("fighter"))
        elif subject:
            if outcome.change:
                step.put_changes(campaign_id, before, outcome.change(before))
            entry = entry.but(who=before.character.title, about=(subject,), by=subject)
        step.put(entry, campaign_id)
    return outcome


def log(desk: Desk, campaign_id: str, count: int) -> list[LogEntry]:
    """Newest first."""
    entries = []
    for row in reversed(desk.store.rows("rolls", campaign_id, newest=count)):
        if not row.deleted:
            with suppress(Unreadable):
                entries.append(decode(row, LOG_ENTRY))
    return entries[:count]


def clear_log(desk: Desk, campaign_id: str) -> None:
    """Removes every roll, as one step that can be undone."""
    with desk.step(say("Clear the log")) as step:
        for row in desk.store.rows("rolls", campaign_id):
            step.set_row("rolls", row.id, None)
