"""The title of a page, the bar that holds it, and the headings of sections."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QBoxLayout, QPushButton, QSizePolicy, QWidget

from frontier_desk.ui.icons import size_icon
from frontier_desk.ui.look import LOOK, Face
from frontier_desk.ui.widgets.basics import row
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.text_editors import TextEditor
from frontier_desk.ui.widgets.words import Words


class ShrinkingEditor(TextEditor):
    """A box without a frame, whose type shrinks from `size` to `least` to keep its text in view."""

    def __init__(self, debouncer: TypingDebouncer, face: Face, size: int, least: int) -> None:
        super().__init__(debouncer)
        self._face = face
        self._size = size
        self._least = least
        self.setProperty("look", "bare")
        self.setFont(LOOK.font(face, size))
        self.textChanged.connect(self._fit)

    def _fit(self) -> None:
        natural = QFontMetrics(LOOK.font(self._face, self._size)).horizontalAdvance(self.text())
        fitting = self._size * (self.width() - 14) // (natural or 1)
        font = LOOK.font(self._face, max(self._least, min(self._size, fitting)))
        if font.pixelSize() != self.font().pixelSize():
            self.setFont(font)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class TitleEditor(ShrinkingEditor):
    """A title in display type."""

    def __init__(self, debouncer: TypingDebouncer, name: str) -> None:
        super().__init__(debouncer, "display", size=26, least=15)
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setFixedHeight(LOOK.px(40))
        self._is_being_named = False
        self.textEdited.connect(self._note_naming)

    def _note_naming(self) -> None:
        self._is_being_named = True

    def event(self, event: QEvent) -> bool:
        """Tab after a new title acts as Enter. Or typing on would press a button such as Show."""
        is_tab = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab
        if is_tab and event.type() == QEvent.Type.KeyPress and self._is_being_named:
            enter = QKeyEvent(event.type(), Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self, enter)
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self._is_being_named = False
        super().focusOutEvent(event)

    def start_naming(self) -> None:
        """What is typed next replaces the title."""
        self.setFocus()
        self.selectAll()
        self._is_being_named = True


class TitleBar(QWidget):
    """A title with its tools beside it, or under it on a narrow page."""

    def __init__(self, title: QWidget, tools: QWidget, room: int = 300) -> None:
        super().__init__()
        self._title = title
        self._room = LOOK.px(room)
        self._tools = tools
        self._layout = row(title, tools, on=self, spacing=8)
        self._layout.setStretch(0, 1)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)

    def sizeHint(self) -> QSize:
        """Side by side, however they stand now."""
        width = sum(part.sizeHint().width() for part in (self._title, self._tools))
        return QSize(width + self._layout.spacing(), self._layout.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        width = max(part.minimumSizeHint().width() for part in (self._title, self._tools))
        return QSize(width, self._layout.minimumSize().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        room = max(self._room, self._title.minimumSizeHint().width() + self._layout.spacing())
        narrow = self.width() < self._tools.sizeHint().width() + room
        if narrow:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)


class ButtonBar(TitleBar):
    """Its buttons keep only their icons if their words would leave the title less than `room`."""

    def __init__(self, title: QWidget, buttons: Sequence[QPushButton], room: int = 180) -> None:
        tools = QWidget()
        row(None, *buttons, on=tools)
        self._words = {each: each.text() for each in buttons if each.text()}
        for each, text in self._words.items():
            each.setAccessibleName(text)
            each.setToolTip(each.toolTip() or text)
        self._needed = LOOK.px(room) + tools.sizeHint().width()
        super().__init__(title, tools, room=180)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _arrange(self) -> None:
        for each, text in self._words.items():
            each.setText(text if self.width() >= self._needed else "")
            size_icon(each)
        super()._arrange()


class DoubleRule(QWidget):
    """The two thin lines that run on from a heading."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setPen(QPen(LOOK.colour("rule"), 1))
        for y in (self.height() // 2 - 1, self.height() // 2 + 1):
            painter.drawLine(0, y, self.width(), y)


class Heading(QWidget):
    """A section's title, a rule, and a remark at the far end."""

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self._title = Words("heading")
        self._aside = Words("small")
        row(self._title, DoubleRule(), self._aside, on=self, spacing=9)
        self.set_words(title, "")

    def set_words(self, title: str, aside: str) -> None:
        """The title, and the quiet words at the far end of its rule."""
        self._title.set_words(title)
        self._title.colour = "accent"
        self._aside.set_words(aside, tone="quiet")
        self._aside.setVisible(bool(aside))
