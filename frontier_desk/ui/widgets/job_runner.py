"""Runs a job a few milliseconds at a time, so that the window stays alive."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, render

_SLICE = 0.006


def ignore(result: object) -> None:
    """For a job after which nothing follows."""


class JobRunner(QObject):
    """Steps one job at a time from a timer."""

    progressed = Signal(float)
    """After each slice that leaves the job unfinished."""
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job[Any] | None = None
        self._then: Callable[[Any], object] = ignore
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        """Whether a job is running or waiting to start."""
        return self._job is not None

    def start(
        self, job: Job[Any], then: Callable[[Any], object] = ignore, delay_ms: int = 0
    ) -> None:
        """Cancels any job that is running. `then` gets the new one's result."""
        self.cancel()
        self._job = job
        self._then = then
        self._timer.start(delay_ms)

    def cancel(self) -> None:
        """Closes the job where it stands. Its `then` is never called."""
        self._timer.stop()
        job = self._job
        self._job = None
        if job:
            job.close()

    def _step(self) -> None:
        job = self._job
        self._job = None
        done = 0.0
        deadline = perf_counter() + _SLICE
        try:
            while job and perf_counter() < deadline:
                done = next(job) or done
        except StopIteration as end:
            self._then(end.value)
        except Refusal as refusal:
            self.refused.emit(render(refusal.message))
        else:
            self._job = job
            self._timer.start(0)
            self.progressed.emit(done)
