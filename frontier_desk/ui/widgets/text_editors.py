"""The editors of a line of text and of longer notes, which save after a pause in the typing."""

from functools import partial

from PySide6.QtCore import QEvent, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QPlainTextEdit

from frontier_desk.desk.merging.texts import kept_lines
from frontier_desk.tabletop.fields import Field
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.debouncer import TypingDebouncer


def is_undo(event: QEvent) -> bool:
    """Undo and redo belong to the window, so that there is one history."""
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
        return any(map(event.matches, keys))
    return False


class TextEditor(QLineEdit):
    """With a debouncer, `entered` waits for a pause in the typing."""

    entered = Signal(object)

    def __init__(self, debouncer: TypingDebouncer | None = None) -> None:
        super().__init__()
        self._debouncer = debouncer
        self._stored = ""
        self._typed_over = ""
        self._choices: object = ()
        self.textEdited.connect(self._typed)

    def _typed(self, text: str) -> None:
        provide_for(text)
        if self._debouncer:
            if not self._debouncer.is_typing_in(self):
                self._typed_over = self._stored
            self._debouncer.hold(self, partial(self._save, self._debouncer, text))
        else:
            self._stored = text
            self.entered.emit(text)

    def _save(self, debouncer: TypingDebouncer, typed: str) -> None:
        text = debouncer.text_to_save(self._typed_over, typed, self._stored)
        if text != typed:
            text = text.replace("\n", " / ").removeprefix(" / ")
            caret = self.cursorPosition()
            self.setText(provide_for(text))
            self.setCursorPosition(caret)
        self.entered.emit(text)

    def show_field(self, field: Field) -> None:
        self.show_text(str(field.default or ""))
        if field.choices != self._choices:
            self._choices = field.choices
            self._offer([choice.id for choice in field.choices])

    def _offer(self, texts: list[str]) -> None:
        completer = QCompleter(texts, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.highlighted.connect(self._typed)
        completer.activated.connect(self._typed)
        self.setCompleter(completer)

    def show_text(self, text: str) -> None:
        """Never writes over what the user is typing."""
        changed = text != self._stored
        self._stored = text
        typing = self._debouncer is not None and self._debouncer.is_typing_in(self)
        shown = provide_for(text)
        if not typing and (changed or not self.hasFocus()) and self.text() not in (text, shown):
            self.setText(shown)
            self.setCursorPosition(len(shown) if self.hasFocus() else 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._debouncer:
            self._debouncer.flush()
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        """Leaves Undo and Redo to the window."""
        if is_undo(event):
            return False
        return super().event(event)


class NotesEditor(QPlainTextEdit):
    """Grows with its text, up to `most_lines`."""

    entered = Signal(object)

    def __init__(self, debouncer: TypingDebouncer | None, most_lines: int | None = 24) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._debouncer = debouncer
        self._most_lines = most_lines
        self._wrapped_for = QSize()
        self._stored = ""
        self._typed_over = ""
        self.setFont(LOOK.font("sheet"))
        self.textChanged.connect(self._typed)
        self._fit()

    def _typed(self) -> None:
        text = self.toPlainText()
        provide_for(text)
        if self._debouncer:
            if not self._debouncer.is_typing_in(self):
                self._typed_over = self._stored
            self._debouncer.hold(self, partial(self._save, self._debouncer, text))
        else:
            self.entered.emit(text)
        self._fit()

    def _save(self, debouncer: TypingDebouncer, typed: str) -> None:
        text = debouncer.text_to_save(self._typed_over, typed, self._stored)
        if text != typed:
            self._replace_under_caret(typed, text)
        self.entered.emit(text)

    def _replace_under_caret(self, old: str, new: str) -> None:
        """The caret stays in its line, wherever that has moved to."""
        caret = self.textCursor()
        column = caret.positionInBlock()
        places = kept_lines(old.split("\n"), new.split("\n"))
        line = places.get(caret.blockNumber(), new.count("\n"))
        with QSignalBlocker(self):
            self.setPlainText(provide_for(new))
        block = self.document().findBlockByNumber(line)
        caret = self.textCursor()
        caret.setPosition(block.position() + min(column, block.length() - 1))
        self.setTextCursor(caret)
        self._fit()

    def show_text(self, text: str) -> None:
        """Never writes over what the user is typing."""
        changed = text != self._stored
        self._stored = text
        typing = self._debouncer is not None and self._debouncer.is_typing_in(self)
        shown = provide_for(text)
        is_shown = self.toPlainText() in (text, shown)
        if not typing and (changed or not self.hasFocus()) and not is_shown:
            cursor = self.textCursor().position()
            with QSignalBlocker(self):
                self.setPlainText(shown)
            if self.hasFocus():
                moved = self.textCursor()
                moved.setPosition(min(cursor, self.document().characterCount() - 1))
                self.setTextCursor(moved)
            self._fit()

    def _fit(self) -> None:
        if not self._most_lines:
            return
        metrics = self.fontMetrics()
        room = QRect(0, 0, max(200, self.width() - 24), 0)
        text = self.toPlainText()[:4000] + " "
        line = metrics.lineSpacing() + 1
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + line // 2
        self.setFixedHeight(min(self._most_lines * line, max(2 * line, needed)) + 18)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt wraps anew only if the event tells of a new width, and it leaves some changes out."""
        before, self._wrapped_for = self._wrapped_for, event.size()
        super().resizeEvent(QResizeEvent(event.size(), before))
        self._fit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._debouncer:
            self._debouncer.flush()
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        """Leaves Undo and Redo to the window."""
        if is_undo(event):
            return False
        return super().event(event)
