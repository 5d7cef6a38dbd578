"""What every kind of slide does. A new kind is a subclass, and a `Showing` that makes it."""

from PySide6.QtCore import QSizeF

from frontier_desk.exchange.prose.tree import Prose
from frontier_desk.ui.players.canvas import Canvas


class Slide:
    """One screenful for the players, complete and ready to draw. Equal slides look the same."""

    def name(self) -> str:
        """What the GM's window calls it."""
        raise NotImplementedError

    def words(self) -> list[str]:
        """Every word that `draw` draws, for a screen reader."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Paints it on the dark ground."""
        raise NotImplementedError

    def close_up_length(self, window: QSizeF) -> float:
        """How many screenfuls it takes when it is enlarged for reading. 0 if it never is."""
        return 0

    def draw_close_up(self, canvas: Canvas, passed: float) -> None:
        """Paints it enlarged, with so many screenfuls above the window."""
        raise NotImplementedError

    def text(self) -> Prose:
        """A text that scrolls, below the heading."""
        return ()

    def read_picture(self, hash: str) -> bytes | None:
        """One of the pictures in its `text`."""
        return None

    def text_start(self) -> float:
        """The share of the width that lies to the left of the text."""
        return 0
