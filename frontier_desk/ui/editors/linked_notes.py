"""Notes with links in them, which complete as they are typed and can be followed."""

import re
from typing import Protocol

from PySide6.QtCore import QEvent, QPoint, QStringListModel, Qt
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QToolTip

from frontier_desk.exchange.prose.editing import Replacement
from frontier_desk.exchange.prose.spellings import WIKI_LINK, wiki_link
from frontier_desk.exchange.prose.tree import Link
from frontier_desk.tabletop.messages import folded
from frontier_desk.ui.editors.marks import LinkMarks, StyleMarks
from frontier_desk.ui.editors.notes import SecretNotesEditor
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.debouncer import TypingDebouncer

_OPEN_LINK = re.compile(r"\[\[([^\[\]]*)$")
_CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
_MOST_OFFERED = 12


class Linker(Protocol):
    """What an editor needs to know of the campaign."""

    def names(self) -> list[str]:
        """Everything that can be linked to."""

    def preview(self, link: Link) -> str:
        """A tooltip's markup."""

    def follow(self, link: Link) -> None:
        """Goes there, or offers to make what is missing."""


class LinkedNotesEditor(SecretNotesEditor):
    """Typing `[[` offers names. A click follows a link, except in the line being written."""

    marks_type = LinkMarks

    def __init__(
        self, debouncer: TypingDebouncer | None, linker: Linker, most_lines: int | None = 24
    ) -> None:
        super().__init__(debouncer, most_lines)
        self._linker = linker
        self._marks = self.marks_type(self)
        self._pressed: Link | None = None
        self._names = QStringListModel(self)
        self.completer = QCompleter(self._names, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated.connect(self._complete)
        self.setMouseTracking(True)

    # Completing

    def _begun(self) -> str | None:
        """What has been typed of a link that is still open at the cursor."""
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        found = _OPEN_LINK.search(cursor.selectedText())
        return found[1] if found else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        assert popup
        if popup.isVisible() and event.key() in _CHOOSING_KEYS:
            popup.hide()
            self._complete(popup.currentIndex().data())
            return
        self.take_key(event)
        if event.text() and event.key() != Qt.Key.Key_Escape:
            self.offer_names()
        else:
            popup.hide()

    def take_key(self, event: QKeyEvent) -> None:
        """Any key that does not choose a name."""
        super().keyPressEvent(event)

    def offer_names(self) -> None:
        """Those that fit the link being typed, if one is."""
        popup = self.completer.popup()
        assert popup
        begun = self._begun()
        names = [] if begun is None else self._matching(folded(begun))
        if not names:
            popup.hide()
            return
        self._names.setStringList(names)
        area = self.cursorRect()
        area.setWidth(LOOK.px(260))
        self.completer.complete(area)
        popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _matching(self, begun: str) -> list[str]:
        found = [name for name in self._linker.names() if begun in folded(name)]
        return sorted(found, key=lambda name: not folded(name).startswith(begun))[:_MOST_OFFERED]

    def _complete(self, name: str) -> None:
        if (begun := self._begun()) is not None:
            text, _, caret = self.selection()
            rest = re.match(r"(?:[^\[\]\n]*\]\])?", text[caret:])
            assert rest
            words = f"{name}]]"
            self.apply(
                Replacement(caret - len(begun), caret + rest.end(), words, (len(words),) * 2)
            )

    # Following

    def _link_at(self, point: QPoint) -> Link | None:
        cursor = self.cursorForPosition(point)
        if abs(self.cursorRect(cursor).center().y() - point.y()) > self.fontMetrics().height():
            return None
        line = cursor.block().text()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        place = len(cursor.selectedText())
        for found in WIKI_LINK.finditer(line):
            if found.start() + 1 < place < found.end() - 1:
                return wiki_link(found)
        return None

    def _link_to_follow(self, event: QMouseEvent) -> Link | None:
        point = event.position().toPoint()
        with_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        line = self.cursorForPosition(point).blockNumber()
        return self._link_at(point) if with_control or self.follows_click_in(line) else None

    def follows_click_in(self, line: int) -> bool:
        """Otherwise the click moves the caret, unless Ctrl is held."""
        return line != self._marks.open_line

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_link = self._link_to_follow(event) is not None
        shape = Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.IBeamCursor
        self.viewport().setCursor(shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self._link_to_follow(event) if is_left else None
        if self._pressed is None:
            super().mousePressEvent(event)
            self._marks.follow_caret()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        link = self._pressed
        self._pressed = None
        if link:
            self._linker.follow(link)
        else:
            super().mouseReleaseEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            link = self._link_at(event.pos())
            QToolTip.showText(event.globalPos(), self._linker.preview(link) if link else "", self)
            return True
        return super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self._marks.follow_caret()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._marks.follow_caret()


class StyledNotesEditor(LinkedNotesEditor):
    """For text that will go on a journal page. It is shown in the styles that it will have."""

    marks_type = StyleMarks
