"""Shows one slide, at a scale that follows its size."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.ui.players.canvas import COLOURS, Canvas, Tiles
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.players.stills import BlankSlide
from frontier_desk.ui.widgets.prose_view import ProseView

_WIDTH = 1440
_HEIGHT = 810
"""The size of window at which one unit of a `Canvas` is a pixel."""
_TEXT_SIZE = 36
_SIZE_IN_A_COLUMN = 26
_MARGIN = 32


class SlideView(QWidget):
    """Read-only. Only the wheel does anything, and only to a long text or a prop."""

    def __init__(self, text_size: int = 100) -> None:
        super().__init__()
        self.slide: Slide = BlankSlide()
        self._text_size = text_size
        self._tiles: Tiles = {}
        self.passed: float | None = None
        """How many screenfuls of a close-up are above the window. None while it is whole."""
        self.text = ProseView()
        self.text.setParent(self)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def display(self, slide: Slide) -> None:
        """A text that has only changed stays scrolled to where it was."""
        if slide != self.slide:
            if type(slide) is not type(self.slide) or slide.name() != self.slide.name():
                self.text.verticalScrollBar().setValue(0)
                self.passed = None
            self.slide = slide
            if not self.can_scroll:
                self.passed = None
            self.setAccessibleDescription("\n".join(filter(None, slide.words())))
            self._arrange()

    def set_text_size(self, percent: int) -> None:
        """Enlarges or shrinks everything but pictures and props."""
        self._text_size = percent
        self._arrange()

    @property
    def can_scroll(self) -> bool:
        """Whether `scroll_by` has a text or a prop to move."""
        return bool(self.slide.text()) or self._close_up_length > 1

    @property
    def _close_up_length(self) -> float:
        return self.slide.close_up_length(QSizeF(self.size()))

    def scroll_by(self, screenfuls: float) -> None:
        """Moves a long text on, or back if the number is negative.

        A prop is first enlarged, and is whole again once it is moved back past its top.
        """
        if self._close_up_length > 1:
            self._move_close_up(screenfuls)
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.value() + round(screenfuls * bar.pageStep()))

    def _move_close_up(self, screenfuls: float) -> None:
        if screenfuls < 0 and not self.passed:
            self.passed = None
        elif self.passed is None:
            self.passed = 0
        else:
            self.passed = max(0, min(self._close_up_length - 1, self.passed + screenfuls))
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y() / 120:
            self.scroll_by(-notches / 8)

    @property
    def _scale(self) -> float:
        fitting = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        return max(0.1, fitting * self._text_size / 100)

    def _arrange(self) -> None:
        self.update()
        if not self.slide.text():
            self.text.hide()
            self.text.show_prose((), COLOURS, _TEXT_SIZE)
            return
        scale = self._scale
        top = round((112) * scale)
        margin = round(_MARGIN * scale)
        start = self.slide.text_start()
        left = margin + round(start * self.width())
        width = self.width() - left - margin
        height = self.height() - top - round(28 * scale)
        self.text.setGeometry(left, top, width, height)
        size = round((_SIZE_IN_A_COLUMN if start else _TEXT_SIZE) * scale)
        self.text.show_prose(self.slide.text(), COLOURS, size, self.slide.read_picture)
        self.text.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(COLOURS.paper))
            canvas = Canvas(painter, QRectF(self.rect()), self._scale, self._tiles)
            if self.passed is None:
                self.slide.draw(canvas)
            else:
                self.slide.draw_close_up(canvas, self.passed)
        self._tiles = canvas.tiles
