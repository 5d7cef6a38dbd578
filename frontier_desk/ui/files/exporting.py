"""Printing and exporting: one dialog, which asks who it is for and previews exactly that."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.exporting.formats import ExportedFile
from frontier_desk.desk.exporting.requests import OF_A_CAMPAIGN, Audience, ExportRequest
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.files import MEGABYTE, file_name, write_file
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog, progress_bar, with_progress
from frontier_desk.ui.editors.forms import form, panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.players.showings import PosterShowing
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, named, row
from frontier_desk.ui.widgets.job_runner import JobRunner

_FORMATS: dict[str, Text] = {
    ".pdf": "PDF",
    ".json": say("Frontier Desk file (JSON)"),
    BACKUP_SUFFIX: say("Campaign file"),
    ".csv": "CSV",
    ".xlsx": say("Excel workbook"),
    ".md": "Markdown",
}
_PAPERS: dict[str, Text] = {"letter": say("Letter"), "a4": "A4"}
AUDIENCES: dict[Audience, Text] = {
    "players": say("The players"),
    "gm": say("Me, without secrets"),
    "gm-with-secrets": say("Me, with secrets"),
}
WHAT_IT_HOLDS = {
    "players": Remark(say("It has only what the players know, and no NPC’s numbers."), "plain"),
    "gm": Remark(say("GM secrets are left out. What is only hidden is in it."), "plain"),
    "gm-with-secrets": Remark(
        say("This file includes GM secrets. Keep it from the players."), "warning"
    ),
}
_SAVED_AT_ONCE = 4 * MEGABYTE


def _ask_where(parent: QWidget, title: str, suffix: str) -> Path | None:
    suggested = file_name(title, suffix)
    chosen, _ = QFileDialog.getSaveFileName(parent, tr("Save"), suggested, f"*{suffix}")
    if not chosen:
        return None
    path = Path(chosen)
    with_suffix = path.with_name(path.name + suffix)
    if path.suffix.lower() == suffix or with_suffix.exists():
        return path
    return with_suffix


def save_damaged(session: Session, id: str, parent: QWidget) -> None:
    """Saves a character who cannot be read, byte for byte."""
    if path := _ask_where(parent, tr("Damaged character"), ".json"):
        write_file(path, session.desk.row("characters", id).document)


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


class ExportDialog(Dialog):
    """Makes the file again at each change, so that what is saved is what was seen."""

    def __init__(
        self, session: Session, parent: QWidget, request: ExportRequest, suffix: str = ".pdf"
    ) -> None:
        from frontier_desk.ui.files.preview import Preview

        super().__init__(parent, tr("Print or export"), 940, 700)
        session.debouncer.flush()
        self._session = session
        self._request = request
        self._given: dict[str, Value] = {"format": suffix, "layout": request.layout}
        self._layouts = self._find_layouts()
        self.exported: ExportedFile | None = None
        self._form = panel()
        self._form.setFixedWidth(LOOK.px(290))
        self._bar = progress_bar()
        self.preview = Preview(self)
        self._text = named(QPlainTextEdit(readOnly=True), tr("Preview"))
        self._runner = JobRunner(self)
        self._runner.progressed.connect(self._progress)
        self._runner.refused.connect(self._refuse)
        self.finished.connect(self._runner.cancel)
        choices = column(self._form, self._bar, None)
        self.body.addLayout(row(choices, self.preview, self._text, spacing=14))
        self._save = self.add_buttons(tr("Save…"), self._save_file, tr("Close"))
        self._print = button(tr("Print…"), self.preview.send_to_printer)
        self.buttons.insertWidget(2, self._print)
        self._show_poster = button(tr("Show"), lambda: self.attempt(self._send_poster))
        self.buttons.insertWidget(2, self._show_poster)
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
        country = QLocale.territoryToCode(QLocale.system().territory())
        paper = self._session.preferences.paper or requests.usual_paper(country)
        fields.append(choice("paper", say("Paper"), _PAPERS, paper))
        if self._layout() == "poster":
            fields.append(words("crime", say("Wanted for")))
            fields.append(words("reward", say("Reward")))
        return fields

    def _send_poster(self) -> None:
        answers = self._answers()
        (id,) = self._request.characters
        poster = PosterShowing(id, crime=answers.text("crime"), reward=answers.text("reward"))
        self._session.show_players(poster)
        self.accept()

    def _answers(self) -> Values:
        return filled(self._fields(), self._given)

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        if id == "paper":
            self._session.preferences.paper = "a4" if value == "a4" else "letter"
        self._start()

    def _start(self) -> None:
        is_poster = self._layout() == "poster"
        self._show_poster.setVisible(is_poster and len(self._request.characters) == 1)
        answers = self._answers()
        request = replace(
            self._request,
            layout=self._layout(),
            paper=answers.text("paper") or "letter",
            with_secrets=answers.text("for") == "gm-with-secrets",
            for_players=answers.text("for") == "players",
            crime=answers.text("crime"),
            reward=answers.text("reward"),
        )
        self.complain("")
        self._show(None)
        job = formats.exporting(self._session.desk, request, answers.text("format"))
        self._runner.start(job, self._show)

    def _progress(self, done: float) -> None:
        self._bar.show()
        self._bar.setValue(round(1000 * done))

    def _refuse(self, reason: str) -> None:
        self._bar.hide()
        self.complain(reason)

    def _show(self, exported: ExportedFile | None) -> None:
        self.exported = exported
        answers = self._answers()
        is_pdf = answers.text("format") == ".pdf"
        self._bar.hide()
        self._save.setEnabled(exported is not None)
        self._print.setEnabled(exported is not None and is_pdf)
        self.preview.setVisible(is_pdf)
        self.preview.show_pdf(exported.data if exported and is_pdf else b"")
        self._text.setVisible(not is_pdf)
        self._text.setPlainText(exported.beginning if exported else "")
        blocks: list[Block] = [form(self._fields(), answers.given, self._enter)]
        if audience := answers.text("for"):
            blocks.append(WHAT_IT_HOLDS[audience])
        if exported:
            blocks += map(Remark, exported.notes)
        self._form.display(blocks)

    def _save_file(self) -> None:
        exported = self.exported
        if exported is None:
            return
        path = _ask_where(self, exported.title, self._answers().text("format"))
        if path is None:
            return
        if exported.content.size > _SAVED_AT_ONCE:
            with_progress(self, tr("Save"), exported.saving(path), lambda _: self._saved(path))
        else:
            finish(exported.saving(path))
            self._saved(path)

    def _saved(self, path: Path) -> None:
        self._session.say(say("Saved {name}.", name=path.name), "done")
        self.accept()
