"""One row of a spreadsheet as a character. What is not understood is reported and kept secret."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing.column_mapping import ColumnMapping, comment_rows
from frontier_desk.desk.importing.column_meanings import ADDING, KEEP_SECRET
from frontier_desk.desk.importing.findings import Findings
from frontier_desk.desk.spreadsheet_columns import (
    GAME,
    GM_ONLY,
    NAME,
    PORTRAIT,
    columns_of,
    role_named,
)
from frontier_desk.desk.step import Step
from frontier_desk.exchange import pictures, portraits
from frontier_desk.exchange.files import read_file
from frontier_desk.exchange.headers import label_of
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.messages import Refusal, Text, say, with_lines
from frontier_desk.tabletop.stored import new_id

MOST_ITEMS = 300

_NOBODY = re.compile(r"|(grand )?totals?:?", re.IGNORECASE)
"""A blank or a line of sums."""
_ERROR = re.compile(r"#(?:[¡¿]?[A-Z][A-Z/0_]{2,14}[!?]|N/[AD])|Err:5[0-9]{2}")
"""What a spreadsheet program shows for a broken formula, such as `#REF!`."""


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
        self.findings = Findings()
        for number, text in comment_rows(sheet, mapping).items():
            self.findings.left_out(number, "comment", text)

    def game_of(self, row: list[str]) -> str:
        """What cannot be made out is left as typed."""
        typed = self._mapping.cell(row, GAME)
        with suppress(Refusal):
            return self._desk.games.identify(typed) if typed else self._blank.game.id
        return typed

    def read(
        self, number: int, row: list[str], existing: Scene[Any] | None = None
    ) -> Scene[Any] | None:
        """The character, or None if the row is left out. What to tell goes into `findings`."""
        name = self._mapping.cell(row, NAME)
        if _NOBODY.fullmatch(name) or _ERROR.fullmatch(name):
            self.findings.left_out(number, "nobody", ", ".join(filter(None, row)))
            return None
        if (game := self.game_of(row)) != self._blank.game.id:
            self.findings.left_out(number, "other game", game)
            return None
        scene = existing or self._blank.changed(id=new_id())
        kept = []
        filled = set()
        for place in self._places:
            if place >= len(row) or not row[place]:
                continue
            title = self._mapping.titles[place]
            meaning = self._mapping.meanings[place]
            if meaning == "Secrets" and _marks_secrecy(title, row[place]):
                meaning = GM_ONLY
            if meaning == KEEP_SECRET:
                self.findings.unknown_column(title)
                kept.append(f"{title}: {row[place]}")
                continue
            scene, faults = self._read_cell(scene, meaning, row[place], again=meaning in filled)
            filled.add(meaning)
            for item, reason in faults:
                kept.append(f"{title}: {item}")
                self.findings.fault(number, title, item, reason)
        if (role := self._mapping.cell(row, "Role")) and _lost_to_concept(scene, role):
            scene = scene.changed(concept=f"{scene.character.concept}, {role}")
        secrets = with_lines(scene.character.secrets, "\n".join(kept))
        return scene.changed(secrets=secrets)

    def _read_cell(
        self, scene: Scene[Any], meaning: str, typed: str, *, again: bool
    ) -> tuple[Scene[Any], list[tuple[str, Text]]]:
        if _ERROR.fullmatch(typed):
            if meaning == GM_ONLY:
                scene = scene.changed(visibility="secret")
            return scene, [(typed, say("Its formula gives the error “{error}”.", error=typed))]
        column = self._columns.get(meaning)
        is_list = column is not None and column.is_list
        if again and not is_list and meaning not in (*ADDING, GM_ONLY):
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
        if not os.path.isfile(path):  # noqa: PTH113 (is_file raises for too long a name)
            raise Refusal(say("The portrait “{name}” is missing.", name=typed[:80]))
        if self._step is None:
            return scene
        jpeg = portraits.as_portrait(path.name, read_file(path, pictures.MOST_MEGABYTES))
        return scene.changed(portrait=self._step.attach(jpeg))


def _marks_secrecy(title: str, cell: str) -> bool:
    """A `Secret` column may say whether someone is secret, instead of what their secret is."""
    if label_of(title) not in ("secret", "secreto"):
        return False
    try:
        flag("", title).read(cell)
    except Refusal:
        return _ERROR.fullmatch(cell) is not None
    return True


def _lost_to_concept(scene: Scene[Any], role: str) -> bool:
    """A Role that is really a concept, beside a Concept column."""
    return not role_named(role) and scene.character.concept != role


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
