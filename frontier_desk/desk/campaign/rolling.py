"""Running a procedure for real: its changes and its line in the log are one step."""

from contextlib import suppress
from random import Random
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.actions import after_roll
from frontier_desk.tabletop.fight.scene import AnyScene, FightScene
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import say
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


def roll(
    desk: Desk,
    campaign_id: str,
    subject: str,
    procedure: Procedure[Any],
    inputs: Values,
    chance: Rolling,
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
        )
        if isinstance(before, FightScene):
            step.put_changes(campaign_id, before, after_roll(before, title, outcome))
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
