"""The GM's rumours and advertisements, which wait for the next newspaper."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from frontier_desk.desk.newspaper import issues
from frontier_desk.tabletop.messages import render, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.linked_notes import LinkedNotesEditor
from frontier_desk.ui.journal.linker import CampaignLinker
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, label, named, row
from frontier_desk.ui.widgets.titles import Heading
from frontier_desk.ui.widgets.words import words

RUMOURS = say("Rumours and advertisements…")


def ask_for_rumours(session: Session, parent: QWidget) -> None:
    """Opens the dialog."""
    PressDialog(session, parent).present()


class PressDialog(Dialog):
    """What is typed is stored as it is typed."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("For the newspaper"), 820, 440)
        self._session = session
        self._campaign_id = session.campaign_id
        rumours = self._list(
            "rumours",
            tr("Rumours"),
            example=tr("Somebody warned the gang."),
            hint=tr(
                "One to a line. An issue prints the first {most} and takes them off the list.",
                most=issues.MOST_RUMOURS,
            ),
        )
        advertisements = self._list(
            "advertisements",
            tr("Advertisements"),
            example=tr("Gilded Mule: Faro nightly. Rooms $1."),
            hint=tr(
                "One to a line, with the name first. They stay, and take turns {most} at a time.",
                most=issues.MOST_ADVERTISEMENTS,
            ),
        )
        self._waiting = words("")
        self.body.addLayout(row(rumours, advertisements, spacing=18), 1)
        self.body.addWidget(self._waiting)
        self.add_buttons(tr("Close"), self.accept, cancel="")
        self._show_waiting()

    def _list(self, field: str, title: str, *, example: str, hint: str) -> QVBoxLayout:
        session = self._session
        linker = CampaignLinker(session, self)
        editor = named(LinkedNotesEditor(session.debouncer, linker, most_lines=None), title)
        editor.setPlaceholderText(example)
        editor.show_text(getattr(session.campaign.press, field))
        editor.entered.connect(partial(self._write, field, editor))
        return column(Heading(title), editor, label(hint, "small"))

    def _write(self, field: str, editor: LinkedNotesEditor, typed: str) -> None:
        with self._session.trying():
            issues.write_for_press(self._session.desk, self._campaign_id, field, typed)
            editor.show_text(typed)
            self._show_waiting()

    def _show_waiting(self) -> None:
        lines = issues.held_back(self._session.desk, self._campaign_id)
        self._waiting.setVisible(bool(lines))
        if lines:
            message = say_count(
                "This waits until the players know what it names: “{line}”",
                "{count} lines wait until the players know what they name. The first is “{line}”",
                len(lines),
                line=lines[0][:80],
            )
            self._waiting.set_words(render(message), tone="secret")

    def done(self, result: int) -> None:
        self._session.debouncer.flush()
        super().done(result)
