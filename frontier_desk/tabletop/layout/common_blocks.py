"""Ready-made cells and blocks that most sheets use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil
from typing import Any, TypeVar

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import pick_problems
from frontier_desk.tabletop.fields import Field, Values, flag, number
from frontier_desk.tabletop.layout.actions import Action, Choose, Edit, Explain, Inspect, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Dots,
    Input,
    Mark,
    Name,
    Notes,
    Score,
)
from frontier_desk.tabletop.messages import Message, Text, joined, minus, say, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Breakdown, Part

T = TypeVar("T")


def change_of(name: Text) -> Message:
    """The usual name of an undo step."""
    return say("Change {name}", name=name)


def rating_name(scene: Scene[Any], id: str, act: Action | None = None, note: Text = "") -> Name:
    rating = scene.rules.ratings[id]
    return Name(rating.name, act, note, rating.summary, anchor=id)


def set_rating(scene: Scene[Any], id: str) -> Callable[[int], Edit]:
    name = change_of(scene.rules.ratings[id].name)
    return lambda level: Edit(name, lambda scene: ledger.set_rating(scene, id, level))


def rating_dots(scene: Scene[Any], id: str) -> Dots:
    rating = scene.rules.ratings[id]
    return Dots(rating.name, scene.rating(id), rating.most, set_rating(scene, id), rating.least)


def rating_number(scene: Scene[Any], id: str) -> Input:
    rating = scene.rules.ratings[id]
    blank = number(id, rating.name, scene.rating(id), rating.least, rating.most)
    return Input(blank, set_rating(scene, id))


def pick_name(scene: Scene[Any], held: Held, note: Text = "") -> Name:
    """A pick's name, flagged if it has a problem. A click opens its card."""
    faults = [problem.message for problem in pick_problems(scene, held)]
    why = joined([*faults, held.entry.summary, ORIGINS[held.entry.origin]], "\n")
    return Name(held.title, Inspect(held.id), note, why, "warning" if faults else "plain", held.id)


def set_level(held: Held) -> Callable[[int], Edit]:
    """A level that the entry lacks goes on to the next one that it has."""

    def edit(asked: int) -> Edit:
        levels = held.entry.levels
        if asked > held.level:
            level = min((level for level in levels if level >= asked), default=max(levels))
        else:
            level = max((level for level in levels if level <= asked), default=min(levels))
        return Edit(change_of(held.title), lambda scene: ledger.set_level(scene, held.id, level))

    return edit


def pick_dots(held: Held) -> Dots:
    levels = held.entry.levels
    fixed = levels == (held.level,)
    most = max(held.level, *levels)
    return Dots(held.title, held.level, most, None if fixed else set_level(held), min(levels))


def pick_input(held: Held, blank: Field) -> Input:
    """One of a pick's own fields, such as whether armor is worn."""
    value = held.given.get(blank.id, blank.default)
    return Input(
        blank.showing(value),
        lambda value: Edit(
            change_of(held.title), lambda scene: scene.with_fields(held.id, {blank.id: value})
        ),
    )


def attribute_input(blank: Field) -> Input:
    """Edits the attribute of the character that has the field's id."""
    return Input(blank, lambda value: setting(change_of(blank.name), **{blank.id: value}))


def add_button(text: Text, kind: str) -> Buttons:
    return add_buttons({kind: text})


def add_buttons(texts_by_kind: Mapping[str, Text]) -> Buttons:
    return Buttons([Button(text, Choose(kind), "link") for kind, text in texts_by_kind.items()])


def balance_score(scene: Scene[Any]) -> Score:
    """What is left in the ledger; empty until that is in use."""
    character = scene.character
    return Score(scene.game.currency, minus(character.balance) if character.uses_ledger else "")


def score(breakdown: Breakdown) -> Score:
    return Score(breakdown.name, minus(breakdown.total), Explain(breakdown), breakdown)


def explained(breakdown: Breakdown, text: Text = "") -> Name:
    """A derived number in a line or a grid."""
    return Name(text or minus(breakdown.total), Explain(breakdown), why=breakdown)


def spent_boxes(name: Text, spent: int, total: int, set_spent: Callable[[int], Action]) -> Boxes:
    """A track that is crossed off from the left."""
    marks: list[Mark] = ["/" if place < spent else "" for place in range(total)]
    return Boxes(
        name,
        marks,
        lambda place: set_spent(place if place + 1 == spent else place + 1),
        say("{left} of {total} left", left=total - spent, total=total),
    )


def notes(scene: Scene[Any], spare: int = 8) -> Notes:
    name = say("Notes")
    return Notes(name, scene.character.notes, lambda text: setting(name, notes=text), spare)


def spare(scene: Scene[Any], filled: int, blank: int) -> int:
    """How many lines to leave for a pencil."""
    return blank if scene.medium == "blank" else filled


def on_screen(scene: Scene[Any], *blocks: Block) -> Sequence[Block]:
    return blocks if scene.medium == "screen" else ()


def split_into_columns(items: Sequence[T], across: int) -> list[Sequence[T]]:
    """So many columns, filled one after another. The last ones may be short or empty."""
    height = ceil(len(items) / across)
    return [items[column * height : (column + 1) * height] for column in range(across)]


def listing(texts: Iterable[Text]) -> Text:
    items = tuple(texts)
    return say("{list}", list=items) if items else ""


def circumstance_flags(scene: Scene[Any], *targets: str) -> list[Field]:
    """A tick box for each bonus that applies only at times."""
    return [
        flag(id, joined([part.name, signed(part.amount)], " "))
        for id, part in scene.circumstances(*targets).items()
    ]


def ticked_circumstances(scene: Scene[Any], inputs: Values, *targets: str) -> list[Part]:
    return [part for id, part in scene.circumstances(*targets).items() if inputs.flag(id)]
