"""Shows how a spreadsheet will be read, and lets the GM change that, before importing it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import campaigns, cast
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import column_mapping, spreadsheet_rows
from frontier_desk.desk.importing.column_mapping import ColumnMapping
from frontier_desk.desk.importing.column_meanings import KEEP_SECRET, remembered
from frontier_desk.desk.importing.row_reader import RowReader
from frontier_desk.desk.importing.spreadsheet_rows import Report
from frontier_desk.desk.spreadsheet_columns import NAME, PORTRAIT, columns_of
from frontier_desk.exchange.files import ENCODINGS
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, choice, flag, number
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Name, Remark, Section
from frontier_desk.tabletop.messages import Message, Text, joined, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog, tell, with_progress
from frontier_desk.ui.editors.forms import callback_input, form, panel
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import scrolling
from frontier_desk.ui.widgets.job_runner import JobRunner

_ROWS_TRIED = 200
_LINES_AT_ONCE = 10

NumberedRows = list[tuple[int, list[str]]]


class SpreadsheetPreview(Dialog):
    """The campaign, the row of headers and the meaning of each column, with a trial reading."""

    def __init__(self, session: Session, parent: QWidget, sheet: Spreadsheet) -> None:
        super().__init__(parent, tr("Import {name}", name=sheet.name), 800, 640)
        self._session = session
        self._sheet = sheet
        self._update = True
        desk = session.desk
        self._homes = {campaign.id: campaign for campaign in desk.campaigns()}
        self._homes |= {game: campaigns.blank_campaign(desk, game) for game in desk.games}
        likeliest = column_mapping.likeliest_games(desk, sheet)
        fitting = [id for id, home in self._homes.items() if home.game in likeliest]
        self._home_id = session.campaign_id if session.campaign_id in fitting else fitting[0]
        self._mapping = column_mapping.mapping_for(desk, sheet, self._home)
        self._matches: dict[int, str] = {}
        self._lines_built = 0
        self._stack = panel()
        self._runner = JobRunner(self)
        self._runner.refused.connect(self.complain)
        self.finished.connect(self._runner.cancel)
        self.body.addWidget(scrolling(self._stack, tr("Preview")))
        self._import = self.add_buttons(tr("Import"), self._begin)
        self._display([])
        self._show()

    @property
    def _home(self) -> Campaign:
        return self._homes[self._home_id]

    def _blank(self) -> Scene[Any]:
        return self._session.desk.blank_scene(self._home)

    def _enter(self, id: str, value: Value) -> None:
        if id == "update":
            self._update = bool(value)
        elif id == "home":
            self._home_id = str(value)
            self._mapping = column_mapping.mapping_for(self._session.desk, self._sheet, self._home)
        elif id == "encoding":
            self.attempt(partial(self._set_encoding, str(value)))
        elif isinstance(value, int):
            self._mapping = self._mapping_under(value - 1 if value else None)
        self._show()

    def _mapping_under(self, header: int | None) -> ColumnMapping:
        choices = remembered(self._session.desk, self._home)
        return column_mapping.mapping_under(self._sheet, self._blank(), header, choices)

    def _set_encoding(self, encoding: str) -> None:
        """Other letters may make other headers. If they do not, the GM's choices stay."""
        self._sheet = self._sheet.in_encoding(encoding)
        if self._mapping_under(self._mapping.header).titles != self._mapping.titles:
            self._mapping = column_mapping.mapping_for(self._session.desk, self._sheet, self._home)

    def _set_meaning(self, place: int, meaning: str) -> None:
        meanings = [*self._mapping.meanings]
        meanings[place] = meaning
        self._mapping = replace(self._mapping, meanings=meanings)
        self._show()

    def _fields(self) -> list[Field]:
        homes: dict[str, Text] = {}
        for id, home in self._homes.items():
            homes[id] = home.name
            if id != home.id:
                homes[id] = say("A new campaign: {game}", game=read_game_info(home.game).name)
        header = 0 if self._mapping.header is None else self._mapping.header + 1
        header_name = say("Row with the headers (0 for none)")
        fields = [
            choice("home", say("Into"), homes, self._home_id),
            number("header", header_name, header, least=0, most=len(self._sheet.cells)),
        ]
        if self._sheet.encoding:
            fields.append(choice("encoding", say("Encoding"), ENCODINGS, self._sheet.encoding))
        if self._matches:
            name = say_count(
                "Update the {count} character that matches",
                "Update the {count} characters that match",
                len(self._matches),
            )
            fields.append(flag("update", name, self._update))
        return fields

    def _show(self) -> None:
        self._import.setEnabled(False)
        if NAME not in self._mapping.meanings:
            self._matches = {}
        self._runner.start(self._showing(), self._display)

    def _showing(self) -> Job[list[Block]]:
        """The columns are shown first, and then what the rows come to."""
        rows = list(islice(column_mapping.data_rows(self._sheet, self._mapping), _ROWS_TRIED))
        columns = self._columns(rows)
        has_names = NAME in self._mapping.meanings
        remark = Remark(say("Reading the rows…"), "strong")
        if not has_names:
            remark = Remark(say("Which column is the name?"), "warning")
        while self._lines_built < len(columns.rows):
            self._lines_built += _LINES_AT_ONCE
            self._display([remark, _columns_grid(columns.rows[: self._lines_built])])
            yield None
        self._display([remark, columns])
        if not has_names:
            return [remark, columns]
        return (yield from self._trying(rows, columns))

    def _display(self, findings: list[Block]) -> None:
        blocks: list[Block] = [form(self._fields(), {}, self._enter)]
        if self._sheet.encoding:
            doubt = say("This file is not Unicode. If accents look wrong, choose another encoding.")
            blocks.append(Remark(doubt, "warning"))
        self._stack.display([*blocks, *findings])

    def _trying(self, rows: NumberedRows, columns: Grid) -> Job[list[Block]]:
        desk = self._session.desk
        sheet = self._sheet
        mapping = self._mapping
        self._matches = yield from spreadsheet_rows.matching_rows(
            desk, desk.step(""), sheet, mapping, home=self._home
        )
        total = 0
        for _ in column_mapping.data_rows(sheet, mapping):
            total += 1
            yield None
        reader = RowReader(desk, sheet, mapping, cast.as_npc(self._blank()))
        for row_number, row in rows:
            yield None
            reader.read(row_number, row)
        count = say_count("{count} row to import.", "{count} rows to import.", total)
        blocks: list[Block] = [Remark(count, "strong"), columns]
        if warnings := [*sheet.notes, *reader.findings.lines()]:
            blocks.append(Section(say("Not understood"), [Remark(joined(warnings, "\n"), "plain")]))
        self._import.setEnabled(bool(rows))
        return blocks

    def _columns(self, rows: NumberedRows) -> Grid:
        """A line for each column that is not empty."""
        meanings: dict[str, Text] = {KEEP_SECRET: say("Keep in GM secrets")}
        for column in columns_of(cast.as_npc(self._blank())):
            meanings[column.header] = Message(column.header)
        meanings[PORTRAIT] = Message(PORTRAIT)
        lines = []
        for place in range(len(self._mapping.titles)):
            cells = [row[place] for _, row in rows if any(row[place : place + 1])]
            if cells:
                lines.append(self._column_line(place, meanings, cells))
        return _columns_grid(lines)

    def _column_line(self, place: int, meanings: dict[str, Text], cells: list[str]) -> list[Cell]:
        title = self._mapping.titles[place]
        name = say("Read {title} as", title=title)
        read_as = choice("", name, meanings, self._mapping.meanings[place])
        menu = callback_input(read_as, partial(self._set_meaning, place))
        if self._sheet.encoding:  # The accents are what the GM has to judge.
            cells = sorted(cells, key=str.isascii)
        examples = " · ".join(cell[:40] for cell in cells[:3])
        return [Name(title[:60], tone="strong"), menu, Name(examples, tone="quiet")]

    def _begin(self) -> None:
        """The dialog is gone before the import ends, so nothing after this may use it."""
        session = self._session
        window = self.parentWidget() or self
        update = self._matches if self._update else {}
        job = _importing(session.desk, self._sheet, self._mapping, home=self._home, update=update)
        report = partial(_report, session, window, self._home.id)
        self.accept()
        with_progress(window, tr("Import"), job, report)


def _columns_grid(lines: Sequence[Sequence[Cell]]) -> Grid:
    return Grid([say("Column"), say("Read as"), say("First rows")], lines, (3, 4, 6))


def _importing(
    desk: Desk,
    sheet: Spreadsheet,
    mapping: ColumnMapping,
    *,
    home: Campaign,
    update: dict[int, str],
) -> Job[Report]:
    step = desk.step(say("Import {name}", name=sheet.name))
    job = spreadsheet_rows.importing(desk, step, sheet, mapping, home=home, update=update)
    return desk.completing(step, job)


def _report(session: Session, window: QWidget, campaign_id: str, report: Report) -> None:
    session.show_in_roster(report.added + report.updated, campaign_id)
    counts = {"added": len(report.added), "updated": len(report.updated)}
    summary = say("{added} added, {updated} updated.", **counts)
    if not report.warnings:
        session.say(summary, "done")
        return
    warnings = joined(report.warnings, "\n")
    tell(window, tr("Import"), [Remark(summary, "strong"), Remark(warnings, "plain")])
