"""What the export dialogs share: choices beside a preview, which is made again at each change."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.exporting.requests import Audience
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.ui.dialogs.dialog import Dialog, progress_bar
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, row
from frontier_desk.ui.widgets.job_runner import JobRunner

T = TypeVar("T")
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


class PreviewingDialog(Dialog):
    """A subclass shows its choices in `_form`."""

    def __init__(
        self, session: Session, parent: QWidget, title: str, size: tuple[int, int]
    ) -> None:
        super().__init__(parent, title, *size)
        session.debouncer.flush()
        self._session = session
        self._form = panel()
        self._form.setFixedWidth(LOOK.px(290))
        self._bar = progress_bar()
        self._runner = JobRunner(self)
        self._runner.progressed.connect(self._progress)
        self._runner.refused.connect(self._refuse)
        self.finished.connect(self._runner.cancel)

    def _add_previews(self, *previews: QWidget) -> None:
        self.body.addLayout(row(column(self._form, self._bar, None), *previews, spacing=14))

    def _make(self, job: Job[T], show: Callable[[T | None], object]) -> None:
        """`show` gets None at once, and the job's result when it is ready."""

        def finish(result: T) -> None:
            self._bar.hide()
            show(result)

        self.complain("")
        self._bar.hide()
        show(None)
        self._runner.start(job, finish)

    def _progress(self, done: float) -> None:
        self._bar.show()
        self._bar.setValue(round(1000 * done))

    def _refuse(self, reason: str) -> None:
        self._bar.hide()
        self.complain(reason)

    def _saved(self, name: str) -> None:
        self._session.say(say("Saved {name}.", name=name), "done")
        self.accept()
