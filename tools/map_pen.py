"""The strokes that the sample maps are drawn with, on a sheet of 1000 by 450 units."""

import io
from itertools import pairwise
from math import cos, pi, sin
from random import Random

from PIL import Image
from PySide6.QtCore import QBuffer, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QPolygonF

WIDTH = 1000
HEIGHT = 450
INK = "#5c4730"
ROOF = "#c4a675"
ROAD = "#d7c08e"
WATER = "#8fb0b8"
GREEN = "#a9b27c"
STONE = "#b9a88c"
_PAPER = "#ecdcb6"
_SCALE = 1.8


def curve(points):
    """A smooth line that starts and ends at the first and last points, and bends near the rest."""
    spots = [QPointF(*point) for point in points]
    path = QPainterPath(spots[0])
    for spot, following in pairwise(spots[1:]):
        path.quadTo(spot, (spot + following) / 2)
    path.lineTo(spots[-1])
    return path


def _along(path, spacing):
    """Points on a path, each with the unit vector to its left."""
    for step in range(int(path.length() / spacing) + 1):
        share = path.percentAtLength(step * spacing)
        angle = path.angleAtPercent(share) * pi / 180
        yield path.pointAtPercent(share), QPointF(-sin(angle), -cos(angle))


class MapPen:
    """Its chance is seeded, so a map comes out the same each time."""

    def __init__(self):
        self.random = Random(1875)
        self.image = QImage(int(WIDTH * _SCALE), int(HEIGHT * _SCALE), QImage.Format.Format_RGB32)
        self.image.fill(QColor(_PAPER))
        self.painter = QPainter(self.image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.scale(_SCALE, _SCALE)
        for x, y in self._scattered((0, 0, WIDTH, HEIGHT), 170):
            self._use("#c9b385", 0.8)
            for lean in (-2.5, 0, 2.5):
                self.painter.drawLine(QLineF(x + lean / 2, y, x + lean * 1.3, y - 4))

    def _scattered(self, area, count):
        left, top, width, height = area
        for _ in range(count):
            yield left + self.random.random() * width, top + self.random.random() * height

    def _use(self, colour, width=1.0, fill=None, dashed=False):
        pen = QPen(QColor(colour), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if dashed:
            pen.setDashPattern([4, 3])
        self.painter.setPen(pen)
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)

    def line(self, points, colour=INK, width=1.0, dashed=False):
        self._use(colour, width, dashed=dashed)
        self.painter.drawPath(curve(points))

    def road(self, points, width):
        self.line(points, ROAD, width)
        ruts = list(_along(curve(points), 6))
        self._use("#c2a870", 0.9, dashed=True)
        for side in (-1, 1):
            self.painter.drawPolyline([spot + left * side * width / 7 for spot, left in ruts])

    def river(self, points, width, colour=WATER):
        self.line(points, "#8c8466", width + 2)
        self.line(points, colour, width)
        self.line(points, _PAPER, 0.8, dashed=True)

    def railway(self, points, colour=INK):
        sleepers = list(_along(curve(points), 8))
        self._use(colour, 1.4)
        for spot, left in sleepers:
            self.painter.drawLine(spot + left * 6, spot - left * 6)
        self._use(colour, 1.1)
        for side in (-3, 3):
            self.painter.drawPolyline([spot + left * side for spot, left in sleepers])

    def cliff(self, points):
        """The ground falls away to the left of the line."""
        self.line(points, "#8a6c48", 1.5)
        self._use("#a3845a", 0.9)
        for spot, left in _along(curve(points), 4.5):
            self.painter.drawLine(spot, spot + left * self.random.uniform(6, 17))

    def plot(self, area, fill, edge=INK, width=1.0, dashed=False):
        self._use(edge, width, fill, dashed)
        self.painter.drawRect(QRectF(*area))

    def fence(self, area):
        self.plot(area, "#e2cfa2", width=1.4, dashed=True)

    def house(self, area, roof=ROOF):
        """Seen from above, with its ridge along its longer side."""
        outline = QRectF(*area)
        self.painter.fillRect(outline.translated(3, 3), QColor("#bfa878"))
        self.plot(area, roof)
        shaded = outline.adjusted(0, outline.height() / 2, 0, 0)
        if outline.height() > outline.width():
            shaded = outline.adjusted(outline.width() / 2, 0, 0, 0)
        self._use(INK, 0.7, QColor(roof).darker(113))
        self.painter.drawRect(shaded)

    def row(self, left, right, front, facing):
        """Houses along a street. `facing` is 1 if the street is below them, and -1 if above."""
        while right - left > 26:
            width = min(self.random.uniform(30, 54), right - left)
            depth = self.random.uniform(42, 68)
            self.house((left, front - depth if facing > 0 else front, width, depth))
            left += width + self.random.uniform(6, 12)

    def disc(self, centre, radius, fill, width=1.0):
        self._use(INK, width, fill)
        self.painter.drawEllipse(QPointF(*centre), radius, radius)

    def trees(self, area, count):
        for x, y in self._scattered(area, count):
            radius = self.random.uniform(6, 10)
            self._use("#6f7a4c", 0.9, GREEN)
            self.painter.drawEllipse(QPointF(x, y), radius, radius)
            self.painter.drawArc(QRectF(x - radius / 2, y - radius / 2, radius, radius), 3600, 2400)

    def rocks(self, area, count):
        self._use("#8a7554", 0.9, STONE)
        for x, y in self._scattered(area, count):
            corners = []
            for turn in range(6):
                reach = self.random.uniform(3, 8)
                corners.append(QPointF(x + reach * cos(turn), y + reach * sin(turn)))
            self.painter.drawPolygon(QPolygonF(corners))

    def graves(self, area):
        self.fence(area)
        left, top, width, height = area
        self._use(INK, 1.1)
        for x in range(left + 12, left + width - 6, 16):
            for y in range(top + 9, top + height - 12, 18):
                self.painter.drawLines(
                    [QLineF(x, y, x, y + 10), QLineF(x - 3, y + 3, x + 3, y + 3)]
                )

    def words(self, centre, text, size=12, turned=0):
        font = QFont("Source Serif 4")
        font.setPixelSize(size)
        font.setItalic(True)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.5)
        self.painter.save()
        self.painter.translate(*centre)
        self.painter.rotate(turned)
        self.painter.setFont(font)
        self._use(INK)
        self.painter.drawText(QRectF(-200, -20, 400, 40), Qt.AlignmentFlag.AlignCenter, text)
        self.painter.restore()

    def compass(self, centre):
        middle = QPointF(*centre)
        self.disc(centre, 14, _PAPER, 0.8)
        for quarter in range(4):
            tip = QPointF(sin(quarter * pi / 2), -cos(quarter * pi / 2))
            for side, fill in ((1, INK), (-1, _PAPER)):
                shoulder = tip * 4 + QPointF(tip.y(), -tip.x()) * 4 * side
                self._use(INK, 0.7, fill)
                self.painter.drawPolygon([middle, middle + tip * 24, middle + shoulder])
        self.words((centre[0] + 1, centre[1] - 33), "N", 13)

    def finish(self):
        """The bytes of a PNG in few colours."""
        self.plot((5, 5, WIDTH - 10, HEIGHT - 10), None, width=1.6)
        self.plot((9, 9, WIDTH - 18, HEIGHT - 18), None, width=0.6)
        self.painter.end()
        buffer = QBuffer()
        self.image.save(buffer, "PNG")
        picture = Image.open(io.BytesIO(buffer.data().data())).convert("RGB")
        small = picture.quantize(96, Image.Quantize.FASTOCTREE)
        small.info = {}
        data = io.BytesIO()
        small.save(data, "PNG", optimize=True)
        return data.getvalue()
