"""Dice, cards and portraits, drawn as shapes."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from frontier_desk.tabletop.dice import cards
from frontier_desk.tabletop.dice.throws import Die
from frontier_desk.ui.look import LOOK, provide_for

CENTRED = Qt.AlignmentFlag.AlignCenter
_CORNERS = {4: 3, 8: 4, 10: 5, 12: 5, 20: 6}


def _polygon(area: QRectF, corners: int) -> QPolygonF:
    radius, centre = area.width() * (0.62 if corners == 3 else 0.53), area.center()
    drop = {3: 0.14, 5: 0.04}.get(corners, 0) * area.height()
    angles = (2 * pi * corner / corners - pi / 2 for corner in range(corners))
    return QPolygonF([centre + QPointF(radius * cos(a), radius * sin(a) + drop) for a in angles])


def draw_die(painter: QPainter, area: QRectF, die: Die) -> None:
    """A die that counts is filled dark; a dropped one is struck through."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(LOOK.colour("fill" if die.counts else "rule"))
    if corners := _CORNERS.get(die.sides):
        painter.drawPolygon(_polygon(area, corners))
    else:
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 4, 4)
    painter.setPen(QColor("white") if die.counts else LOOK.colour("ink"))
    painter.setFont(LOOK.font("display", 13 if die.face < 100 else 10))
    painter.drawText(area.translated(0, 3 if corners == 3 else 1), CENTRED, str(die.face))
    if die.dropped:
        painter.drawLine(area.bottomLeft() + QPointF(3, -3), area.topRight() + QPointF(-3, 3))


def _suit(suit: str) -> QPainterPath:
    """In a square from −1 to 1."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit in ("H", "S"):
        down = 1 if suit == "H" else -0.85
        lift = 0 if suit == "H" else -0.15
        path.moveTo(0, down + lift)
        path.cubicTo(-1.7, -0.25 * down + lift, -0.5, -1.4 * down + lift, 0, -0.45 * down + lift)
        path.cubicTo(0.5, -1.4 * down + lift, 1.7, -0.25 * down + lift, 0, down + lift)
    elif suit == "C":
        for x, y in ((0, -0.55), (-0.5, 0.2), (0.5, 0.2)):
            path.addEllipse(QPointF(x, y), 0.45, 0.45)
    else:
        points = 4 if suit == "D" else 10
        reach = (1, 0.75) if suit == "D" else (1, 0.42)
        angles = [2 * pi * point / points - pi / 2 for point in range(points)]
        path.addPolygon(
            QPolygonF([QPointF(cos(a), sin(a)) * reach[n % 2] for n, a in enumerate(angles)])
        )
    if suit in ("S", "C"):
        stem = QPainterPath()
        stem.addPolygon(QPolygonF([QPointF(0, -0.3), QPointF(0.3, 1), QPointF(-0.3, 1)]))
        return path.united(stem)
    return path


def draw_card(painter: QPainter, area: QRectF, card: cards.Card, dimmed: bool = False) -> None:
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


def initials(name: str) -> str:
    parts = [word[0] for word in name.split() if word[0].isalpha()]
    return provide_for("".join(parts[:1] + parts[1:][-1:]).upper()) or "?"


def draw_badge(
    painter: QPainter, area: QRectF, radius: float, text: str, picture: QPixmap | None
) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(area, radius, radius)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    if picture:
        painter.setClipPath(outline)
        painter.drawPixmap(area.toRect(), picture)
    else:
        painter.fillPath(outline, QColor("#5d4b39"))
        painter.setPen(LOOK.colour("rail_ink"))
        painter.setFont(LOOK.font("display", round(area.height() * 0.38 / LOOK.scale)))
        painter.drawText(area, CENTRED, text)
    painter.restore()
