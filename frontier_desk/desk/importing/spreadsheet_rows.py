"""Rows of a spreadsheet into characters. What is not understood is reported and kept secret."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from frontier_desk.desk.campaign import campaigns, cast, history
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import matching
from frontier_desk.desk.spreadsheet_columns import (
    GAME,
    GM_ONLY,
    NAME,
    PORTRAIT,
    ROLES,
    columns_of,
    headers_by_label,
    marks_secrecy,
    meanings_of,
)
from frontier_desk.desk.step import Step
from frontier_desk.exchange import portraits
from frontier_desk.exchange.files import read_file
from frontier_desk.exchange.spreadsheets import Cells, header_row, label_of, read_sheets
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.columns import Column
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Message, Refusal, Text, folded, say, tr, with_lines
from frontier_desk.tabletop.stored import new_id

MOST_ITEMS = 300
KEEP_SECRET = ""
"""The meaning of a column that is not understood."""

_NOBODY = re.compile(r"|(grand )?totals?:?|```.*", re.IGNORECASE)
"""A blank, a line of sums, or the fence around a table pasted from a chat."""


@dataclass(frozen=True)
class Spreadsheet:
    name: str
    cells: Cells
    folder: Path | None = None
    """Where its portraits are."""


@dataclass(frozen=True)
class Reading:
    """Which row holds the headers, and what each column is taken to be."""

    header: int | None
    titles: Sequence[str]
    meanings: Sequence[str]


@dataclass
class Report:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)


def sheets_in(path: Path) -> list[Spreadsheet]:
    return [Spreadsheet(name, cells, path.parent) for name, cells in read_sheets(path).items()]


def guess_reading(sheet: Spreadsheet, blank: Scene[Any]) -> Reading:
    known = headers_by_label(blank)
    header = header_row(sheet.cells)
    if header is None:
        scores = [sum(label_of(cell) in known for cell in row) for row in sheet.cells[:100]]
        header = scores.index(max(scores)) if max(scores) >= 2 else None
    return reading_under(sheet, blank, header)


def reading_under(sheet: Spreadsheet, blank: Scene[Any], header: int | None) -> Reading:
    top = [] if header is None else sheet.cells[header]
    width = max(map(len, sheet.cells))
    padded = [*top, *[""] * (width - len(top))]
    titles = [cell or tr("Column {number}", number=n + 1) for n, cell in enumerate(padded)]
    return Reading(header, titles, meanings_of(padded, blank))


def data_rows(sheet: Spreadsheet, reading: Reading) -> Iterator[tuple[int, list[str]]]:
    """With their numbers as a spreadsheet program shows them. A repeated header is passed over."""
    first = 0 if reading.header is None else reading.header + 1
    header = None if reading.header is None else sheet.cells[reading.header]
    for place in range(first, len(sheet.cells)):
        row = sheet.cells[place]
        is_title = place == 0 and row and row[0].startswith("# ") and not any(row[1:])
        if any(row) and row != header and not is_title:
            yield place + 1, row


def _cell(row: list[str], reading: Reading, meaning: str) -> str:
    cells = (cell for cell, each in zip(row, reading.meanings, strict=False) if each == meaning)
    return next(filter(None, cells), "")


def games_named(desk: Desk, sheet: Spreadsheet) -> list[str]:
    """The games in its Game column."""
    header = header_row(sheet.cells)
    top = [] if header is None else sheet.cells[header]
    reading = Reading(header, top, [GAME if label_of(cell) == "game" else "" for cell in top])
    found: dict[str, None] = {}
    for typed in dict.fromkeys(_cell(row, reading, GAME) for _, row in data_rows(sheet, reading)):
        with suppress(Refusal):
            found[desk.games.identify(typed)] = None
    return list(found)


def matches(
    desk: Desk, step: Step, sheet: Spreadsheet, reading: Reading, home: Campaign
) -> dict[int, str]:
    """The rows that name exactly one character, of their role if they give one, with its id."""
    by_name = matching.ids_by_name(desk, step, home)
    single = type(desk.blank_scene(home).character)
    found: dict[int, str] = {}
    for number, row in data_rows(sheet, reading):
        role = ROLES.get(label_of(_cell(row, reading, "Role")))
        ids = by_name.get(folded(_cell(row, reading, NAME)), [])
        namesakes = [matching.character_in(desk, step, home, id) for id in ids]
        fitting = [each for each in namesakes if type(each) is single and each and not each.extra]
        if role or len(fitting) > 1:
            fitting = [each for each in fitting if each.role == (role or "npc")]
        if len(fitting) == 1:
            found[number] = fitting[0].id
            ids.remove(fitting[0].id)
    return found


def likeliest_games(desk: Desk, sheet: Spreadsheet) -> list[str]:
    """Those in its Game column, or else those that understand the most of its columns."""
    if named := games_named(desk, sheet):
        return named
    understood = {
        id: sum(map(bool, guess_reading(sheet, desk.games[id].blank_scene()).meanings))
        for id in desk.games
    }
    return [id for id, count in understood.items() if count == max(understood.values())]


def importing(
    desk: Desk,
    step: Step,
    sheet: Spreadsheet,
    reading: Reading,
    home: Campaign,
    update: Mapping[int, str] | None = None,
    elsewhere: Sequence[str] = (),
) -> Job[Report]:
    """`elsewhere` names games whose rows go to other campaigns, and so need no warning."""
    if NAME not in reading.meanings:
        raise no_name_column(sheet)
    reader = RowReader(desk, sheet, reading, cast.as_npc(desk.blank_scene(home)), step)
    names, report = cast.names_in(desk, home, step), Report()
    for number, row in data_rows(sheet, reading):
        yield number / len(sheet.cells)
        if reader.game_of(row) in elsewhere:
            continue
        if elsewhere and not _cell(row, reading, GAME):
            report.warnings.append(say("Row {row} names no game and is left out.", row=number))
            continue
        existing = (update or {}).get(number)
        character = matching.character_in(desk, step, home, existing) if existing else None
        present = desk.blank_scene(home).with_character(character) if character else None
        scene, warnings = reader.read(number, row, present)
        report.warnings += warnings
        if scene:
            scene = scene if existing else scene.changed(name=names.claim(scene.character.name))
            if present and scene.character != present.character:
                history.keep_present(desk, step, scene.character.id)
            campaigns.settle(step, home)
            step.put_character(scene, home.id)
            (report.updated if existing else report.added).append(scene.character.id)
    report.warnings[:0] = reader.column_warnings()
    return report


def no_name_column(sheet: Spreadsheet) -> Refusal:
    return Refusal(say("{name}: found no Name column.", name=sheet.name))


class RowReader:
    def __init__(
        self,
        desk: Desk,
        sheet: Spreadsheet,
        reading: Reading,
        blank: Scene[Any],
        step: Step | None = None,
    ) -> None:
        """Without a step, portraits are not loaded."""
        self._desk = desk
        self._sheet = sheet
        self._reading = reading
        self._blank = blank
        self._step = step
        self._columns = {column.header: column for column in columns_of(blank)}
        order = [*self._columns, PORTRAIT, KEEP_SECRET]
        meanings = reading.meanings
        self._places = sorted(range(len(meanings)), key=lambda place: order.index(meanings[place]))
        self._unknown: dict[str, None] = {}

    def column_warnings(self) -> list[Text]:
        message = say("The column “{title}” is not understood; it is kept in GM secrets.")
        return [message.but(arguments={"title": title}) for title in self._unknown]

    def game_of(self, row: list[str]) -> str:
        """What cannot be made out is left as typed."""
        typed = _cell(row, self._reading, GAME)
        with suppress(Refusal):
            return self._desk.games.identify(typed) if typed else self._blank.game.id
        return typed

    def read(
        self, number: int, row: list[str], existing: Scene[Any] | None = None
    ) -> tuple[Scene[Any] | None, list[Message]]:
        if _NOBODY.fullmatch(_cell(row, self._reading, NAME)):
            text = ", ".join(filter(None, row))[:80]
            return None, [
                say("Row {row} names nobody and is left out: {text}", row=number, text=text)
            ]
        if (game := self.game_of(row)) != self._blank.game.id:
            return None, [say("Row {row} is for “{game}” and is left out.", row=number, game=game)]
        scene = existing or self._blank.changed(id=new_id())
        kept, warnings, filled = [], [], set()
        for place in self._places:
            if place >= len(row) or not row[place]:
                continue
            title, meaning = self._reading.titles[place], self._reading.meanings[place]
            if meaning == "Secrets" and marks_secrecy(title, row[place]):
                meaning = GM_ONLY
            if meaning == KEEP_SECRET:
                self._unknown[title] = None
                kept.append(f"{title}: {row[place]}")
                continue
            scene, faults = self._read_cell(scene, meaning, row[place], meaning in filled)
            filled.add(meaning)
            for item, reason in faults:
                kept.append(f"{title}: {item}")
                where = {"row": str(number), "title": title, "reason": reason}
                warnings.append(say("Row {row}, {title}: {reason} Kept in GM secrets.", **where))
        if (role := _cell(row, self._reading, "Role")) and _lost_to_concept(scene, role):
            scene = scene.changed(concept=f"{scene.character.concept}, {role}")
        secrets = with_lines(scene.character.secrets, "\n".join(kept))
        return scene.changed(secrets=secrets), warnings

    def _read_cell(
        self, scene: Scene[Any], meaning: str, typed: str, again: bool
    ) -> tuple[Scene[Any], list[tuple[str, Text]]]:
        column = self._columns.get(meaning)
        is_list = column is not None and column.is_list
        if again and not is_list and meaning not in ("Notes", "Secrets", GM_ONLY):
            return scene, [(typed, say("An earlier column gives this already."))]
        if is_list and typed.count(";") + typed.count(",") + typed.count("\n") > MOST_ITEMS:
            return scene, [(typed, say("A cell holds at most {most} items.", most=MOST_ITEMS))]
        faults: list[tuple[str, Text]] = []
        for item in self._new_items(scene, column, typed) if column and is_list else [typed]:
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
        jpeg = portraits.as_portrait(path.name, read_file(path, portraits.MOST_MEGABYTES))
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
