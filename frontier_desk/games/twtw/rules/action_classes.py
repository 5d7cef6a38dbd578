"""The five classes of action, and the form that tells which one a deed falls in."""

from typing import Literal, NamedTuple

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

ClassId = Literal["maneuver", "attack", "advance", "tactical-move", "freestyle"]

WHAT_MOVING_IS = say("Moving is a pace or more. Ducking, dropping and mounting are not.")
_ATTACKS: dict[str, Text] = {
    "none": say("No attack"),
    "melee": say("Hand to hand"),
    "ranged": say("Ranged"),
}


class ActionClass(NamedTuple):
    """What a fighter declares, and is then expected to keep to."""

    id: ClassId
    name: Text
    summary: Text
    moves: bool
    attacks: tuple[str, ...]
    """The kinds of attack that it allows, the usual one first."""


_ALL = (
    ActionClass(
        "maneuver", say("Maneuver"), say("Move, with no attack"), moves=True, attacks=("none",)
    ),
    ActionClass(
        "attack",
        say("Attack"),
        say("Shoot or strike, not moving"),
        moves=False,
        attacks=("ranged", "melee"),
    ),
    ActionClass(
        "advance",
        say("Advance"),
        say("Move and strike hand to hand"),
        moves=True,
        attacks=("melee",),
    ),
    ActionClass(
        "tactical-move",
        say("Tactical Move"),
        say("Move and attack at range"),
        moves=True,
        attacks=("ranged",),
    ),
    ActionClass(
        "freestyle",
        say("Freestyle"),
        say("Neither move nor attack"),
        moves=False,
        attacks=("none",),
    ),
)
CLASSES: dict[str, ActionClass] = {each.id: each for each in _ALL}
CLASS_NAMES: dict[str, Text] = {each.id: each.name for each in _ALL}


def classify(moves: bool, attack: str) -> ActionClass:
    """The one class that allows this movement and this kind of attack."""
    return next(each for each in _ALL if each.moves == moves and attack in each.attacks)


def deed_inputs(like: ActionClass) -> list[Field]:
    """The two questions that class a deed, answered as for `like`."""
    return [
        flag("moves", say("Moves a pace or more"), like.moves, summary=WHAT_MOVING_IS),
        choice("attack", say("Attack"), _ATTACKS, like.attacks[0]),
    ]


def class_of(answers: Values) -> ActionClass:
    """From the answers to `deed_inputs`."""
    return classify(answers.flag("moves"), answers.text("attack"))


def _inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    return deed_inputs(CLASSES["freestyle"])


def _preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return [Remark(class_of(inputs).name, "strong"), Remark(WHAT_MOVING_IS)]


def _tell(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    found = class_of(inputs)
    return Outcome(found.id, found.name, steps=[found.summary])


CLASSIFY: Procedure[Sheet] = Procedure(
    id="classify",
    name=say("Which class of action?"),
    summary=say("Tells the class from the movement and the attack."),
    run=_tell,
    outcomes=CLASS_NAMES,
    inputs=_inputs,
    preview=_preview,
    needs_character=False,
)
