"""`roll` and `odds`. They need no library."""

import re
from argparse import Namespace
from collections.abc import Mapping
from random import Random
from typing import Any

from frontier_desk.cli.output import tell, tell_json
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Rolling, Thrown
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, Text, english, joined, say, tr
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION, roll_expression
from frontier_desk.tabletop.rolls.odds import odds_of, odds_of_expression
from frontier_desk.tabletop.rolls.procedure import Procedure


def run(arguments: Namespace, games: GameRegistry) -> None:
    if not arguments.what:
        raise Refusal(say("Give dice such as 3d6+2, or one of {games}.", games=tuple(games)))
    if not re.search(r"(?![dkhlrox]{3})[a-z]{3}", arguments.what[0], re.IGNORECASE):
        _run(arguments, EXPRESSION, None, Values({"expression": " ".join(arguments.what)}))
        return
    scene = games[arguments.what[0]].blank_scene().changed(mode="free")
    offered = {
        id: procedure
        for id, procedure in game_of(scene).procedures_by_id.items()
        if not procedure.needs_character and procedure is not EXPRESSION
    }
    if not game_of(scene).procedures_by_id["table"].listed(scene):
        del offered["table"]
    if len(arguments.what) == 1:
        _list(scene, offered, arguments.json)
        return
    name, *words = arguments.what[1:]
    if name.lower() not in offered:
        raise Refusal(
            say(
                "“{name}” cannot be run here. Choose from {known}.", name=name, known=tuple(offered)
            )
        )
    procedure = offered[name.lower()]
    _run(arguments, procedure, scene, procedure.read(scene, _pairs(words)))


def _pairs(words: list[str]) -> dict[str, str]:
    pairs = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name.lower() in pairs:
            raise Refusal(say("Write each input once, as name=value, not “{word}”.", word=word))
        pairs[name.lower()] = value
    return pairs


def _run(
    arguments: Namespace, procedure: Procedure[Any], scene: Scene[Any] | None, inputs: Values
) -> None:
    text = inputs.text("expression")
    if arguments.command == "odds":
        odds = finish(odds_of(procedure, scene, inputs) if scene else odds_of_expression(text))
        if arguments.json:
            tell_json({"outcomes": odds.outcomes} | ({"estimate": True} if odds.estimate else {}))
            return
        for word, share in odds.outcomes.items():
            tell(joined([f"{share:8.3%}", procedure.outcomes.get(word, word)], "  "))
        if odds.estimate:
            tell(say("These figures are an estimate."))
        return
    source = TypedSource(arguments.dice, arguments.cards, RandomSource(Random(arguments.seed)))
    chance = Rolling(source)
    outcome = procedure.run(scene, inputs, chance) if scene else roll_expression(text, chance)
    source.check_used_up()
    steps = [*map(_thrown, chance.thrown), *outcome.steps]
    if arguments.json:
        tell_json(
            {"outcome": outcome.word, "values": outcome.values, "steps": list(map(english, steps))}
        )
    else:
        for line in (*steps, outcome.headline):
            tell(line)


def _thrown(thrown: Thrown) -> Text:
    faces = [f"({die.face})" if die.dropped else str(die.face) for die in thrown.dice]
    return joined([thrown.purpose, " ".join([*faces, *thrown.cards])], ": ")


def _takes(field: Field) -> str:
    if field.kind == "choice":
        return "|".join(choice.id for choice in field.choices)
    return {"number": "N", "flag": "yes|no", "text": str(field.default or "TEXT")}[field.kind]


def _list(scene: Scene[Any], offered: Mapping[str, Procedure[Any]], as_json: bool) -> None:
    inputs = {
        id: {
            field.id: _takes(field)
            for field in procedure.fill(scene, {})[0]
            if field.place != "hidden"
        }
        for id, procedure in offered.items()
    }
    if as_json:
        tell_json({"procedures": inputs})
        return
    for id, procedure in offered.items():
        tell(joined([id, procedure.name], ": "))
        tell(
            "    "
            + (" ".join(f"{name}={takes}" for name, takes in inputs[id].items()) or tr("no inputs"))
        )
