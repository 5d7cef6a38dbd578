"""Shows how a spreadsheet will be read, and lets the GM change that, before importing it."""

from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import campaigns, cast
from frontier_desk.desk.importing import column_mapping, spreadsheet_rows
from frontier_desk.desk.importing.column_mapping import KEEP_SECRET, Spreadsheet
from frontier_desk.desk.importing.row_reader import RowReader
from frontier_desk.desk.importing.spreadsheet_rows import Report
from frontier_desk.desk.spreadsheet_columns import NAME, PORTRAIT, columns_of
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.fields import Field, Value, choice, flag, number
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Input, Name, Remark, Section
from frontier_desk.tabletop.messages import Message, Text, joined, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog, tell, with_progress
from frontier_desk.ui.editors.forms import form, panel
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import scrolling

_ROWS_TRIED = 200
_MOST_WARNINGS = 200


class SpreadsheetPreview(Dialog):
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
        self._mapping = column_mapping.guess_mapping(sheet, desk.blank_scene(self._home))
        self._stack = panel()
        self.body.addWidget(scrolling(self._stack, tr("Preview")))
        self._import = self.add_buttons(tr("Import"), self._begin)
        self._show()

    @property
    def _home(self) -> Campaign:
        return self._homes[self._home_id]

    def _enter(self, id: str, value: Value) -> None:
        if id == "update":
            self._update = bool(value)
        elif id == "home":
            self._home_id = str(value)
            self._mapping = column_mapping.guess_mapping(
                self._sheet, self._session.desk.blank_scene(self._home)
            )
        elif isinstance(value, int):
            blank = self._session.desk.blank_scene(self._home)
            self._mapping = column_mapping.mapping_under(
                self._sheet, blank, value - 1 if value else None
            )
        self._show()

    def _set_meaning(self, place: int, meaning: str) -> None:
        meanings = [*self._mapping.meanings]
        meanings[place] = meaning
        self._mapping = replace(self._mapping, meanings=meanings)
        self._show()

    def _fields(self, matching: int) -> list[Field]:
        homes: dict[str, Text] = {
            id: home.name
            if id == home.id
            else say("A new campaign: {game}", game=read_game_info(home.game).name)
            for id, home in self._homes.items()
        }
        header = 0 if self._mapping.header is None else self._mapping.header + 1
        fields = [
            choice("home", say("Into"), homes, self._home_id),
            number(
                "header",
                say("Row with the headers (0 for none)"),
                header,
                0,
                len(self._sheet.cells),
            ),
        ]
        name = say_count(
            "Update the {count} character that matches",
            "Update the {count} characters that match",
            matching,
        )
        return [*fields, flag("update", name, self._update)] if matching else fields

    def _show(self) -> None:
        desk, sheet, mapping = self._session.desk, self._sheet, self._mapping
        blank = cast.as_npc(desk.blank_scene(self._home))
        rows = list(islice(column_mapping.data_rows(sheet, mapping), _ROWS_TRIED))
        named = NAME in mapping.meanings
        self._matches = (
            spreadsheet_rows.matches(desk, desk.step(""), sheet, mapping, home=self._home)
            if named
            else {}
        )
        headers = [*(column.header for column in columns_of(blank)), PORTRAIT]
        meanings: dict[str, Text] = {
            KEEP_SECRET: say("Keep in GM secrets"),
            **{each: Message(each) for each in headers},
        }
        used = [
            place
            for place in range(len(mapping.titles))
            if any(any(row[place : place + 1]) for _, row in rows)
        ]
        grid = Grid(
            [say("Column"), say("Read as"), say("First rows")],
            [self._row(place, meanings, rows) for place in used],
            (3, 4, 6),
        )
        blocks: list[Block] = [form(self._fields(len(self._matches)), {}, self._enter)]
        if named:
            reader = RowReader(desk, sheet, mapping, blank)
            warnings = [warning for number, row in rows for warning in reader.read(number, row)[1]]
            total = sum(1 for _ in column_mapping.data_rows(sheet, mapping))
            blocks += [
                Remark(
                    say_count("{count} row to import.", "{count} rows to import.", total), "strong"
                ),
                grid,
            ]
            blocks += (
                [Section(say("Not understood"), [Remark(joined(warnings[:12], "\n"), "plain")])]
                if warnings
                else []
            )
        else:
            blocks += [Remark(say("Which column is the name?"), "warning"), grid]
        self._import.setEnabled(named and bool(rows))
        self._stack.display(blocks)

    def _row(
        self, place: int, meanings: dict[str, Text], rows: list[tuple[int, list[str]]]
    ) -> list[Cell]:
        title = self._mapping.titles[place]
        examples = [row[place][:40] for _, row in rows if any(row[place : place + 1])][:3]
        read_as = choice(
            "", say("Read {title} as", title=title), meanings, self._mapping.meanings[place]
        )
        menu = Input(read_as, lambda meaning: Do(partial(self._set_meaning, place, meaning)))
        return [Name(title[:60], tone="strong"), menu, Name(" · ".join(examples), tone="quiet")]

    def _begin(self) -> None:
        session, window, home = self._session, self.parentWidget() or self, self._home
        sheet, mapping, update = self._sheet, self._mapping, self._matches if self._update else {}

        def importing() -> Job[Report]:
            with session.desk.step(say("Import {name}", name=sheet.name)) as step:
                return (
                    yield from spreadsheet_rows.importing(
                        session.desk, step, sheet, mapping, home=home, update=update
                    )
                )

        def finish(report: Report) -> None:
            session.show_in_roster(report.added + report.updated, home.id)
            summary = say(
                "{added} added, {updated} updated.",
                added=len(report.added),
                updated=len(report.updated),
            )
            if report.warnings:
                tell(
                    window,
                    tr("Import"),
                    [
                        Remark(summary, "strong"),
                        Remark(joined(report.warnings[:_MOST_WARNINGS], "\n"), "plain"),
                    ],
                )
            else:
                session.say(summary)

        self.accept()
        with_progress(window, tr("Import"), importing(), finish)
