"""What the pages in the middle of the window share."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, frame, row, scrolling


class PageView(QWidget):
    """A sheet of paper on the desk. The window calls `refresh` after every change."""

    def __init__(self, session: Session, scrolls: bool = True) -> None:
        super().__init__()
        self.session = session
        paper = frame("paper")
        body = QWidget()
        self.content = column(on=body, spacing=6)
        self.content.setContentsMargins(*map(LOOK.px, (20, 12, 20, 16)))
        self.scroller = scrolling(body, tr("Page")) if scrolls else None
        self._paper = column(self.scroller or body, on=paper, spacing=0, margin=1)
        self._paper.setStretch(0, 1)
        self._papers = row(paper, on=self, margin=12)
        self._papers.setStretch(0, 1)
        if self.scroller:
            bar = self.scroller.verticalScrollBar()
            bar.rangeChanged.connect(self._keep_bar, Qt.ConnectionType.QueuedConnection)
        self._wanted = 0
        self._return = QTimer(self, singleShot=True)
        self._return.timeout.connect(self._scroll_as_wanted)

    def _keep_bar(self) -> None:
        """While the scroll bar may come and go, Qt lays the page out at two widths each time."""
        assert self.scroller
        policy = Qt.ScrollBarPolicy.ScrollBarAsNeeded
        if self.scroller.verticalScrollBar().maximum():
            policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        if policy != self.scroller.verticalScrollBarPolicy():
            self.scroller.setVerticalScrollBarPolicy(policy)

    def pin(self, widget: QWidget, below: bool = False) -> None:
        """Keeps a widget in view above or below what scrolls."""
        holder = column(widget)
        if below:
            holder.setContentsMargins(*map(LOOK.px, (8, 0, 8, 8)))
            self._paper.addLayout(holder)
        else:
            holder.setContentsMargins(*map(LOOK.px, (20, 12, 20, 0)))
            self._paper.insertLayout(0, holder)

    def place_beside(self, widget: QWidget) -> None:
        """Puts a second sheet of paper to the right, which shares the width while it is shown."""
        self._papers.addWidget(widget, 1)

    def return_to(self, y: int) -> None:
        """Scrolls there once the page has been laid out."""
        self._wanted = y
        if y:
            self._return.start(30)

    def _scroll_as_wanted(self) -> None:
        self.scroll_to(self._wanted)

    def refresh(self, notice: Notice) -> None:
        """Shows what the session's route leads to, as it stands after this change."""
        raise NotImplementedError

    def chosen(self) -> list[str]:
        """The ids of the characters that a command would be about."""
        return []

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
