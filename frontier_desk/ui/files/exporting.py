"""Printing and exporting: one dialog, with a preview and a plain word on secrets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.exporting import formats, requests
from frontier_desk.desk.exporting.formats import ExportedFile
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.exchange.files import MEGABYTE, file_name, write_file
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, words
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog, progress_bar, with_progress
from frontier_desk.ui.editors.forms import form, panel
from frontier_desk.ui.look import LOOK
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
_TEXT_SHOWN = 40_000
_SAVED_AT_ONCE = 4 * MEGABYTE


def _ask_where(parent: QWidget, title: str, suffix: str) -> Path | None:
    chosen, _ = QFileDialog.getSaveFileName(
        parent, tr("Save"), file_name(title, suffix), f"*{suffix}"
    )
    if not chosen:
        return None
    path = Path(chosen)
    if path.suffix.lower() != suffix and not path.with_name(path.name + suffix).exists():
        path = path.with_name(path.name + suffix)
    return path


def save_damaged(session: Session, id: str, parent: QWidget) -> None:
    if path := _ask_where(parent, tr("Damaged character"), ".json"):
        write_file(path, session.desk.row("characters", id).document)


def export_characters(
    session: Session,
    parent: QWidget,
    ids: Sequence[str],
    layout: str = "sheet",
    suffix: str = ".pdf",
) -> None:
    session.debouncer.flush()
    ExportDialog(
        session, parent, ExportRequest(session.campaign_id, ids, layout=layout), suffix
    ).present()


class ExportDialog(Dialog):
    def __init__(
        self, session: Session, parent: QWidget, request: ExportRequest, suffix: str = ".pdf"
    ) -> None:
        from frontier_desk.ui.files.preview import Preview

        super().__init__(parent, tr("Print or export"), 940, 700)
        self._session = session
        self._request = request
        self._given: dict[str, Value] = {
            "format": suffix,
            "layout": request.layout,
            "secrets": request.with_secrets,
        }
        self.exported: ExportedFile | None = None
        self._form, self._bar, self._stepper = panel(), progress_bar(), JobRunner(self)
        self.preview, self._text = (
            Preview(self),
            named(QPlainTextEdit(readOnly=True), tr("Preview")),
        )
        self._form.setFixedWidth(LOOK.px(290))
        self._stepper.progressed.connect(self._progress)
        self._stepper.refused.connect(self._refuse)
        self.finished.connect(self._stepper.cancel)
        self.body.addLayout(
            row(column(self._form, self._bar, None), self.preview, self._text, spacing=14)
        )
        self._save = self.add_buttons(tr("Save…"), self._save_file, tr("Close"))
        self._print = button(tr("Print…"), self.preview.send_to_printer)
        self.buttons.insertWidget(2, self._print)
        self._layouts = self._find_layouts()
        self._start()

    def _find_layouts(self) -> dict[str, Text]:
        request = self._request
        if request.layout in ("book", "rules", "blank") or not request.characters:
            return {}
        layouts: dict[str, Text] = {
            "sheet": say("Sheet"),
            "cards": say("NPC cards"),
            "poster": say("Wanted poster"),
        }
        summary = self._session.summary(request.characters[0])
        if len(request.characters) == 1 and summary and not summary.unreadable:
            scene = self._session.scene(summary.id).but(medium="paper")
            layouts |= {
                id: printout.name for id, printout in game_of(scene).printouts(scene).items()
            }
        return layouts | {"blank": say("Blank sheet")}

    def _formats(self) -> dict[str, Text]:
        request = replace(self._request, layout="sheet") if self._layouts else self._request
        offered = {suffix: _FORMATS[suffix] for suffix in request.suffixes}
        if BACKUP_SUFFIX in offered:
            del offered[".json"]  # It is the same file under another name.
        return offered

    def _fields(self) -> list[Field]:
        given, session = Values(self._given), self._session
        fields = [choice("format", say("Format"), self._formats())]
        if given.text("format") == ".pdf":
            country = QLocale.territoryToCode(QLocale.system().territory())
            paper = session.preferences.paper or requests.usual_paper(country)
            fields += [choice("layout", say("Layout"), self._layouts)] if self._layouts else []
            fields.append(
                choice("paper", say("Paper"), {"letter": say("Letter"), "a4": "A4"}, paper)
            )
            if given.text("layout") == "poster":
                fields += [words("crime", say("Wanted for")), words("reward", say("Reward"))]
        if self._request.layout != "blank":
            fields.append(flag("secrets", say("Include GM secrets")))
        return fields

    @property
    def _answers(self) -> Values:
        return filled(self._fields(), self._given)

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        if id == "paper":
            self._session.preferences.paper = "a4" if value == "a4" else "letter"
        self._start()

    def _start(self) -> None:
        answers = self._answers
        request = replace(
            self._request,
            layout=answers.text("layout") or ("sheet" if self._layouts else self._request.layout),
            paper=answers.text("paper") or "letter",
            with_secrets=answers.flag("secrets"),
            crime=answers.text("crime"),
            reward=answers.text("reward"),
        )
        self.complain("")
        self._show(None)
        self._stepper.start(
            formats.exporting(self._session.desk, request, answers.text("format")), self._show
        )

    def _progress(self, done: float) -> None:
        self._bar.show()
        self._bar.setValue(round(1000 * done))

    def _refuse(self, reason: str) -> None:
        self._bar.hide()
        self.complain(reason)

    def _show(self, exported: ExportedFile | None) -> None:
        self.exported, answers = exported, self._answers
        is_pdf = answers.text("format") == ".pdf"
        data = b""
        if exported:
            data = exported.data if is_pdf else exported.content.read(range(_TEXT_SHOWN))
        self._bar.hide()
        self._save.setEnabled(exported is not None)
        self._print.setEnabled(exported is not None and is_pdf)
        self.preview.setVisible(is_pdf)
        self.preview.show_pdf(data if is_pdf else b"")
        self._text.setVisible(not is_pdf)
        readable = not is_pdf and answers.text("format") != ".xlsx"
        self._text.setPlainText(data.decode("utf-8-sig", "replace") if readable else "")
        blocks: list[Block] = [form(self._fields(), answers.given, self._enter)]
        if answers.flag("secrets"):
            blocks.append(
                Remark(say("This file includes GM secrets. Keep it from the players."), "warning")
            )
        elif exported and exported.left_out_secrets:
            blocks.append(Remark(say("GM secrets are left out, and there are some."), "plain"))
        else:
            blocks.append(Remark(say("GM secrets are left out."), "plain"))
        self._form.display(
            [*blocks, *(Remark(note) for note in (exported.notes if exported else ()))]
        )

    def _title(self) -> str:
        session, request = self._session, self._request
        summary = (
            session.summary(request.characters[0])
            if len(request.characters) == 1 and request.layout != "book"
            else None
        )
        if len(request.pages) == 1 and not request.characters:
            return journal.title_of(journal.page(session.desk, request.pages[0]))
        if request.layout == "rules":
            return tr("{name} house rules", name=session.campaign.name)
        return summary.title if summary else session.campaign.name

    def _save_file(self) -> None:
        exported = self.exported
        path = _ask_where(self, self._title(), self._answers.text("format"))
        if exported is None or path is None:
            return
        if exported.content.size > _SAVED_AT_ONCE:
            with_progress(self, tr("Save"), exported.saving(path), lambda _: self._saved(path))
        else:
            finish(exported.saving(path))
            self._saved(path)

    def _saved(self, path: Path) -> None:
        self._session.say(say("Saved {name}.", name=path.name))
        self.accept()
