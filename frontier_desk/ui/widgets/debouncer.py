"""Typing is the one edit that is not saved at once, but after a short pause."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

PAUSE_MS = 400


class TypingDebouncer(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.field: object = None
        self._next: object = None
        self._commit: Callable[[], object] | None = None
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(self.flush)

    def hold(self, field: object, commit: Callable[[], object]) -> None:
        if field is not self.field:
            self._next = field
            self.flush()
            self._next = None
        self.field, self._commit = field, commit
        self._timer.start()

    def is_typing_in(self, field: object) -> bool:
        """Such a field must not be rewritten under the caret."""
        return field is self.field or field is self._next

    def flush(self) -> None:
        commit, self._commit = self._commit, None
        if commit:
            self._timer.stop()
            try:
                commit()
            finally:
                self.field = None
