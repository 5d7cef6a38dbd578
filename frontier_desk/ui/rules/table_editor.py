"""A table's rows, with the odds of each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

from frontier_desk.tabletop.fields import Field, Value, number, words
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Cell, Lines, Name, TraitCard
from frontier_desk.tabletop.messages import Refusal, render, say
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.validation import row_chances
from frontier_desk.ui.editors.forms import callback_button, callback_input, labelled
from frontier_desk.ui.roller.chart import percent
from frontier_desk.ui.rules.entry_editor import replaced, secret_flag

_CELLS_A_LINE = 4


class TableEditor:
    """`is_own` is for a table that the campaign made, which can be renamed and kept secret."""

    def __init__(self, table: Table, is_own: bool, propose: Callable[[Table], object]) -> None:
        self._table = table
        self._is_own = is_own
        self._propose = propose

    def _set(self, name: str, value: Any) -> None:
        self._propose(self._table.but(**{name: value}))

    def _set_dice(self, typed: str) -> None:
        """A table with no dice at all would lose the box that they are typed in."""
        self._set("dice", typed or " ")

    def _set_row(self, place: int, id: str, value: Any) -> None:
        rows = self._table.rows
        self._set("rows", replaced(rows, place, rows[place].but(**{id: value})))

    def _set_column(self, place: int, id: str, value: Value) -> None:
        self._set_row(place, "fields", {**self._table.rows[place].fields, id: value})

    def _add_row(self) -> None:
        rows = self._table.rows
        total = max(row.high for row in rows) + 1
        new = rows[-1].but(id=new_id(), name="", summary="", low=total, high=total)
        self._set("rows", (*rows, new))

    def blocks(self) -> list[Block]:
        """Only a table that is rolled on can gain and lose rows."""
        table = self._table
        about = []
        if self._is_own:
            for field in (
                words("name", say("Name"), render(table.name)),
                secret_flag(table.secret),
            ):
                about.append(labelled(callback_input(field, partial(self._set, field.id))))
        if not table.dice:
            rows = [self._looked_up_row(place, row) for place, row in enumerate(table.rows)]
            return [Lines(about), *rows]
        dice = words("dice", say("Dice"), table.dice)
        about.append(labelled(callback_input(dice, self._set_dice)))
        chances = [0.0] * len(table.rows)
        with suppress(Refusal):
            chances = row_chances(table)
        rows = [
            self._rolled_row(place, row, chances[place]) for place, row in enumerate(table.rows)
        ]
        add = callback_button(say("Add a row"), self._add_row, "link")
        return [Lines(about), *rows, Buttons([add])]

    def _column_inputs(self, place: int, row: Row) -> list[list[Cell]]:
        """Each with its label."""
        inputs = []
        for column in self._table.columns:
            if column.place != "hidden":
                shown = column.showing(row.fields.get(column.id, column.default))
                enter = partial(self._set_column, place, column.id)
                inputs.append(labelled(callback_input(shown, enter)))
        return inputs

    def _looked_up_row(self, place: int, row: Row) -> Block:
        name = Name(row.name, why=row.summary)
        inputs = self._column_inputs(place, row)
        if len(inputs) <= 2:
            return Lines([[name, *chain.from_iterable(inputs)]])
        return TraitCard([name], _in_lines(inputs))

    def _rolled_row(self, place: int, row: Row, chance: float) -> Block:
        table = self._table

        def own(field: Field) -> Cell:
            return callback_input(field, partial(self._set_row, place, field.id))

        remove = partial(self._set, "rows", replaced(table.rows, place))
        head = [
            own(words("name", say("Result"), render(row.name))),
            Name(say("From"), tone="quiet"),
            own(number("low", say("From"), row.low, least=-999, most=999)),
            Name(say("To"), tone="quiet"),
            own(number("high", say("To"), row.high, least=-999, most=999)),
            Name(percent(chance)),
            callback_button(say("Remove"), remove, "link", enabled=len(table.rows) > 1),
        ]
        lines = _in_lines(self._column_inputs(place, row))
        if row.summary or not table.columns:
            lines.insert(0, [own(words("summary", say("What it does"), render(row.summary)))])
        return TraitCard(head, lines)


def _in_lines(inputs: list[list[Cell]]) -> list[list[Cell]]:
    lines: list[list[Cell]] = []
    for start in range(0, len(inputs), _CELLS_A_LINE):
        lines.append([Name(""), *chain.from_iterable(inputs[start : start + _CELLS_A_LINE])])
    return lines
