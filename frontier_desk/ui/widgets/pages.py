"""What the pages in the middle of the window share."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, frame, row, scrolling
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.inputs import TextEditor


class Page(QWidget):
    """A sheet of paper on the desk. The window calls `refresh` after every change."""

    def __init__(self, session: Session, scrolls: bool = True) -> None:
        super().__init__()
        self.session = session
        paper, body = frame("paper"), QWidget()
        self.content = column(on=body, spacing=6)
        self.content.setContentsMargins(*map(LOOK.px, (20, 12, 20, 16)))
        self.scroller = scrolling(body, tr("Page")) if scrolls else None
        self._paper = column(self.scroller or body, on=paper, spacing=0, margin=1)
        self._paper.setStretch(0, 1)
        column(paper, on=self, margin=12)
        self._wanted = 0
        self._return = QTimer(self, singleShot=True)
        self._return.timeout.connect(self._scroll_as_wanted)

    def pin(self, widget: QWidget, below: bool = False) -> None:
        """Keeps a widget in view above or below what scrolls."""
        holder = column(widget)
        holder.setContentsMargins(*map(LOOK.px, (8, 0, 8, 8) if below else (20, 12, 20, 0)))
        self._paper.insertLayout(-1 if below else 0, holder)

    def return_to(self, y: int) -> None:
        """Scrolls there once the page has been laid out."""
        self._wanted = y
        if y:
            self._return.start(30)

    def _scroll_as_wanted(self) -> None:
        self.scroll_to(self._wanted)

    def refresh(self, notice: Notice) -> None:
        raise NotImplementedError

    def leave_title(self) -> None:
        """Where Enter leads from the title."""
        self.setFocus()

    def scroll_to(self, y: int) -> int:
        """Gives where it was."""
        if self.scroller is None:
            return 0
        bar = self.scroller.verticalScrollBar()
        before = bar.value()
        bar.setValue(y)
        return before


class TitleEditor(TextEditor):
    """A title in display type that shrinks to keep a long one in view."""

    def __init__(self, debouncer: TypingDebouncer, name: str) -> None:
        super().__init__(debouncer)
        self.setProperty("look", "bare")
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setFixedHeight(LOOK.px(40))
        self.setFont(LOOK.font("display", 26))
        self.textChanged.connect(self._fit)

    def _fit(self) -> None:
        natural = QFontMetrics(LOOK.font("display", 26)).horizontalAdvance(self.text()) or 1
        font = LOOK.font("display", max(15, min(26, 26 * (self.width() - 14) // natural)))
        if font.pixelSize() != self.font().pixelSize():
            self.setFont(font)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class Topper(QWidget):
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = max(self._room, self._title.minimumSizeHint().width() + self._layout.spacing())
        narrow = self.width() < self._tools.sizeHint().width() + room
        self._layout.setDirection(
            QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight
        )
