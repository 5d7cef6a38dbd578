"""Printing and exporting: one dialog, which asks who it is for and previews exactly that."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.exporting.formats import ExportedFile
from frontier_desk.desk.exporting.requests import OF_A_CAMPAIGN, Audience, ExportRequest
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.files import MEGABYTE, write_file
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job, finish, stage
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.editors.forms import form
from frontier_desk.ui.files.previewing import AUDIENCES, WHAT_IT_HOLDS, PreviewingDialog
from frontier_desk.ui.files.saving import ask_where
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, named

_FORMATS: dict[str, Text] = {
    ".pdf": "PDF",
    ".json": say("Frontier Desk file (JSON)"),
    BACKUP_SUFFIX: say("Campaign file"),
    ".csv": "CSV",
    ".xlsx": say("Excel workbook"),
    ".md": "Markdown",
}
_PAPERS: dict[str, Text] = {"letter": say("Letter"), "a4": "A4"}
_SAVED_AT_ONCE = 4 * MEGABYTE


def paper_size(session: Session) -> str:
    """The one that was last chosen, or else the usual one in the user's country."""
    country = QLocale.territoryToCode(QLocale.system().territory())
    return session.preferences.paper or requests.usual_paper(country)


def save_damaged(session: Session, id: str, parent: QWidget) -> None:
    """Saves a character who cannot be read, byte for byte."""
    save = partial(write_file, data=session.desk.row("characters", id).document)
    ask_where(parent, session.preferences, tr("Damaged character"), ".json", save)


def export_characters(
    session: Session,
    parent: QWidget,
    ids: Sequence[str],
    layout: str = "sheet",
    suffix: str = ".pdf",
) -> None:
    """Opens the dialog on some characters of the open campaign."""
    request = ExportRequest(session.campaign_id, ids, layout=layout)
    ExportDialog(session, parent, request, suffix).present()


def print_fighters(session: Session, parent: QWidget, fight_id: str, suffix: str = ".pdf") -> None:
    """Opens the dialog on a fight's cards. Those who act together share one."""
    scene = session.fight_scene(fight_id)
    ids = [id for id in scene.fight.ids if id not in scene.trashed]
    groups = {tuple(scene.fight.group_of(id)) for id in ids}
    shared = [group for group in groups if len(group) > 1]
    request = ExportRequest(session.campaign_id, ids, layout="cards", groups=shared)
    ExportDialog(session, parent, request, suffix).present()


def print_gm_screen(session: Session, parent: QWidget) -> None:
    """Opens the dialog on the GM's screen, which has even the secret changes to a table."""
    request = ExportRequest(session.campaign_id, layout="screen", with_secrets=True)
    ExportDialog(session, parent, request).present()


class ExportDialog(PreviewingDialog):
    """Makes the file again at each change, so that what is saved is what was seen."""

    def __init__(
        self, session: Session, parent: QWidget, request: ExportRequest, suffix: str = ".pdf"
    ) -> None:
        from frontier_desk.ui.files.preview import Preview

        super().__init__(session, parent, tr("Print or export"), (940, 700))
        self._request = request
        self._given: dict[str, Value] = {"format": suffix, "layout": request.layout}
        self._layouts = self._find_layouts()
        self.exported: ExportedFile | None = None
        self.preview = Preview(self)
        self._text = named(QPlainTextEdit(readOnly=True), tr("Preview"))
        self._add_previews(self.preview, self._text)
        self._save = self.add_buttons(tr("Save…"), self._save_file, tr("Close"))
        self._print = button(tr("Print…"), partial(self.attempt, self._send_to_printer))
        self.buttons.insertWidget(2, self._print)
        self._start()

    def _find_layouts(self) -> dict[str, Text]:
        """Those to choose from, if characters are being printed."""
        request = self._request
        if request.layout in OF_A_CAMPAIGN or not request.characters:
            return {}
        layouts: dict[str, Text] = {
            "sheet": say("Sheet"),
            "cards": say("NPC cards"),
            "poster": say("Wanted poster"),
        }
        summary = self._session.summary(request.characters[0])
        if len(request.characters) == 1 and summary and not summary.unreadable:
            scene = self._session.scene(summary.id).but(medium="paper")
            for id, printout in game_of(scene).printouts(scene).items():
                layouts[id] = printout.name
        layouts["blank"] = say("Blank sheet")
        return layouts

    def _formats(self) -> dict[str, Text]:
        request = self._request
        if self._layouts:
            request = replace(request, layout="sheet")
        offered = {suffix: _FORMATS[suffix] for suffix in request.suffixes}
        if BACKUP_SUFFIX in offered:
            del offered[".json"]  # It is the same file under another name.
        return offered

    def _layout(self) -> str:
        given = Values(self._given)
        if self._layouts and given.text("format") != ".pdf":
            return "sheet"
        return given.text("layout")

    def _likeliest_audience(self) -> Audience:
        if self._request.with_secrets:
            return "gm-with-secrets"
        request = replace(self._request, layout=self._layout())
        if requests.suits_players(self._session.desk, request):
            return "players"
        return "gm"

    def _fields(self) -> list[Field]:
        fields = []
        if self._layout() != "blank":
            fields.append(choice("for", say("For ‹whom›"), AUDIENCES, self._likeliest_audience()))
        fields.append(choice("format", say("Format"), self._formats()))
        if self._given["format"] != ".pdf":
            return fields
        if self._layouts:
            fields.append(choice("layout", say("Layout"), self._layouts))
        fields.append(choice("paper", say("Paper"), _PAPERS, paper_size(self._session)))
        if self._layouts and self._layout() == "sheet":
            fields.append(flag("second-side", say("Rules and tables on a second side"), True))
        if self._layout() == "book":
            fields.append(choice("sheets", say("Sheets"), self._whose_sheets()))
        if self._layout() == "poster":
            fields.append(words("crime", say("Wanted for")))
            fields.append(words("reward", say("Reward")))
        return fields

    def _whose_sheets(self) -> dict[str, Text]:
        offered = dict(requests.WHOSE_SHEETS)
        if self._given.get("for", self._likeliest_audience()) == "players":
            del offered["everyone"]  # They are given no NPC's numbers.
        return offered

    def _answers(self) -> Values:
        return filled(self._fields(), self._given)

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        if id == "paper":
            self._session.preferences.paper = "a4" if value == "a4" else "letter"
        self._start()

    def _start(self) -> None:
        answers = self._answers()
        request = replace(
            self._request,
            layout=self._layout(),
            paper=answers.text("paper") or "letter",
            second_side=answers.flag("second-side"),
            sheets=answers.text("sheets"),
            with_secrets=answers.text("for") == "gm-with-secrets",
            for_players=answers.text("for") == "players",
            crime=answers.text("crime"),
            reward=answers.text("reward"),
        )
        self.preview.clear()
        self._make(self._previewing(request, answers.text("format")), self._show)

    def _previewing(self, request: ExportRequest, suffix: str) -> Job[ExportedFile]:
        exported = yield from formats.exporting(self._session.desk, request, suffix)
        if suffix == ".pdf":
            yield from stage(self.preview.showing(exported.data), 1, 1)
        return exported

    def _show(self, exported: ExportedFile | None) -> None:
        self.exported = exported
        answers = self._answers()
        is_pdf = answers.text("format") == ".pdf"
        self._save.setEnabled(exported is not None)
        self._print.setEnabled(exported is not None and is_pdf)
        self.preview.setVisible(is_pdf)
        self._text.setVisible(not is_pdf)
        self._text.setPlainText(exported.beginning if exported else "")
        blocks: list[Block] = [form(self._fields(), answers.given, self._enter)]
        if audience := answers.text("for"):
            blocks.append(WHAT_IT_HOLDS[audience])
        if exported:
            blocks += map(Remark, exported.notes)
        self._form.display(blocks)

    def _send_to_printer(self) -> None:
        from frontier_desk.ui.files.printer import print_pdf

        if self.exported:
            preferences = self._session.preferences
            print_pdf(self, preferences, self.preview.pdf, self.exported.data, self._printed)

    def _printed(self) -> None:
        self._session.say(say("Printed."), "done")

    def _save_file(self) -> None:
        if exported := self.exported:
            suffix = self._answers().text("format")
            write = partial(self._write, exported)
            ask_where(self, self._session.preferences, exported.title, suffix, write)

    def _write(self, exported: ExportedFile, path: Path) -> None:
        if exported.content.size > _SAVED_AT_ONCE:
            with_progress(self, tr("Save"), exported.saving(path), lambda _: self._saved(path.name))
        else:
            finish(exported.saving(path))
            self._saved(path.name)
