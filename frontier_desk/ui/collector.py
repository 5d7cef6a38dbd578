"""Keeps Python's garbage collector from holding the window while it is in use."""

import gc

from PySide6.QtCore import QObject, QTimer

_YOUNG_OBJECTS = 2000
_NEVER = 1_000_000
_QUIET_MS = 30_000


class Collector(QObject):
    """Young objects are collected as usual. The slow search of all the others waits for a lull."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lull = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._lull.timeout.connect(self._collect)

    def take_over(self) -> None:
        """What has been made so far lives as long as the program, and is never searched."""
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, 10, _NEVER)
        gc.enable()

    def postpone(self) -> None:
        """Something has just happened in the window."""
        self._lull.start()

    def _collect(self) -> None:
        if gc.isenabled():
            gc.collect()
        else:
            self.postpone()  # A worker thread is running.
