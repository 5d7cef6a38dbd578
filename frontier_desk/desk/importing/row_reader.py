"""One row of a spreadsheet as a character. What is not understood is reported and kept secret."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing.column_mapping import KEEP_SECRET, ColumnMapping, Spreadsheet
from frontier_desk.desk.spreadsheet_columns import (
    GAME,
    GM_ONLY,
    NAME,
    PORTRAIT,
    ROLES,
    columns_of,
    marks_secrecy,
)
from frontier_desk.desk.step import Step
from frontier_desk.exchange import pictures, portraits
from frontier_desk.exchange.files import read_file
from frontier_desk.exchange.spreadsheets import label_of
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Message, Refusal, Text, say, with_lines
from frontier_desk.tabletop.stored import new_id

MOST_ITEMS = 300

_NOBODY = re.compile(r"|(grand )?totals?:?|```.*", re.IGNORECASE)
"""A blank, a line of sums, or the fence around a table pasted from a chat."""


class RowReader:
    """Reads a row onto a blank sheet or an existing one. Without a step, it loads no portrait."""

    def __init__(
        self,
        desk: Desk,
        sheet: Spreadsheet,
        mapping: ColumnMapping,
        blank: Scene[Any],
        step: Step | None = None,
    ) -> None:
        self._desk = desk
        self._sheet = sheet
        self._mapping = mapping
        self._blank = blank
        self._step = step
        self._columns = {column.header: column for column in columns_of(blank)}
        order = [*self._columns, PORTRAIT, KEEP_SECRET]
        meanings = mapping.meanings
        self._places = sorted(range(len(meanings)), key=lambda place: order.index(meanings[place]))
        self._unknown: dict[str, None] = {}

    def column_warnings(self) -> list[Text]:
        """One for each column that was not understood in the rows read so far."""
        message = say("The column “{title}” is not understood; it is kept in GM secrets.")
        return [message.but(arguments={"title": title}) for title in self._unknown]

    def game_of(self, row: list[str]) -> str:
        """What cannot be made out is left as typed."""
        typed = self._mapping.cell(row, GAME)
        with suppress(Refusal):
            return self._desk.games.identify(typed) if typed else self._blank.game.id
        return typed

    def read(
        self, number: int, row: list[str], existing: Scene[Any] | None = None
    ) -> tuple[Scene[Any] | None, list[Message]]:
        """The character, or None if the row is left out, and what the user should be told."""
        if _NOBODY.fullmatch(self._mapping.cell(row, NAME)):
            text = ", ".join(filter(None, row))[:80]
            warning = say("Row {row} names nobody and is left out: {text}", row=number, text=text)
            return None, [warning]
        if (game := self.game_of(row)) != self._blank.game.id:
            return None, [say("Row {row} is for “{game}” and is left out.", row=number, game=game)]
        scene = existing or self._blank.changed(id=new_id())
        kept = []
        warnings = []
        filled = set()
        for place in self._places:
            if place >= len(row) or not row[place]:
                continue
            title = self._mapping.titles[place]
            meaning = self._mapping.meanings[place]
            if meaning == "Secrets" and marks_secrecy(title, row[place]):
                meaning = GM_ONLY
            if meaning == KEEP_SECRET:
                self._unknown[title] = None
                kept.append(f"{title}: {row[place]}")
                continue
            scene, faults = self._read_cell(scene, meaning, row[place], again=meaning in filled)
            filled.add(meaning)
            for item, reason in faults:
                kept.append(f"{title}: {item}")
                where = {"row": str(number), "title": title, "reason": reason}
                warnings.append(say("Row {row}, {title}: {reason} Kept in GM secrets.", **where))
        if (role := self._mapping.cell(row, "Role")) and _lost_to_concept(scene, role):
            scene = scene.changed(concept=f"{scene.character.concept}, {role}")
        secrets = with_lines(scene.character.secrets, "\n".join(kept))
        return scene.changed(secrets=secrets), warnings

    def _read_cell(
        self, scene: Scene[Any], meaning: str, typed: str, *, again: bool
    ) -> tuple[Scene[Any], list[tuple[str, Text]]]:
        column = self._columns.get(meaning)
        is_list = column is not None and column.is_list
        if again and not is_list and meaning not in ("Notes", "Secrets", GM_ONLY):
            return scene, [(typed, say("An earlier column gives this already."))]
        if is_list and typed.count(";") + typed.count(",") + typed.count("\n") > MOST_ITEMS:
            return scene, [(typed, say("A cell holds at most {most} items.", most=MOST_ITEMS))]
        faults: list[tuple[str, Text]] = []
        items = self._new_items(scene, column, typed) if column and is_list else [typed]
        for item in items:
            try:
                scene = _read_item(scene, column, item) if column else self._portrait(scene, item)
            except Refusal as refusal:
                faults.append((item, refusal.message))
        return scene, faults

    def _new_items(self, scene: Scene[Any], column: Column[Any], typed: str) -> Iterator[str]:
        """Without those that the character has, so that importing again does not double them."""
        at_first = set(column.write(self._blank))
        owned = [item for item in column.write(scene) if item not in at_first]
        for item in listings.items(typed.replace("\n", ";")):
            written = []
            with suppress(Refusal):
                if owned:
                    alone = column.write(_read_item(self._blank, column, item))
                    written = [each for each in alone if each not in at_first]
            if written and all(each in owned for each in written):
                for each in set(written):
                    owned.remove(each)
            else:
                yield item

    def _portrait(self, scene: Scene[Any], typed: str) -> Scene[Any]:
        folder = self._sheet.folder
        path = folder and (folder / typed.replace("\\", "/").replace("\0", "")).resolve()
        if not folder or not path or not path.is_relative_to(folder.resolve()):
            raise Refusal(say("A portrait must be in the spreadsheet’s folder or below it."))
        if self._step is None:
            return scene
        jpeg = portraits.as_portrait(path.name, read_file(path, pictures.MOST_MEGABYTES))
        return scene.changed(portrait=self._step.attach(jpeg))


def _lost_to_concept(scene: Scene[Any], role: str) -> bool:
    """A Role that is really a concept, beside a Concept column."""
    return label_of(role) not in ROLES and scene.character.concept != role


def _read_item(scene: Scene[Any], column: Column[Any], item: str) -> Scene[Any]:
    """A list typed with commas is taken as one, if every part of it is understood."""
    parts = [part.strip() for part in item.split(",")]
    if column.is_list and len(parts) > 1 and all(parts):
        with suppress(Refusal):
            read = scene
            for part in parts:
                read = column.read(read, part)
            return read
    return column.read(scene, item)
