"""The heroes as one party, and rolls that they all make in one step."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Rolling, thrown_by
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import game_of, procedure_for
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, Text, name_order, say
from frontier_desk.tabletop.rolls.procedure import Outcome


class PartyRoll(NamedTuple):
    """One of the party's rolls. `hero` is an id, or empty for the GM."""

    hero: str
    roll: Roll


class Round(NamedTuple):
    """The rolls that one click asks for. `name` is that of the undo step."""

    name: Text
    turns: Sequence[PartyRoll]
    excused: Sequence[Text] = ()
    """Why some do not roll, a sentence each."""


def heroes(desk: Desk, campaign_id: str) -> list[Summary]:
    """The player characters who are people, by name. The dead and the missing are among them."""
    found = []
    for each in desk.roster.of(campaign_id).values():
        if each.role == "pc" and not (each.creature or each.is_group or each.extra):
            found.append(each)
    return sorted(found, key=lambda each: name_order(each.name))


def together(desk: Desk, campaign_id: str, ids: Sequence[str]) -> Scene[Any]:
    """One scene with them all as members, so that each sees the chips that the last one drew."""
    scene = desk.with_members(desk.blank_scene(desk.campaign(campaign_id)), ids, campaign_id)
    return scene.but(held_elsewhere=desk.roster.held_outside(campaign_id, scene.members))


def same_check(scene: Scene[Any], ids: Sequence[str], check: Values) -> Round:
    """Whoever is down, or may not make the check, is excused."""
    turns = []
    excused: list[Text] = []
    for id in ids:
        hero = scene.member(id)
        roll = game_of(scene).party.roll(hero, check)
        try:
            _check_able(hero, roll)
            turns.append(PartyRoll(id, roll))
        except Refusal as refusal:
            excused.append(refusal.message)
    return Round(say("Everyone rolls"), turns, excused)


def _check_able(hero: Scene[Any], roll: Roll) -> None:
    if hero.injury == "down":
        raise Refusal(say("{name} is down, and does not roll.", name=hero.character.title))
    procedure = procedure_for(hero, roll.procedure)
    _, inputs = procedure.fill(hero, roll.inputs)
    procedure.preview(hero, inputs)


def start_of_the_night(scene: Scene[Any], ids: Sequence[str]) -> Round:
    """It has no turns in a game that starts its nights without dice."""
    party = game_of(scene).party
    turns = [PartyRoll(id, roll) for id in ids for roll in party.opening_rolls(scene.member(id))]
    turns += [PartyRoll("", roll) for roll in party.opening_rolls_of_the_gm()]
    return Round(say("Start the night"), turns)


def roll_all(
    desk: Desk, campaign_id: str, round: Round, chance: Rolling, *, private: bool = False
) -> list[tuple[LogEntry, Outcome]]:
    """Each roll has its own line in the log."""
    rolled = []
    with desk.step(round.name) as step:
        before = together(desk, campaign_id, [turn.hero for turn in round.turns if turn.hero])
        after = before
        for turn in round.turns:
            after, outcome, entry = _take(after, turn, chance)
            rolled.append((entry, outcome))
            step.put(entry.but(private=private), campaign_id)
        step.put_changes(campaign_id, before, after)
    return rolled


def _take(
    scene: Scene[Any], turn: PartyRoll, chance: Rolling
) -> tuple[Scene[Any], Outcome, LogEntry]:
    roller = scene.member(turn.hero) if turn.hero else scene
    procedure = procedure_for(roller, turn.roll.procedure)
    _, inputs = procedure.fill(roller, turn.roll.inputs)
    thrown_by(chance, turn.hero)
    earlier_throws = len(chance.thrown)
    outcome = procedure.run(roller, inputs, chance)
    entry = LogEntry(
        title=outcome.title or procedure.name,
        headline=outcome.headline,
        steps=tuple(outcome.steps),
        thrown=tuple(chance.thrown[earlier_throws:]),
    )
    if turn.hero:
        entry = entry.but(who=roller.character.title, about=(turn.hero,), by=turn.hero)
    if outcome.change and turn.hero:
        scene = scene.on_member(turn.hero, outcome.change)
    elif outcome.change:
        scene = outcome.change(scene)
    return scene, outcome, entry
