"""`roll` and `odds`. They need no library."""

import re
from argparse import Namespace
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from frontier_desk.cli.output import tell, tell_json
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance, Rolling, Thrown
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.dice.spelling import unwrapped
from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say, tr
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION, TABLE, roll_expression
from frontier_desk.tabletop.rolls.odds import Odds, odds_of, odds_of_expression
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_DICE = re.compile(r"^[\W\d]|(?<![a-z])d(?:[\d%f]|$)|^$", re.IGNORECASE)
"""What no game's name has."""


def run(arguments: Namespace, games: GameRegistry) -> None:
    """Takes a dice expression, a game with a procedure, or a game alone to list its procedures."""
    if not arguments.what:
        raise Refusal(say("Give dice such as 3d6+2, or one of {games}.", games=tuple(games)))
    if _DICE.search(arguments.what[0]):
        _run_expression(arguments, " ".join(arguments.what))
        return
    scene = games[arguments.what[0]].blank_scene().changed(mode="free")
    if len(arguments.what) == 1:
        _list_procedures(scene, as_json=arguments.json)
    else:
        _run_procedure(arguments, scene)


def _run_expression(arguments: Namespace, text: str) -> None:
    if arguments.command == "odds":
        odds = finish(odds_of_expression(text))
        _tell_odds(odds, outcome_names={}, as_json=arguments.json)
    else:
        _roll(arguments, partial(roll_expression, text), title=unwrapped(text).title)


def _run_procedure(arguments: Namespace, scene: Scene[Any]) -> None:
    name, *words = arguments.what[1:]
    offered = _offered_procedures(scene)
    procedure = offered.get(name.lower())
    if procedure is None:
        known = tuple(offered)
        message = say("“{name}” cannot be run here. Choose from {known}.", name=name, known=known)
        raise Refusal(message)
    inputs = procedure.read(scene, _typed_inputs(words))
    if arguments.command == "odds":
        odds = finish(odds_of(procedure, scene, inputs))
        _tell_odds(odds, outcome_names=procedure.outcomes, as_json=arguments.json)
    else:
        _roll(arguments, partial(procedure.run, scene, inputs))


def _offered_procedures(scene: Scene[Any]) -> dict[str, Procedure[Any]]:
    """The game's procedures that need no character, by id."""
    offered = {}
    for id, procedure in game_of(scene).procedures_by_id.items():
        if procedure.needs_character or procedure is EXPRESSION:
            continue
        if procedure is TABLE and not TABLE.listed(scene):
            continue
        offered[id] = procedure
    return offered


def _typed_inputs(words: list[str]) -> dict[str, str]:
    """The values of `name=value` words, by name."""
    inputs = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name.lower() in inputs:
            raise Refusal(say("Write each input once, as name=value, not “{word}”.", word=word))
        inputs[name.lower()] = value
    return inputs


def _tell_odds(odds: Odds, *, outcome_names: Mapping[str, Text], as_json: bool) -> None:
    if as_json:
        data: dict[str, object] = {"outcomes": odds.outcomes}
        if odds.estimate:
            data["estimate"] = True
        tell_json(data)
        return
    for word, share in odds.outcomes.items():
        tell(joined([f"{share:8.3%}", outcome_names.get(word, word)], "  "))
    if odds.estimate:
        tell(say("These figures are an estimate."))


def _roll(arguments: Namespace, rule: Callable[[Chance], Outcome], title: str = "") -> None:
    """Runs the rule with the dice and cards that were typed, or else random ones."""
    otherwise = RandomSource(Random(arguments.seed))
    source = TypedSource(arguments.dice, arguments.cards, otherwise)
    chance = Rolling(source)
    outcome = rule(chance)
    source.check_used_up()
    steps = [_thrown_text(thrown) for thrown in chance.thrown]
    steps.extend(outcome.steps)
    if title:
        steps.insert(0, title)
    if arguments.json:
        in_english = [english(step) for step in steps]
        tell_json({"outcome": outcome.word, "values": outcome.values, "steps": in_english})
        return
    for step in steps:
        tell(step)
    tell(outcome.headline)


def _thrown_text(thrown: Thrown) -> Text:
    """The faces and cards of a throw. A dropped die is in brackets."""
    items = []
    for die in thrown.dice:
        if die.dropped:
            items.append(f"({die.face})")
        else:
            items.append(str(die.face))
    items.extend(thrown.cards)
    return joined([thrown.purpose, " ".join(items)], ": ")


def _usage(field: Field) -> str:
    """What can follow `name=` for this field."""
    match field.kind:
        case "choice":
            return "|".join(choice.id for choice in field.choices)
        case "number":
            return "N"
        case "flag":
            return "yes|no"
        case "text":
            return str(field.default or "TEXT")


def _list_procedures(scene: Scene[Any], *, as_json: bool) -> None:
    offered = _offered_procedures(scene)
    usages = {}
    for id, procedure in offered.items():
        fields, _ = procedure.fill(scene, {})
        usages[id] = {field.id: _usage(field) for field in fields if field.place != "hidden"}
    if as_json:
        tell_json({"procedures": usages})
        return
    for id, procedure in offered.items():
        inputs = " ".join(f"{name}={usage}" for name, usage in usages[id].items())
        tell(joined([id, procedure.name], ": "))
        tell("    " + (inputs or tr("no inputs")))
