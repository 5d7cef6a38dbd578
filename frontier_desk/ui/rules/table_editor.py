"""A table's rows, with the odds of each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from frontier_desk.tabletop.fields import Field, Value, number, words
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Cell, Lines, Name, TraitCard
from frontier_desk.tabletop.messages import Refusal, render, say
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.stored import new_id
from frontier_desk.tabletop.validation import row_chances
from frontier_desk.ui.editors.forms import callback_button, callback_input, labelled
from frontier_desk.ui.roller.chart import percent
from frontier_desk.ui.rules.entry_editor import replaced

_CELLS_A_LINE = 4


class TableEditor:
    def __init__(self, table: Table, is_own: bool, propose: Callable[[Table], object]) -> None:
        self._table = table
        self._is_own = is_own
        self._propose = propose

    def _set(self, **changes: Any) -> None:
        self._propose(self._table.but(**changes))

    def _set_row(self, place: int, id: str, value: Any) -> None:
        rows = self._table.rows
        self._set(rows=replaced(rows, place, rows[place].but(**{id: value})))

    def _set_column(self, place: int, id: str, value: Value) -> None:
        self._set_row(place, "fields", {**self._table.rows[place].fields, id: value})

    def _add_row(self) -> None:
        rows = self._table.rows
        total = max(row.high for row in rows) + 1
        self._set(
            rows=(*rows, rows[-1].but(id=new_id(), name="", summary="", low=total, high=total))
        )

    def blocks(self) -> list[Block]:
        table, chances = self._table, [0.0] * len(self._table.rows)
        about = []
        if self._is_own:
            about.append(
                callback_input(
                    words("name", say("Name"), render(table.name)),
                    lambda text: self._set(name=text),
                )
            )
        if table.dice:
            about.append(
                callback_input(
                    words("dice", say("Dice"), table.dice), lambda text: self._set(dice=text or " ")
                )
            )
            with suppress(Refusal):
                chances = row_chances(table)
        rows = [
            self._row(place, row, chance)
            for place, (row, chance) in enumerate(zip(table.rows, chances, strict=True))
        ]
        more = [callback_button(say("Add a row"), self._add_row, "link")] if table.dice else []
        return [Lines(list(map(labelled, about))), *rows, Buttons(more)]

    def _row(self, place: int, row: Row, chance: float) -> Block:
        table = self._table

        def own(field: Field) -> Cell:
            return callback_input(field, partial(self._set_row, place, field.id))

        columns = [
            labelled(
                callback_input(
                    column.showing(row.fields.get(column.id, column.default)),
                    partial(self._set_column, place, column.id),
                )
            )
            for column in table.columns
            if column.place != "hidden"
        ]
        lines: list[list[Cell]] = [
            [Name(""), *(cell for pair in columns[start : start + _CELLS_A_LINE] for cell in pair)]
            for start in range(0, len(columns), _CELLS_A_LINE)
        ]
        if not table.dice:
            if len(columns) <= 2:
                return Lines(
                    [
                        [
                            Name(row.name, why=row.summary),
                            *(cell for pair in columns for cell in pair),
                        ]
                    ]
                )
            return TraitCard([Name(row.name, why=row.summary)], lines)
        remove = partial(self._set, rows=replaced(table.rows, place))
        head = [
            own(words("name", say("Result"), render(row.name))),
            Name(say("From"), tone="quiet"),
            own(number("low", say("From"), row.low, -999, 999)),
            Name(say("To"), tone="quiet"),
            own(number("high", say("To"), row.high, -999, 999)),
            Name(percent(chance)),
            callback_button(say("Remove"), remove, "link", len(table.rows) > 1),
        ]
        if row.summary or not table.columns:
            lines.insert(0, [own(words("summary", say("What it does"), render(row.summary)))])
        return TraitCard(head, lines)
