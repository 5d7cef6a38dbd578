"""The round marks at the end of a picker's row, each of which takes the entry at one level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from frontier_desk.ui.dialogs.chooser import Index, ListModel, OfferPainter
from frontier_desk.ui.look import LOOK

_PITCH = 29


class LevelMark(NamedTuple):
    """It is full if the character has this level."""

    level: int
    label: str
    is_full: bool = False


def mark_areas(row: QRect, count: int) -> list[QRectF]:
    """Where a row's marks are drawn and can be clicked, from left to right."""
    pitch = LOOK.px(_PITCH)
    left = row.right() - LOOK.px(8) - count * pitch
    return [QRectF(left + place * pitch, row.top(), pitch, row.height()) for place in range(count)]


class MarksPainter(OfferPainter):
    """An offer, with the marks that `marks_at` gives for its row."""

    def __init__(self, model: ListModel, marks_at: Callable[[int], Sequence[LevelMark]]) -> None:
        super().__init__(model)
        self._marks_at = marks_at

    def room_at_end(self, index: Index) -> int:
        return len(self._marks_at(index.row())) * LOOK.px(_PITCH) + LOOK.px(8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        ink = LOOK.colour("ink")
        ground = LOOK.colour("card")
        if option.state & QStyle.StateFlag.State_Selected:
            ink = QColor("white")
            ground = LOOK.colour("fill")
        marks = self._marks_at(index.row())
        radius = LOOK.px(_PITCH) * 0.41
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(LOOK.font("bold", 12))
        for mark, area in zip(marks, mark_areas(option.rect, len(marks)), strict=True):
            painter.setPen(QPen(ink, 1.1))
            painter.setBrush(ink if mark.is_full else ground)
            painter.drawEllipse(area.center(), radius, radius)
            painter.setPen(ground if mark.is_full else ink)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, mark.label)
