"""Draws the nodes and ties of Who knows whom, in the view's pixels."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QPixmap, QPolygonF

from frontier_desk.desk.places.graph import Node, Tie
from frontier_desk.ui.icons import VISIBILITY_ICONS, draw_icon
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.drawing.shapes import draw_badge

BADGE = 40
"""Its side at full size."""
_WIDEST_NAME = 104
_WIDEST_WORD = 80
_MARGIN = 6
_SMALLEST_FACE = 24
_PORTRAITS_A_FRAME = 4
_ICONS = {"faction": "flag", "place": "map-pin"}


class Stroke(NamedTuple):
    """A tie as it is drawn."""

    tie: Tie
    line: QLineF


class GraphPainter:
    """Keeps a picture of each badge and name, which are drawn again for every frame."""

    def __init__(self, portrait: Callable[[str, int], QPixmap | None]) -> None:
        self._portrait = portrait
        self._badges: dict[tuple[Node, int, float], QPixmap] = {}
        self._labels: dict[tuple[str, str, bool, float], QPixmap] = {}

        self._faces: dict[str, QPixmap | None] = {}
        self._wanted: dict[str, None] = {}

    def load_portraits(self) -> bool:
        """A few of those that the last frame lacked. Says whether there were any."""
        hashes = list(self._wanted)[:_PORTRAITS_A_FRAME]
        self._wanted.clear()
        for hash in hashes:
            self._faces[hash] = self._portrait(hash, LOOK.px(BADGE))
        return bool(hashes)

    def forget(self) -> None:
        """Frees the pictures."""
        self._badges.clear()
        self._labels.clear()
        self._faces.clear()

    def draw_node(self, painter: QPainter, node: Node, point: QPointF, side: int) -> None:
        """Its badge alone. One that is too small for a face is only a colour."""
        if side < _SMALLEST_FACE:
            node = Node(id="", name="", kind=node.kind, visibility=node.visibility)
        elif node.face and node.face not in self._faces:
            self._wanted[node.face] = None
            node = node.but(face="")
        key = node, side, painter.device().devicePixelRatio()
        if key not in self._badges:
            self._badges[key] = self._badge(*key)
        reach = side // 2 + _MARGIN
        painter.drawPixmap(round(point.x()) - reach, round(point.y()) - reach, self._badges[key])

    def draw_name(self, painter: QPainter, node: Node, point: QPointF, side: int) -> None:
        """Under its badge."""
        corner = self.name_area(painter, node, side).topLeft() + point
        painter.drawPixmap(corner.toPoint(), self._name(painter, node))

    def name_area(self, painter: QPainter, node: Node, side: int) -> QRectF:
        """Measured from the middle of its badge."""
        size = self._name(painter, node).deviceIndependentSize()
        return QRectF(QPointF(-size.width() / 2, side / 2 + 2), size)

    def _name(self, painter: QPainter, node: Node) -> QPixmap:
        colour = "secret" if node.visibility == "secret" else "ink"
        return self._label(painter, node.name, colour, is_name=True)

    def draw_word(self, painter: QPainter, stroke: Stroke) -> QRectF:
        """A relation's word, halfway along its line. Gives the area that it took."""
        relation = stroke.tie.relation
        assert relation
        colour = "secret" if relation.secret else "quiet"
        label = self._label(painter, relation.word, colour, is_name=False)
        area = QRectF(QPointF(), label.deviceIndependentSize())
        area.moveCenter(stroke.line.pointAt(0.43))
        painter.drawPixmap(area.topLeft().toPoint(), label)
        return area

    def _badge(self, node: Node, side: int, ratio: float) -> QPixmap:
        picture = _blank(side + 2 * _MARGIN, side + 2 * _MARGIN, ratio)
        area = QRectF(_MARGIN, _MARGIN, side, side)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if node.is_character:
                ground = LOOK.colour("posse_fill") if node.kind == "pc" else None
                draw_badge(painter, area, side / 5, self._faces.get(node.face), ground)
            else:
                _draw_page_mark(painter, area, node)
            if node.is_dead:
                painter.setPen(QPen(LOOK.colour("paper"), side / 12))
                painter.drawLine(area.bottomLeft(), area.topRight())
            if node.visibility != "known":
                _draw_eye(painter, area, node)
        return picture

    def _label(self, painter: QPainter, text: str, colour: str, *, is_name: bool) -> QPixmap:
        ratio = painter.device().devicePixelRatio()
        key = text, colour, is_name, ratio
        if key not in self._labels:
            self._labels[key] = _label(text, colour, ratio, is_name=is_name)
        return self._labels[key]


def _blank(width: int, height: int, ratio: float) -> QPixmap:
    picture = QPixmap(ceil(width * ratio), ceil(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def _label(text: str, colour: str, ratio: float, *, is_name: bool) -> QPixmap:
    font = LOOK.font("strong", 12) if is_name else LOOK.font("note")
    metrics = QFontMetrics(font)
    lines = _lines(text, metrics, LOOK.px(_WIDEST_NAME if is_name else _WIDEST_WORD))
    width = max(map(metrics.horizontalAdvance, lines)) + 6
    area = QRectF(0, 0, width, len(lines) * metrics.lineSpacing() + 1)
    picture = _blank(round(area.width()), round(area.height()), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(LOOK.colour("card"))
        painter.drawRoundedRect(area, 5, 5)
        painter.setPen(LOOK.colour(colour))
        painter.setFont(font)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, "\n".join(lines))
    return picture


def _lines(text: str, metrics: QFontMetrics, width: int) -> list[str]:
    """One or two."""
    words = provide_for(text[:100]).split()
    count = len(words)
    while count > 1 and metrics.horizontalAdvance(" ".join(words[:count])) > width:
        count -= 1
    lines = [" ".join(words[:count])]
    if words[count:]:
        lines.append(" ".join(words[count:]))
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width + 2) for line in lines]


def _draw_page_mark(painter: QPainter, area: QRectF, node: Node) -> None:
    """A faction is a filled disc and a place a ring."""
    is_faction = node.kind == "faction"
    painter.setPen(QPen(LOOK.colour("fill" if is_faction else "edge"), 1.5))
    painter.setBrush(LOOK.colour("fill" if is_faction else "tint"))
    painter.drawEllipse(area)
    painter.setPen(QColor("white") if is_faction else LOOK.colour("ink"))
    inset = area.width() / 4
    draw_icon(painter, area.adjusted(inset, inset, -inset, -inset), _ICONS[node.kind])


def _draw_eye(painter: QPainter, badge: QRectF, node: Node) -> None:
    side = badge.width() * 0.45
    area = QRectF(0, 0, side, side)
    area.moveTopLeft(badge.topLeft() - QPointF(side, side) / 4)
    painter.setPen(QPen(LOOK.colour("secret" if node.visibility == "secret" else "quiet"), 1))
    painter.setBrush(LOOK.colour("card"))
    painter.drawEllipse(area)
    inset = side / 7
    eye = area.adjusted(inset, inset, -inset, -inset)
    draw_icon(painter, eye, VISIBILITY_ICONS[node.visibility])


def draw_lines(
    painter: QPainter, strokes: Sequence[Stroke], *, strong: bool = False, faint: bool = False
) -> None:
    """Belonging is a faint line, a relation a dark one, and a secret relation is dashed."""
    belonging = []
    open_relations = []
    secrets = []
    for tie, line in strokes:
        if tie.relation is None:
            belonging.append(line)
        elif tie.relation.secret:
            secrets.append(line)
        else:
            open_relations.append(line)
    width = 2 if strong else 0
    painter.setPen(QPen(LOOK.colour("edge" if strong else "rule"), width))
    painter.drawLines(belonging)
    usual = "rule" if faint else "quiet"
    painter.setPen(QPen(LOOK.colour("accent" if strong else usual), width))
    painter.drawLines(open_relations)
    painter.setPen(QPen(LOOK.colour("secret"), width, Qt.PenStyle.DashLine))
    painter.drawLines(secrets)


def draw_arrowhead(painter: QPainter, line: QLineF, colour: str) -> None:
    """At the end of the line."""
    if not line.length():
        return
    along = (line.p2() - line.p1()) / line.length()
    tip = line.p2()
    back = tip - along * 9
    aside = QPointF(along.y(), -along.x()) * 4
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(LOOK.colour(colour))
    painter.drawPolygon(QPolygonF([tip, back + aside, back - aside]))


def draw_knob(painter: QPainter, point: QPointF, radius: float) -> None:
    """The handle that a new relation is drawn from."""
    painter.setPen(QPen(LOOK.colour("card"), 1.5))
    painter.setBrush(LOOK.colour("fill"))
    painter.drawEllipse(point, radius, radius)
    painter.setPen(QPen(QColor("white"), 1.6))
    for arm in (QPointF(radius / 2, 0), QPointF(0, radius / 2)):
        painter.drawLine(point - arm, point + arm)
