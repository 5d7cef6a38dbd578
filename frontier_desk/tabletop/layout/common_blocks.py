"""Ready-made cells and blocks that most sheets use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Any, TypeVar

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Budget
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import pick_problems
from frontier_desk.tabletop.fields import Field, Value, flag, number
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
    Section,
    Tone,
)
from frontier_desk.tabletop.messages import Message, Text, joined, minus, say, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Breakdown
from frontier_desk.tabletop.rules.entries import level_towards

T = TypeVar("T")


def change_of(name: Text) -> Message:
    """The usual name of an undo step."""
    return say("Change {name}", name=name)


def rating_name(scene: Scene[Any], id: str, act: Action | None = None, note: Text = "") -> Name:
    """A rating's name, with its summary on hover."""
    rating = scene.rules.ratings[id]
    return Name(rating.name, act, note=note, why=rating.summary, anchor=id)


def set_rating(scene: Scene[Any], id: str) -> Callable[[int], Edit]:
    """The `set` of a cell that edits a rating through the ledger."""
    name = change_of(scene.rules.ratings[id].name)

    def edit(level: int) -> Edit:
        return Edit(name, partial(ledger.set_rating, id=id, level=level))

    return edit


def rating_dots(scene: Scene[Any], id: str) -> Dots:
    """A rating as dots to click."""
    rating = scene.limits(id)
    edit = set_rating(scene, id)
    return Dots(rating.name, scene.rating(id), most=rating.most, set=edit, least=rating.least)


def rating_number(scene: Scene[Any], id: str) -> Input:
    """A rating as a number to type."""
    rating = scene.limits(id)
    field = number(id, rating.name, scene.rating(id), least=rating.least, most=rating.most)
    return Input(field, set_rating(scene, id))


def pick_name(scene: Scene[Any], held: Held, note: Text = "") -> Name:
    """A pick's name, flagged if it has a problem. A click opens its card."""
    faults = [problem.message for problem in pick_problems(scene, held)]
    why = joined([*faults, held.entry.summary, ORIGINS[held.entry.origin]], "\n")
    tone: Tone = "warning" if faults else "plain"
    return Name(held.title, Inspect(held.id), note=note, why=why, tone=tone, anchor=held.id)


def set_level(held: Held) -> Callable[[int], Edit]:
    """The `set` of a cell that edits a pick's level through the ledger."""

    def edit(asked: int) -> Edit:
        level = level_towards(held.entry.levels, held.level, asked)
        change = partial(ledger.set_level, pick_id=held.id, level=level)
        return Edit(change_of(held.title), change)

    return edit


def pick_dots(held: Held) -> Dots:
    """A pick's level as dots, which are read-only if the entry has no other level."""
    levels = held.entry.levels
    edit = None
    if levels != (held.level,):
        edit = set_level(held)
    most = max(held.level, *levels)
    return Dots(held.title, held.level, most=most, set=edit, least=min(levels), levels=levels)


def pick_input(held: Held, blank: Field) -> Input:
    """One of a pick's own fields, such as whether armor is worn."""

    def edit(value: Value) -> Edit:
        fields = {blank.id: value}
        return Edit(change_of(held.title), lambda scene: scene.with_fields(held.id, fields))

    present = held.values.given.get(blank.id, blank.default)
    return Input(blank.showing(present), edit)


def attribute_input(blank: Field) -> Input:
    """Edits the attribute of the character that has the field's id."""

    def edit(value: Value) -> Edit:
        return setting(change_of(blank.name), **{blank.id: value})

    return Input(blank, edit)


def add_button(text: Text, kind: str) -> Buttons:
    """A link that opens the picker for a kind of entry."""
    return add_buttons({kind: text})


def add_buttons(texts_by_kind: Mapping[str, Text]) -> Buttons:
    """A row of links, each of which opens the picker for its kind of entry."""
    return Buttons([Button(text, Choose(kind), "link") for kind, text in texts_by_kind.items()])


def balance_score(scene: Scene[Any]) -> Score:
    """What is left in the ledger; empty until that is in use."""
    balance = ""
    if scene.character.uses_ledger:
        balance = minus(scene.character.balance)
    return Score(scene.game.currency, balance)


def score(breakdown: Breakdown) -> Score:
    """A derived number in a box. A click opens its parts."""
    return Score(breakdown.name, minus(breakdown.total), act=Explain(breakdown), why=breakdown)


def explained(breakdown: Breakdown, text: Text = "") -> Name:
    """A derived number in a line or a grid."""
    return Name(text or minus(breakdown.total), Explain(breakdown), why=breakdown)


def spent_boxes(name: Text, spent: int, total: int, set_spent: Callable[[int], Action]) -> Boxes:
    """A track that is crossed off from the left. A click on the last cross takes it back."""

    def mark(index: int) -> Action:
        if index + 1 == spent:
            return set_spent(index)
        return set_spent(index + 1)

    marks: list[Mark] = ["/" if index < spent else "" for index in range(total)]
    state = say("{left} of {total} left", left=total - spent, total=total)
    return Boxes(name, marks, mark=mark, state=state)


def notes(scene: Scene[Any], spare: int = 8) -> Notes:
    """The character's notes, with `spare` lines to pencil on in print."""
    name = say("Notes")
    return Notes(name, scene.character.notes, lambda text: setting(name, notes=text), spare)


def printed_notes(scene: Scene[Any]) -> Section:
    """The notes under their heading, for paper, where the rest of the page is ruled anyway."""
    return Section(say("Notes"), [notes(scene, spare=0)])


def spare(scene: Scene[Any], filled: int, blank: int) -> int:
    """How many lines to leave for a pencil: `blank` on a blank sheet, or else `filled`."""
    if scene.medium == "blank":
        return blank
    return filled


def on_screen(scene: Scene[Any], *blocks: Block) -> Sequence[Block]:
    """The blocks in the window, and nothing in print."""
    if scene.medium == "screen":
        return blocks
    return ()


def split_into_columns(items: Sequence[T], across: int) -> list[Sequence[T]]:
    """So many columns, filled one after another. The last ones may be short or empty."""
    height = ceil(len(items) / across)
    return [items[column * height : (column + 1) * height] for column in range(across)]


def listing(texts: Iterable[Text]) -> Text:
    """The texts with commas between them. Empty if there are none."""
    items = tuple(texts)
    if not items:
        return ""
    return say("{list}", list=items)


def circumstance_flags(scene: Scene[Any], *targets: str) -> list[Field]:
    """A tick box for each bonus that applies only at times."""
    flags = []
    for id, part in scene.circumstances(*targets).items():
        label = joined([part.name, signed(part.amount)], " ")
        flags.append(flag(id, label))
    return flags


def budget_caption(scene: Scene[Any], budget: Budget) -> Text:
    """What is spent, while it is being counted on screen."""
    if scene.creating and scene.medium == "screen":
        return budget.caption
    return ""
