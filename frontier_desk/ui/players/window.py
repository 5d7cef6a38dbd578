"""The players' window, and which screen it is on."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QMoveEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.keys import BLANK_KEY, is_pressed
from frontier_desk.ui.players.slide_view import SlideView
from frontier_desk.ui.preferences import PlayersWindowPreferences
from frontier_desk.ui.widgets.basics import column

_USUAL_SIZE = QSize(960, 540)
_SETTLING_MS = 1000
"""The system may move the window before it says that a screen is gone."""


class PlayersWindow(QWidget):
    """It has no parent, so that the GM's dialogs do not block it or come up over it."""

    closed = Signal()
    preferences_changed = Signal()
    blank_asked = Signal()

    def __init__(
        self, preferences: PlayersWindowPreferences, gm_screen: Callable[[], QScreen]
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._gm_screen = gm_screen
        self.setWindowTitle(tr("Frontier Desk: players"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 180)
        self.view = SlideView(preferences.text_size)
        column(self.view, on=self)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._remember)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.screenAdded.connect(self._screen_added)
        app.screenRemoved.connect(self._screen_removed)

    def open(self) -> None:
        """Shows it where it was last, but never over the whole of the GM's screen."""
        screen = self._remembered_screen() or self._spare_screen()
        is_apart = screen is not self._gm_screen()
        self._place(screen, full_screen=is_apart and self._preferences.full_screen)

    def move_to(self, screen: QScreen) -> None:
        """It fills any screen but the GM's."""
        self._place(screen, full_screen=screen is not self._gm_screen())
        self._preferences.screen = screen.name()
        self._settling.start()

    def toggle_full_screen(self) -> None:
        """On the screen where it is now."""
        self._remember()
        self._place(self.screen(), full_screen=not self.isFullScreen())
        self._settling.start()

    def _remembered_screen(self) -> QScreen | None:
        for screen in QApplication.screens():
            if screen.name() == self._preferences.screen:
                return screen
        return None

    def _spare_screen(self) -> QScreen:
        for screen in QApplication.screens():
            if screen is not self._gm_screen():
                return screen
        return self._gm_screen()

    def _place(self, screen: QScreen, *, full_screen: bool) -> None:
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(self._place_on(screen))
        if full_screen:
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def _place_on(self, screen: QScreen) -> QRect:
        room = screen.availableGeometry()
        if self._preferences.place:
            place = QRect(*self._preferences.place).translated(screen.geometry().topLeft())
            if room.contains(place):
                return place
        place = QRect(room.topLeft(), _USUAL_SIZE.boundedTo(room.size() / 2))
        place.moveBottomRight(room.adjusted(0, 0, -24, -64).bottomRight())
        return place

    def _remember(self) -> None:
        """While its own screen is unplugged, the GM's does not take that screen's place."""
        if not self.isVisible():
            return
        preferences = self._preferences
        screen = self.screen()
        is_unplugged = preferences.screen and self._remembered_screen() is None
        if not (is_unplugged and screen is self._gm_screen()):
            preferences.screen = screen.name()
            preferences.full_screen = self.isFullScreen()
        if not self.isFullScreen():
            place = self.geometry().translated(-screen.geometry().topLeft())
            preferences.place = (place.x(), place.y(), place.width(), place.height())
        self.preferences_changed.emit()

    def _screen_added(self, screen: QScreen) -> None:
        if not self.isVisible() or screen.name() != self._preferences.screen:
            return
        active = QApplication.activeWindow()
        self.open()
        # The system gives the keyboard to a window that fills a screen, but the GM needs it.
        if active:
            QTimer.singleShot(_SETTLING_MS, active, active.activateWindow)

    def _screen_removed(self, screen: QScreen) -> None:
        self._settling.stop()
        QTimer.singleShot(0, self, self._make_way)

    def _make_way(self) -> None:
        """Either window may have been moved onto the other's screen."""
        if self.isVisible() and self.screen() is self._gm_screen():
            self._place(self._gm_screen(), full_screen=False)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._settling.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settling.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Dragging the window gives it the keyboard, and the GM's key must still work then."""
        if is_pressed(event, BLANK_KEY):
            self.blank_asked.emit()
        elif event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._remember()
        self.hide()
        self.closed.emit()
