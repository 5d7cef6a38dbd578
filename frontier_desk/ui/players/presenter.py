"""Keeps what the GM has sent to the players, and keeps their window up to date with it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QScreen

from frontier_desk.ui.preferences import PlayersWindowPreferences

if TYPE_CHECKING:
    from frontier_desk.desk.players.view import PlayersView
    from frontier_desk.ui.players.showings import Showing
    from frontier_desk.ui.players.slide import Slide
    from frontier_desk.ui.players.window import PlayersWindow

ViewMaker = Callable[[str], "PlayersView | None"]
"""Gives the players' view of a campaign, or None if the campaign is gone."""


class Presenter(QObject):
    """It outlasts the GM's window, so that a change of theme does not end a shared screen."""

    changed = Signal()
    preferences_changed = Signal()

    def __init__(self, preferences: PlayersWindowPreferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.window: PlayersWindow | None = None
        self.showing: Showing
        self.slide: Slide
        """What the players see while their window is open and not blank."""
        self.is_blank = False
        self.being_written = ""
        """A page that the GM is writing in. Players go on seeing it as it was."""
        self._campaign_id = ""

    def serve(self, view_of: ViewMaker, gm_screen: Callable[[], QScreen]) -> None:
        """Takes its values from a new GM's window from now on."""
        self._view_of = view_of
        self._gm_screen = gm_screen
        self.being_written = ""
        self.refresh()

    def show(self, campaign_id: str, showing: "Showing") -> None:
        """Opens the players' window if need be. It stays with this campaign until told again."""
        self._campaign_id = campaign_id
        self.showing = showing
        self.is_blank = False
        self.slide = self._present_slide()
        if self.window is None:
            self._open_window()
        self._display()

    def _open_window(self) -> None:
        from frontier_desk.ui.players.window import PlayersWindow

        self.window = PlayersWindow(self.preferences, self._screen_of_gm)
        self.window.closed.connect(self._forget_window)
        self.window.blank_asked.connect(self.toggle_blank)
        self.window.preferences_changed.connect(self.preferences_changed)
        self.window.open()

    def _screen_of_gm(self) -> QScreen:
        return self._gm_screen()

    def showing_in(self, campaign_id: str) -> "Showing | None":
        """What the players have before their eyes, if it is of this campaign."""
        if self.window is None or self.is_blank or campaign_id != self._campaign_id:
            return None
        return self.showing

    def refresh(self) -> None:
        """Follows a change. What may no longer be seen gives way to the title."""
        if self.window is None:
            return
        slide = self._present_slide()
        is_being_written = self.being_written and self.showing.id == self.being_written
        if not (is_being_written and slide.text()):
            self.slide = slide
        self._display()

    def _present_slide(self) -> "Slide":
        from frontier_desk.ui.players.showings import TitleShowing
        from frontier_desk.ui.players.stills import BlankSlide

        view = self._view_of(self._campaign_id)
        if view and (slide := self.showing.slide(view)):
            return slide
        self.showing = TitleShowing()
        return self.showing.slide(view) if view else BlankSlide()

    def toggle_blank(self) -> None:
        """Blacks the window out, or brings back what it showed."""
        self.is_blank = not self.is_blank
        self._display()

    def set_text_size(self, percent: int) -> None:
        """For the players' window alone."""
        self.preferences.text_size = percent
        if self.window:
            self.window.view.set_text_size(percent)
        self.preferences_changed.emit()

    def _display(self) -> None:
        from frontier_desk.ui.players.stills import BlankSlide

        if self.window:
            self.window.view.display(BlankSlide() if self.is_blank else self.slide)
        self.changed.emit()

    def close(self) -> None:
        """Closes the players' window, if it is open."""
        if self.window:
            self.window.close()

    def _forget_window(self) -> None:
        if self.window:
            self.window.deleteLater()
        self.window = None
        self.changed.emit()
