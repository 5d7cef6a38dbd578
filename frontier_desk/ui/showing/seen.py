"""The part of the status bar that says what the players see."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, label, named, row

_SCROLL_STEP = 0.8
_WIDEST = 380


class SeenByPlayers(QWidget):
    """With buttons that open the players' window, blank it and scroll a long text in it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._presenter = session.presenter
        self.label = label(face="small")
        self.label.setObjectName("seen")
        self.label.setWordWrap(False)
        self._open = button(tr("Open the players’ window"), session.show_title, "link", "monitor")
        self._blank = button("", self._presenter.toggle_blank, "link")
        self._arrows = [
            self._arrow("chevron-up", tr("Scroll the players’ text back"), -_SCROLL_STEP),
            self._arrow("chevron-down", tr("Scroll the players’ text on"), _SCROLL_STEP),
        ]
        row(self._open, self.label, *self._arrows, self._blank, on=self, spacing=2)
        for each in (self._open, self._blank, *self._arrows):
            each.setFont(LOOK.font("small"))
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Space must stay with the board.
        self._presenter.changed.connect(self.refresh)
        self.refresh()

    def _arrow(self, icon_name: str, name: str, screenfuls: float) -> QPushButton:
        widget = named(button("", partial(self._scroll, screenfuls), "link", icon_name), name)
        widget.setToolTip(name)
        return widget

    def _scroll(self, screenfuls: float) -> None:
        if window := self._presenter.window:
            window.view.scroll_by(screenfuls)

    def refresh(self) -> None:
        """Follows the presenter."""
        window = self._presenter.window
        self._open.setVisible(window is None)
        self.label.setVisible(window is not None)
        self._blank.setVisible(window is not None)
        for arrow in self._arrows:
            arrow.setVisible(window is not None and window.view.can_scroll)
        if window is None:
            return
        seen = tr("Players see: {what}", what=window.view.slide.name())
        metrics = self.label.fontMetrics()
        self.label.setText(metrics.elidedText(seen, Qt.TextElideMode.ElideRight, LOOK.px(_WIDEST)))
        if self._presenter.is_blank:
            self._blank.setText(tr("Bring it back · F7"))
        else:
            self._blank.setText(tr("Blank it · F7"))
