"""Backs the library up now and then, behind the user's work."""

import logging
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.messages import Refusal, render, tr
from frontier_desk.ui.widgets.job_runner import JobRunner

FIRST_MS = 3000
"""The first comes soon, to cover whatever a run that ended badly left."""
INTERVAL_MS = 30 * 60_000


class AutomaticBackups(QObject):
    """Runs the job from `make_job` on a timer, and says through `failed` when it is refused."""

    failed = Signal(str)

    def __init__(self, parent: QObject, make_job: Callable[[], Job[None]]) -> None:
        super().__init__(parent)
        self._make_job = make_job
        self._runner = JobRunner(self)
        self._runner.refused.connect(self._report)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._start_one)

    def start(self) -> None:
        """Sets the timer going."""
        self._timer.start(FIRST_MS)

    def stop(self) -> None:
        """Lets go of the library's file."""
        self._timer.stop()
        self._runner.cancel()

    def back_up_now(self) -> None:
        """Returns only when it is done."""
        self._runner.cancel()
        try:
            finish(self._make_job())
        except Refusal as refusal:
            self._report(render(refusal.message))

    def _start_one(self) -> None:
        self._timer.start(INTERVAL_MS)
        self._runner.start(self._make_job())

    def _report(self, reason: str) -> None:
        message = tr("No backup could be made. {reason}", reason=reason)
        logging.getLogger(__name__).error("%s", message)
        self.failed.emit(message)
