"""Typing is the one edit that is not saved at once, but after a short pause."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from frontier_desk.desk.merging.texts import merged_text

PAUSE_MS = 400


class TypingDebouncer(QObject):
    """Holds back the edit of one field at a time."""

    about_to_save = Signal()
    """The last chance to show a field what another writer has stored in it."""
    merged = Signal()
    """Another writer had changed the text that was being typed in, and both are kept."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.field: object = None
        self._next: object = None
        self._commit: Callable[[], object] | None = None
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(self.flush)

    def hold(self, field: object, commit: Callable[[], object]) -> None:
        """Runs `commit` after the pause. What another field held is saved first."""
        if field is not self.field:
            self._next = field
            self.flush()
            self._next = None
        self.field = field
        self._commit = commit
        self._timer.start()

    def is_typing_in(self, field: object) -> bool:
        """Such a field must not be rewritten under the caret."""
        return field is self.field or field is self._next

    def text_to_save(self, base: str, typed: str, stored: str) -> str:
        """What was typed over `base`, with whatever has been stored in its place meanwhile."""
        if stored in (base, typed):
            return typed
        self.merged.emit()
        return merged_text(base, typed, stored)

    def flush(self) -> None:
        """Saves what is held, now."""
        if self._commit:
            self.about_to_save.emit()
        commit = self._commit
        self._commit = None
        if commit:
            self._timer.stop()
            try:
                commit()
            finally:
                self.field = None
