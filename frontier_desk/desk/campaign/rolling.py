"""Running a procedure for real: its changes and its line in the log are one step."""

from contextlib import suppress
from random import Random
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.upgrades import LOG_ENTRY


def dice(random: Random) -> Rolling:
    return Rolling(RandomSource(random))


def scene_for(desk: Desk, campaign_id: str, subject: str) -> Scene[Any]:
    """Without a character or a fight, a blank character stands in."""
    return desk.scene(subject) if subject else desk.blank_scene(desk.campaign(campaign_id))


def involved(scene: Scene[Any], inputs: Values) -> tuple[str, ...]:
    """The characters whose numbers a roll shows."""
    if scene.fight:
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
    with desk.step(say("Roll ({name})", name=procedure.name)) as step:
        before = scene_for(desk, campaign_id, subject)
        outcome = procedure.run(before, inputs, chance)
        title = outcome.title or procedure.name
        after = before
        if after.fight:
            after = after.but(fight=after.fight.told(joined([title, outcome.headline], ": ")))
        if subject:
            after = outcome.change(after) if outcome.change else after
            step.put_changes(campaign_id, before, after)
        entry = LogEntry(
            who=before.character.title if subject and not before.fight else "",
            about=involved(before, inputs) if subject else (),
            by=inputs.text("fighter") if before.fight else subject,
            title=title,
            headline=outcome.headline,
            steps=tuple(outcome.steps),
            thrown=tuple(chance.thrown),
        )
        step.put(entry, campaign_id)
    return outcome


def log(desk: Desk, campaign_id: str, count: int) -> list[LogEntry]:
    """Newest first."""
    entries = []
    for row in reversed(desk.store.rows("rolls", campaign_id, newest=count)):
        with suppress(Unreadable):
            entries += [] if row.deleted else [decode(row, LOG_ENTRY)]
    return entries[:count]


def clear_log(desk: Desk, campaign_id: str) -> None:
    with desk.step(say("Clear the log")) as step:
        for row in desk.store.rows("rolls", campaign_id):
            step.set_row("rolls", row.id, None)
