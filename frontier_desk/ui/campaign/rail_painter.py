"""Draws a line of the rail."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.ui.campaign.rail_items import Line, PageItem, line_of
from frontier_desk.ui.dialogs.chooser import Index, ListModel, draw_elided
from frontier_desk.ui.icons import VISIBILITY_ICONS, draw_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.drawing.shapes import draw_badge

_DEEPEST = 5
_ROOM_FOR_TWO_LINES = 28
_BLOOD = QColor("#b3261e")
_DEGREES: dict[Injury, int] = {"hurt": 120, "badly-hurt": 240, "down": 360}


class LinePainter(QStyledItemDelegate):
    """A heading, or a face or an icon with its words and an eye for what players do not know."""

    def __init__(self, session: Session, model: ListModel) -> None:
        super().__init__(model)
        self._session = session
        self._model = model
        self._drawn: dict[int, tuple[Line, bool]] = {}

    def _look_of(self, item: Line | Summary | PageItem) -> tuple[Line, bool]:
        """Its line, and whether that is the page that is open."""
        line = line_of(self._session, item)
        return line, line.place == self._session.route

    def update_changed(self, view: QTableView) -> None:
        """Has only those rows in view painted again that would now look different."""
        first = max(0, view.rowAt(0))
        for row in range(first, len(self._model.items)):
            if view.rowViewportPosition(row) > view.height():
                break
            item = self._model.items[row]
            if not isinstance(item, str) and self._look_of(item) != self._drawn.get(row):
                view.update(self._model.index(row, 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._model.items[index.row()]
        area = option.rect.adjusted(0, 1, 0, -1)
        if isinstance(item, str):
            _draw_heading(painter, area, item)
            return
        line, is_current = self._look_of(item)
        self._drawn[index.row()] = line, is_current
        area.setLeft(area.left() + LOOK.px(18) * min(line.depth, _DEEPEST))
        has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(LOOK.colour("rail_ink") if has_focus else Qt.PenStyle.NoPen)
        painter.setBrush(LOOK.colour("fill") if is_current else Qt.BrushStyle.NoBrush)
        if line.icon and not is_current and option.state & QStyle.StateFlag.State_Selected:
            painter.setBrush(LOOK.colour("rail_raised"))
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        text = area.adjusted(8, 2, -6, -2)
        if line.face:
            side = LOOK.px(28)
            badge = QRectF(area.x() + 6, area.center().y() - side / 2 + 1, side, side)
            picture = portrait(self._session.desk.attachment, line.face, side)
            draw_badge(painter, badge, side / 2, picture)
            if line.injury != "unhurt":
                _draw_injury(painter, badge, line.injury)
            text.setLeft(text.left() + side + 6)
        if line.icon:
            side = LOOK.px(15)
            place = QRectF(text.left(), area.center().y() - side / 2 + 1, side, side)
            painter.setPen(_ink(line, is_current, "rail_quiet"))
            draw_icon(painter, place, line.icon)
            text.setLeft(text.left() + side + 8)
        if line.visibility != "known":
            side = LOOK.px(16)
            eye = QRectF(text.right() - side, area.center().y() - side / 2, side, side)
            painter.setPen(_ink(line, is_current, "rail_quiet"))
            draw_icon(painter, eye, VISIBILITY_ICONS[line.visibility])
            text.setRight(text.right() - side - 4)
        _draw_words(painter, text, line, is_current)


def _ink(line: Line, is_current: bool, usual: str) -> QColor:
    if is_current:
        return QColor("white")
    if line.visibility == "secret":
        return LOOK.colour("rail_secret")
    return LOOK.colour(usual)


def _draw_injury(painter: QPainter, badge: QRectF, injury: Injury) -> None:
    """A disc at the badge's corner, which fills as the wounds get worse. The dead have a cross."""
    disc = QRectF(0, 0, LOOK.px(14), LOOK.px(14))
    disc.moveBottomRight(badge.bottomRight() + QPointF(3, 2))
    painter.setPen(LOOK.colour("rail"))
    painter.setBrush(LOOK.colour("rail_ink"))
    painter.drawEllipse(disc)
    if injury == "dead":
        cross = disc.adjusted(4, 4, -4, -4)
        painter.setPen(QPen(LOOK.colour("rail"), 2))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_BLOOD)
    painter.drawPie(disc.adjusted(1.5, 1.5, -1.5, -1.5), 16 * 90, -16 * _DEGREES[injury])


def _draw_heading(painter: QPainter, area: QRect, heading: str) -> None:
    painter.setFont(LOOK.font("small", 11))
    painter.setPen(LOOK.colour("rail_quiet"))
    draw_elided(painter, area.adjusted(4, area.height() - LOOK.px(20), 0, 0), heading.upper())


def _draw_words(painter: QPainter, area: QRect, line: Line, is_current: bool) -> None:
    top = QRect(area)
    if line.below and area.height() >= LOOK.px(_ROOM_FOR_TWO_LINES):
        top.setHeight(area.height() * 5 // 9)
    painter.setFont(LOOK.font("strong" if is_current else "plain"))
    painter.setPen(_ink(line, is_current, "rail_ink"))
    draw_elided(painter, top, line.title)
    if top == area:
        return
    painter.setFont(LOOK.font("small", 11))
    painter.setPen(_ink(line, is_current, "rail_quiet"))
    draw_elided(painter, area.adjusted(0, top.height(), 0, 0), line.below)
