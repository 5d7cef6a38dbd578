"""Dice, cards and portraits, drawn as shapes."""

from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from frontier_desk.tabletop.dice import cards
from frontier_desk.tabletop.dice.throws import Die
from frontier_desk.tabletop.layout.blocks import Mark
from frontier_desk.ui.look import LOOK, Colours

CENTRED = Qt.AlignmentFlag.AlignCenter
_CORNERS = {4: 3, 8: 4, 10: 5, 12: 5, 20: 6}
_STROKES = ((-1, 1, 1, -1), (-1, -1, 1, 1), (0, -1.3, 0, 1.3), (-1.3, 0, 1.3, 0))
_STROKE_COUNTS = {"": 0, "/": 1, "x": 2, "*": 4}


def _polygon(area: QRectF, corners: int) -> QPolygonF:
    drop = {3: 0.14, 5: 0.04}.get(corners, 0) * area.height()
    return _around_the_origin(area.width(), corners).translated(area.center() + QPointF(0, drop))


@lru_cache(maxsize=32)
def _around_the_origin(width: float, corners: int) -> QPolygonF:
    radius = width * (0.62 if corners == 3 else 0.53)
    angles = (2 * pi * corner / corners - pi / 2 for corner in range(corners))
    return QPolygonF([QPointF(cos(angle), sin(angle)) * radius for angle in angles])


def draw_mark(painter: QPainter, centre: QPointF, reach: float, mark: Mark) -> None:
    """The strokes in a wound box, in the painter's pen."""
    for x, y, to_x, to_y in _STROKES[: _STROKE_COUNTS[mark]]:
        painter.drawLine(centre + QPointF(x, y) * reach, centre + QPointF(to_x, to_y) * reach)


def draw_die(painter: QPainter, area: QRectF, die: Die, colours: Colours | None = None) -> None:
    """A die that counts is filled dark; a dropped one is struck through."""
    colours = colours or LOOK.colours
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.fill if die.counts else colours.rule))
    if corners := _CORNERS.get(die.sides):
        painter.drawPolygon(_polygon(area, corners))
    else:
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 4, 4)
    painter.setPen(QColor("white" if die.counts else colours.ink))
    painter.setFont(LOOK.font("display", 13 if die.face < 100 else 10))
    painter.drawText(area.translated(0, 3 if corners == 3 else 1), CENTRED, str(die.face))
    if die.dropped:
        painter.drawLine(area.bottomLeft() + QPointF(3, -3), area.topRight() + QPointF(-3, 3))


def _suit(suit: str) -> QPainterPath:
    """In a square from −1 to 1. A joker has a star."""
    match suit:
        case "H":
            return _heart(tip=1, lift=0)
        case "S":
            return _with_stem(_heart(tip=-0.85, lift=-0.15))
        case "C":
            return _with_stem(_trefoil())
        case "D":
            return _star(points=2, inner=0.75)
    return _star(points=5, inner=0.42)


def _heart(tip: float, lift: float) -> QPainterPath:
    """A negative `tip` points upwards."""
    path = QPainterPath(QPointF(0, tip))
    path.setFillRule(Qt.FillRule.WindingFill)
    path.cubicTo(QPointF(-1.7, -0.25 * tip), QPointF(-0.5, -1.4 * tip), QPointF(0, -0.45 * tip))
    path.cubicTo(QPointF(0.5, -1.4 * tip), QPointF(1.7, -0.25 * tip), QPointF(0, tip))
    return path.translated(0, lift)


def _trefoil() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for x, y in ((0, -0.55), (-0.5, 0.2), (0.5, 0.2)):
        path.addEllipse(QPointF(x, y), 0.45, 0.45)
    return path


def _star(points: int, inner: float) -> QPainterPath:
    outline = QPolygonF()
    for corner in range(2 * points):
        angle = pi * corner / points - pi / 2
        reach = inner if corner % 2 else 1
        outline.append(QPointF(cos(angle), sin(angle)) * reach)
    path = QPainterPath()
    path.addPolygon(outline)
    return path


def _with_stem(path: QPainterPath) -> QPainterPath:
    stem = QPainterPath()
    stem.addPolygon(QPolygonF([QPointF(0, -0.3), QPointF(0.3, 1), QPointF(-0.3, 1)]))
    return path.united(stem)


def draw_card(painter: QPainter, area: QRectF, card: cards.Card, dimmed: bool = False) -> None:
    """A playing card. A dimmed one is faint and struck through."""
    painter.save()
    painter.setOpacity(0.45 if dimmed else 1)
    painter.setPen(LOOK.colour("edge"))
    painter.setBrush(QColor("#fffdf7"))
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
    ink = QColor("#b3261e" if cards.is_red(card) else "#1d1712")
    painter.setPen(QPen(ink, 1.5))
    if dimmed:
        painter.drawLine(area.bottomLeft(), area.topRight())
    painter.setFont(LOOK.font("display", round(area.width() * 0.44 / LOOK.scale)))
    top = QRectF(area.x(), area.y() + 1, area.width(), area.height() * 0.52)
    painter.drawText(top, CENTRED, card if card in cards.JOKERS else card[:-1])
    painter.translate(area.center().x(), area.y() + area.height() * 0.72)
    painter.scale(area.width() * 0.24, area.width() * 0.24)
    painter.fillPath(_suit(cards.suit(card)), ink)
    painter.restore()


def draw_badge(
    painter: QPainter,
    area: QRectF,
    radius: float,
    picture: QPixmap | None,
    ground: QColor | None = None,
) -> None:
    """A portrait, or an emblem on a plain ground."""
    outline = QPainterPath()
    outline.addRoundedRect(area, radius, radius)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    if picture is None or picture.hasAlphaChannel():
        painter.fillPath(outline, ground or QColor("#5d4b39"))
    else:
        painter.setClipPath(outline)
    if picture:
        painter.drawPixmap(area.toRect(), picture)
    painter.restore()


def badge_pixmap(picture: QPixmap | None, side: int) -> QPixmap:
    """The same, for a label or an icon."""
    badge = QPixmap(2 * side, 2 * side)
    badge.setDevicePixelRatio(2)
    badge.fill(Qt.GlobalColor.transparent)
    with QPainter(badge) as painter:
        draw_badge(painter, QRectF(0, 0, side, side), side / 8, picture)
    return badge


def draw_side_mark(painter: QPainter, centre: QPointF, side: str) -> None:
    """A blue disc for the posse and a red diamond for its foes, so that colour is not needed."""
    radius = 3.6 * LOOK.scale
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(LOOK.colour(side))
    painter.translate(centre)
    if side == "posse":
        painter.drawEllipse(QPointF(), radius, radius)
    else:
        painter.rotate(45)
        painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius))
    painter.restore()
