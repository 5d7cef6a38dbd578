"""Printing and exporting: one dialog, with a preview and a plain word on secrets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from frontier_desk.desk import cast, departures, journal, orders
from frontier_desk.desk.departures import Departure
from frontier_desk.desk.orders import Order
from frontier_desk.exchange.files import file_name, write_file
from frontier_desk.tabletop.blocks import Block, Remark
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, words
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.seat import Seat
from frontier_desk.ui.widgets.basics import button, column, named, row
from frontier_desk.ui.widgets.dialogs import Dialog, progress_bar
from frontier_desk.ui.widgets.forms import form, panel
from frontier_desk.ui.widgets.stepper import Stepper

_FORMATS: dict[str, Text] = {
    ".pdf": "PDF",
    ".json": say("Frontier Desk file (JSON)"),
    ".csv": "CSV",
    ".xlsx": say("Excel workbook"),
    ".md": "Markdown",
}
_TEXT_SHOWN = 40_000


def save_as(parent: QWidget, title: str, suffix: str, data: bytes) -> Path | None:
    chosen, _ = QFileDialog.getSaveFileName(
        parent, tr("Save"), file_name(title, suffix), f"*{suffix}"
    )
    if not chosen:
        return None
    path = Path(chosen)
    if path.suffix.lower() != suffix and not path.with_name(path.name + suffix).exists():
        path = path.with_name(path.name + suffix)
    write_file(path, data)
    return path


def save_damaged(seat: Seat, id: str, parent: QWidget) -> None:
    save_as(parent, tr("Damaged character"), ".json", seat.desk.row("characters", id).document)


def export_characters(
    seat: Seat, parent: QWidget, ids: Sequence[str], layout: str = "sheet", suffix: str = ".pdf"
) -> None:
    seat.typist.flush()
    ExportDialog(seat, parent, Order(seat.campaign_id, ids, layout=layout), suffix).present()


class ExportDialog(Dialog):
    def __init__(self, seat: Seat, parent: QWidget, order: Order, suffix: str = ".pdf") -> None:
        from frontier_desk.ui.files.preview import Preview

        super().__init__(parent, tr("Print or export"), 940, 700)
        self._seat = seat
        self._order = order
        self._given: dict[str, Value] = {
            "format": suffix,
            "layout": order.layout,
            "secrets": order.with_secrets,
        }
        self.departure: Departure | None = None
        self._form, self._bar, self._stepper = panel(), progress_bar(), Stepper(self)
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
        order = self._order
        if order.layout in ("book", "rules", "blank") or not order.characters:
            return {}
        layouts: dict[str, Text] = {
            "sheet": say("Sheet"),
            "cards": say("NPC cards"),
            "poster": say("Wanted poster"),
        }
        summary = self._seat.summary(order.characters[0])
        if len(order.characters) == 1 and summary and not summary.damaged:
            scene = self._seat.scene(summary.id).but(medium="paper")
            layouts |= {id: printout.name for id, printout in scene.game.printouts(scene).items()}
        return layouts | {"blank": say("Blank sheet")}

    def _formats(self) -> dict[str, Text]:
        order = replace(self._order, layout="sheet") if self._layouts else self._order
        return {suffix: _FORMATS[suffix] for suffix in order.suffixes}

    def _fields(self) -> list[Field]:
        given, seat = Values(self._given), self._seat
        fields = [choice("format", say("Format"), self._formats())]
        if given.text("format") == ".pdf":
            country = QLocale.territoryToCode(QLocale.system().territory())
            paper = seat.preferences.paper or orders.usual_paper(country)
            fields += [choice("layout", say("Layout"), self._layouts)] if self._layouts else []
            fields.append(
                choice("paper", say("Paper"), {"letter": say("Letter"), "a4": "A4"}, paper)
            )
            if given.text("layout") == "poster":
                fields += [words("crime", say("Wanted for")), words("reward", say("Reward"))]
        if not seat.table_view and self._order.layout != "blank":
            fields.append(flag("secrets", say("Include GM secrets")))
        return fields

    @property
    def _answers(self) -> Values:
        return filled(self._fields(), self._given)

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        if id == "paper":
            self._seat.preferences.paper = "a4" if value == "a4" else "letter"
        self._start()

    def _start(self) -> None:
        answers = self._answers
        order = replace(
            self._order,
            layout=answers.text("layout") or ("sheet" if self._layouts else self._order.layout),
            paper=answers.text("paper") or "letter",
            with_secrets=answers.flag("secrets"),
            crime=answers.text("crime"),
            reward=answers.text("reward"),
        )
        self.complain("")
        self._show(None)
        if self._seat.table_view and self._shows_npcs(order):
            self._refuse(tr("Leave Table view to print NPCs’ numbers."))
            return
        self._stepper.start(
            departures.exporting(self._seat.desk, order, answers.text("format")), self._show
        )

    def _shows_npcs(self, order: Order) -> bool:
        summaries = filter(
            None, map(self._seat.summary, cast.with_members(self._seat.desk, order.characters))
        )
        return order.layout not in ("poster", "blank") and any(map(self._seat.conceals, summaries))

    def _progress(self, done: float) -> None:
        self._bar.show()
        self._bar.setValue(round(1000 * done))

    def _refuse(self, reason: str) -> None:
        self._bar.hide()
        self.complain(reason)

    def _show(self, departure: Departure | None) -> None:
        self.departure, answers = departure, self._answers
        is_pdf = answers.text("format") == ".pdf"
        data = departure.data if departure else b""
        self._bar.hide()
        self._save.setEnabled(departure is not None)
        self._print.setEnabled(departure is not None and is_pdf)
        self.preview.setVisible(is_pdf)
        self.preview.show_pdf(data if is_pdf else b"")
        self._text.setVisible(not is_pdf)
        readable = not is_pdf and answers.text("format") != ".xlsx"
        self._text.setPlainText(
            data[:_TEXT_SHOWN].decode("utf-8-sig", "replace") if readable else ""
        )
        blocks: list[Block] = [form(self._fields(), answers.given, self._enter)]
        if answers.flag("secrets"):
            blocks.append(
                Remark(say("This file includes GM secrets. Keep it from the players."), "warning")
            )
        elif departure and departure.left_out_secrets:
            blocks.append(Remark(say("GM secrets are left out, and there are some."), "plain"))
        else:
            blocks.append(Remark(say("GM secrets are left out."), "plain"))
        self._form.display(
            [*blocks, *(Remark(note) for note in (departure.notes if departure else ()))]
        )

    def _title(self) -> str:
        seat, order = self._seat, self._order
        summary = (
            seat.summary(order.characters[0])
            if len(order.characters) == 1 and order.layout != "book"
            else None
        )
        if len(order.pages) == 1 and not order.characters:
            return journal.title_of(journal.page(seat.desk, order.pages[0]))
        if order.layout == "rules":
            return tr("{name} house rules", name=seat.campaign.name)
        return summary.title if summary else seat.campaign.name

    def _save_file(self) -> None:
        if self.departure and (
            path := save_as(self, self._title(), self._answers.text("format"), self.departure.data)
        ):
            self._seat.say(say("Saved {name}.", name=path.name))
            self.accept()
