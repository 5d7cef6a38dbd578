"""The editor of notes and pages, in which words can be made secret."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPushButton, QTextEdit

from frontier_desk.exchange.prose.editing import Replacement
from frontier_desk.exchange.prose.passages import made_secret, passages_in
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.icons import set_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, tip
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.text_editors import NotesEditor

SECRET_KEY = "Ctrl+Shift+X"
_PAUSE_MS = 150


class SecretNotesEditor(NotesEditor):
    """Secret passages are violet. Its owner finds a place for `secret_button`."""

    def __init__(self, debouncer: TypingDebouncer | None, most_lines: int | None = 24) -> None:
        super().__init__(debouncer, most_lines)
        self.burst = 0
        """Counts the stretches of typing that are each one undo step."""
        self.secret_button: QPushButton = button(tr("Make secret"), self._toggle_secret)
        self.secret_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        key = QKeySequence(SECRET_KEY)
        hint = tr(
            "Keeps the selected words from players, or reveals the passage at the cursor ({key}).",
            key=key.toString(QKeySequence.SequenceFormat.NativeText),
        )
        self.secret_button.setToolTip(tip(hint))
        shortcut = QShortcut(key, self, context=Qt.ShortcutContext.WidgetShortcut)
        shortcut.activated.connect(self._toggle_secret)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._mark_passages)
        self.cursorPositionChanged.connect(self._pause.start)
        self.textChanged.connect(self._pause.start)

    def show_text(self, text: str) -> None:
        super().show_text(text)
        self._mark_passages()

    def _mark_passages(self) -> None:
        text = self.toPlainText()
        violet = QTextCharFormat()
        violet.setForeground(LOOK.colour("secret"))
        violet.setBackground(LOOK.colour("secret_tint"))
        marks = []
        for passage in passages_in(text)[:200]:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._cursor_over(text, passage.start, passage.end)
            mark.format = violet
            marks.append(mark)
        self.setExtraSelections(marks)
        reveals = self._passage_at_cursor(text) is not None
        self.secret_button.setText(tr("Reveal") if reveals else tr("Make secret"))
        set_icon(self.secret_button, "eye" if reveals else "eye-off", "secret")

    def _passage_at_cursor(self, text: str) -> int | None:
        start, end = self._selection(text)
        for number, passage in enumerate(passages_in(text)):
            if passage.start <= start and end <= passage.end:
                is_at_an_edge = start == end and start in (passage.start, passage.end)
                return None if is_at_an_edge else number
        return None

    def _toggle_secret(self) -> None:
        self.end_burst()
        text = self.toPlainText()
        number = self._passage_at_cursor(text)
        if number is None:
            start, end = self._words_to_hide(text)
            words = made_secret(text[start:end])
        else:
            start, end, words = passages_in(text)[number]
        cursor = self._cursor_over(text, start, end)
        cursor.insertText(words)
        if start == end:
            cursor.movePosition(QTextCursor.MoveOperation.Left, n=len(words) // 2)
        self.setTextCursor(cursor)
        self.setFocus()
        self._mark_passages()
        self.end_burst()

    def end_burst(self) -> None:
        """Saves what has been typed. Whatever follows is another undo step."""
        if self._debouncer:
            self._debouncer.flush()
        self.burst += 1

    def selection(self) -> tuple[str, int, int]:
        """The text, and where in it the selection starts and ends."""
        text = self.toPlainText()
        return text, *self._selection(text)

    def apply(self, edit: Replacement) -> None:
        """As if it had been typed."""
        text = self.toPlainText()
        self._cursor_over(text, edit.start, edit.end).insertText(edit.words)
        start, end = edit.selected
        cursor = self._cursor_over(edit.applied_to(text), edit.start + start, edit.start + end)
        self.setTextCursor(cursor)

    def _words_to_hide(self, text: str) -> tuple[int, int]:
        """The selection or else the cursor's line, with all of any passage that it touches."""
        start, end = self._selection(text)
        if start == end:
            start = text.rfind("\n", 0, start) + 1
            end = start + len(text[start:].partition("\n")[0])
        for passage in passages_in(text):
            if passage.start < end and start < passage.end:
                start = min(start, passage.start)
                end = max(end, passage.end)
        words = text[start:end]
        if words.strip():
            start += len(words) - len(words.lstrip())
            end -= len(words) - len(words.rstrip())
        return start, end

    def _selection(self, text: str) -> tuple[int, int]:
        cursor = self.textCursor()
        return _from_qt(text, cursor.selectionStart()), _from_qt(text, cursor.selectionEnd())

    def _cursor_over(self, text: str, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(_to_qt(text, start))
        cursor.setPosition(_to_qt(text, end), QTextCursor.MoveMode.KeepAnchor)
        return cursor


def _to_qt(text: str, place: int) -> int:
    """Qt counts in UTF-16, where an emoji takes two places."""
    return len(text[:place].encode("utf-16-le", "replace")) // 2


def _from_qt(text: str, position: int) -> int:
    return len(text.encode("utf-16-le", "replace")[: 2 * position].decode("utf-16-le", "ignore"))
