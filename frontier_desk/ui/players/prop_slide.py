"""A prop on old paper, with nothing around it."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import PropBlock
from frontier_desk.ui.players.canvas import Canvas
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.widgets.drawing.prop_pictures import OLD_PAPER, PropPicture

_MARGIN = 20
_WIDEST_CLOSE_UP = 1.5
"""As a multiple of the window's height."""


@immutable
class PropSlide(Slide):
    """Its sheets lie side by side, whole and as large as the window allows."""

    block: PropBlock

    @cached_property
    def _picture(self) -> PropPicture:
        return PropPicture(self.block)

    def name(self) -> str:
        return self.block.prop.title()

    def words(self) -> list[str]:
        return self.block.prop.words()

    def draw(self, canvas: Canvas) -> None:
        room = canvas.area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        across = self._picture.count
        size = self._picture.size(across).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(QPointF(), size)
        area.moveCenter(room.center())
        self._picture.draw(canvas.painter, area, across, OLD_PAPER)

    def _close_up(self, window: QSizeF) -> QSizeF:
        size = self._picture.size(1)
        return size * (min(window.width(), window.height() * _WIDEST_CLOSE_UP) / size.width())

    def close_up_length(self, window: QSizeF) -> float:
        return self._close_up(window).height() / window.height()

    def draw_close_up(self, canvas: Canvas, passed: float) -> None:
        size = self._close_up(canvas.area.size())
        corner = QPointF((canvas.area.width() - size.width()) / 2, -passed * canvas.area.height())
        self._picture.draw(canvas.painter, QRectF(corner, size), 1, OLD_PAPER)
