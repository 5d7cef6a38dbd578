"""The five classes of action, and the helper that tells which one a deed falls in."""

from typing import Literal, NamedTuple

from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

ClassId = Literal["maneuver", "attack", "advance", "tactical-move", "freestyle"]

ATTACKS: dict[str, Text] = {
    "none": say("No attack"),
    "melee": say("Hand to hand"),
    "ranged": say("Ranged"),
}


class ActionClass(NamedTuple):
    id: ClassId
    name: Text
    summary: Text
    moves: bool
    attacks: tuple[str, ...]


CLASSES: dict[str, ActionClass] = {
    each.id: each
    for each in (
        ActionClass("maneuver", say("Maneuver"), say("Move, with no attack"), True, ("none",)),
        ActionClass(
            "attack", say("Attack"), say("Shoot or strike, not moving"), False, ("ranged", "melee")
        ),
        ActionClass(
            "advance", say("Advance"), say("Move and strike hand to hand"), True, ("melee",)
        ),
        ActionClass(
            "tactical-move",
            say("Tactical Move"),
            say("Move and attack at range"),
            True,
            ("ranged",),
        ),
        ActionClass(
            "freestyle", say("Freestyle"), say("Neither move nor attack"), False, ("none",)
        ),
    )
}
CLASS_NAMES = {id: each.name for id, each in CLASSES.items()}
WHAT_MOVING_IS = say("Moving is a pace or more. Ducking, dropping and mounting are not.")


def classify(moves: bool, attack: str) -> ActionClass:
    return next(each for each in CLASSES.values() if each.moves == moves and attack in each.attacks)


def deed_inputs(like: ActionClass = CLASSES["freestyle"]) -> list[Field]:
    return [
        flag("moves", say("Moves a pace or more"), like.moves, summary=WHAT_MOVING_IS),
        choice("attack", say("Attack"), ATTACKS, like.attacks[0]),
    ]


def class_of(inputs: Values) -> ActionClass:
    return classify(inputs.flag("moves"), inputs.text("attack"))


def _classify(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    found = class_of(inputs)
    return Outcome(found.id, found.name, steps=[found.summary])


def _preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return [Remark(class_of(inputs).name, "strong"), Remark(WHAT_MOVING_IS)]


CLASSIFY: Procedure[Scene[Hero]] = Procedure(
    id="classify",
    name=say("Which class of action?"),
    summary=say("Tells the class from the movement and the attack."),
    run=_classify,
    outcomes=CLASS_NAMES,
    inputs=lambda sheet, inputs: deed_inputs(),
    preview=_preview,
    needs_character=False,
)
