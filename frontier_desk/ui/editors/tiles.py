"""Numbers in boxes, and a sum written out."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from frontier_desk.tabletop.layout.blocks import Score, Scores, Strip, Sum, Tile
from frontier_desk.tabletop.messages import minus, render, signed
from frontier_desk.ui.editors.cells import EditorContext, Editors, WidgetEditor
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import column, row, spoken, tip
from frontier_desk.ui.widgets.drawing.shapes import CENTRED
from frontier_desk.ui.widgets.words import Words

_TILE_FILLS = {"strong": "fill", "plain": "rule", "quiet": "panel", "warning": "panel"}


def draw_panel(painter: QPainter, area: QRectF, picked_out: bool = False) -> None:
    """The rounded background of a card or a score."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    width = 2 if picked_out else 1
    painter.setPen(QPen(LOOK.colour("accent" if picked_out else "rule"), width))
    painter.setBrush(LOOK.colour("card"))
    painter.drawRoundedRect(area.adjusted(width / 2, width / 2, -width / 2, -width / 2), 5, 5)


class ScoreBox(QWidget):
    """A big number over its name."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._context = context
        self._score = Score("", "")
        self._value = Words("display", 20, centred=True)
        self._name = Words("sheet", 13, centred=True)
        for part in (self._value, self._name):
            part.clicked.connect(self._click)
        column(self._value, self._name, on=self, spacing=0, margin=4)

    def _click(self) -> None:
        if self._score.act:
            self._context.perform(self._score.act, self)

    def display(self, score: Score) -> None:
        same = score == self._score and bool(score.act) == bool(self._score.act)
        self._score = score
        if not same:
            name = render(score.name)
            value = render(score.value)
            self._value.set_words(value)
            self._value.set_use(score.act is not None, score.why)
            self._value.setAccessibleName(f"{name} {value}")
            self._name.set_words(name, tone="quiet")
            self.setToolTip(tip(score.why))

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_panel(QPainter(self), QRectF(self.rect()))


class TileBox(QWidget):
    """One tile of a strip."""

    def __init__(self) -> None:
        super().__init__()
        self._tile = Tile("")

    def display(self, tile: Tile) -> None:
        if tile != self._tile:
            self._tile = tile
            self.setToolTip(tip(tile.why))
            self.setAccessibleName(" ".join(map(render, (tile.top, tile.bottom, tile.why))))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(LOOK.px(20), LOOK.px(34 if self._tile.bottom else 22))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        tile = self._tile
        area = self.rect()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(LOOK.colour("warning") if tile.tone == "warning" else Qt.PenStyle.NoPen)
        painter.setBrush(LOOK.colour(_TILE_FILLS[tile.tone]))
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
        ink = {"quiet": "quiet", "warning": "warning"}.get(tile.tone, "ink")
        painter.setPen(QColor("white") if tile.tone == "strong" else LOOK.colour(ink))
        top = QRect(0, 1, area.width(), area.height() * 5 // 9) if tile.bottom else area
        painter.setFont(LOOK.font("strong", 12))
        painter.drawText(top, CENTRED, provide_for(render(tile.top)))
        painter.setFont(LOOK.font("small", 10))
        bottom = painter.fontMetrics().elidedText(
            render(tile.bottom), Qt.TextElideMode.ElideRight, area.width()
        )
        painter.drawText(area.adjusted(0, top.height() - 3, 0, -1), CENTRED, bottom)


class ScoresEditor(QWidget):
    """In one row, or two on a narrow page."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._rows = [row(spacing=7), row(spacing=7)]
        self._layout = column(*self._rows, on=self, spacing=7)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._across = 0
        self._boxes = Editors[Score](lambda score: WidgetEditor(ScoreBox(context)), self._place)

    def _place(self, place: int, widget: QWidget, score: object = None) -> None:
        line, step = divmod(place, self._across) if self._across else (0, place)
        for each in self._rows:
            each.removeWidget(widget)
        self._rows[min(line, 1)].insertWidget(step, widget, 1)

    def display(self, block: Scores) -> None:
        self._boxes.show(block.boxes)

    def _width_of(self, across: int) -> int:
        widths = self._boxes.least_widths()
        lines = (widths[:across], widths[across:])
        return max(sum(line) + LOOK.px(7) * (len(line) - 1) for line in lines)

    def comfortable_width(self) -> int:
        """The least at which the boxes stay in one row."""
        return self._width_of(len(self._boxes.editors))

    def minimumSizeHint(self) -> QSize:
        half = ceil(len(self._boxes.editors) / 2)
        return QSize(self._width_of(half), self._layout.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.comfortable_width() > self.width()
        across = ceil(len(self._boxes.editors) / 2) if narrow else 0
        if across != self._across:
            self._across = across
            for place, editor in enumerate(self._boxes.editors):
                self._place(place, editor.widget)


class StripEditor(QWidget):
    """Tiles of equal width, in rows."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        self._across = 1
        self._tiles = Editors[Tile](
            lambda tile: WidgetEditor(TileBox()), self._place, lambda tile: self._across
        )

    def _place(self, place: int, widget: QWidget, tile: Tile) -> None:
        self._grid.addWidget(widget, *divmod(place, self._across))
        self._grid.setColumnStretch(place % self._across, 1)

    def display(self, block: Strip) -> None:
        self._across = block.across
        self._tiles.show(block.tiles)


@lru_cache(maxsize=256)
def _line_height(name: str, width: int, scale: float) -> int:
    """Kept for each text size, since one layout of the roller asks a dozen times."""
    metrics = QFontMetrics(LOOK.font("strong"))
    return metrics.boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, name).height() + 5


class SumView(QWidget):
    """Painted as one piece, since the roller redraws it after every edit."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._lines: list[tuple[str, str]] = []
        self._sum: Sum | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def display(self, block: Sum) -> None:
        if block == self._sum:
            return
        self._sum = block
        breakdown = block.breakdown
        lines = []
        for place, part in enumerate(breakdown.parts):
            origin = " †" if part.origin == "default" else ""
            amount = signed(part.amount) if place else minus(part.amount)
            lines.append((provide_for(render(part.name)) + origin, amount))
        lines.append((render(breakdown.name), minus(breakdown.total)))
        names_changed = [name for name, _ in lines] != [name for name, _ in self._lines]
        self._lines = lines
        self.setToolTip(tip(breakdown))
        self.setAccessibleName(" ".join(lines[-1]))
        self.setAccessibleDescription(spoken(breakdown))
        if names_changed:
            self.updateGeometry()
        self.update()

    def _heights(self, width: int) -> list[int]:
        return [_line_height(name, width - LOOK.px(30), LOOK.scale) for name, _ in self._lines]

    def heightForWidth(self, width: int) -> int:
        return sum(self._heights(width))

    def sizeHint(self) -> QSize:
        return QSize(LOOK.px(220), self.heightForWidth(LOOK.px(220)))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        y = 0
        painter.setPen(LOOK.colour("ink"))
        for place, height in enumerate(self._heights(self.width())):
            is_total = place == len(self._lines) - 1
            if is_total:
                painter.fillRect(0, y, self.width(), 1, LOOK.colour("rule"))
            painter.setFont(LOOK.font("strong" if is_total else "plain"))
            name, amount = self._lines[place]
            line = QRect(0, y + 3, self.width(), height)
            painter.drawText(line.adjusted(0, 0, -LOOK.px(30), 0), Qt.TextFlag.TextWordWrap, name)
            painter.drawText(line, Qt.AlignmentFlag.AlignRight, amount)
            y += height
