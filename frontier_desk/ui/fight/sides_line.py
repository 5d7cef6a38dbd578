"""The line over the action bar: each side with how many stand, and the distance between them."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from frontier_desk.tabletop.fight import sections
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.dialogs.chooser import draw_elided
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.editors.chips import ChipLine
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import row
from frontier_desk.ui.widgets.drawing.shapes import draw_side_mark

_MARK_WIDTH = 14


class SideLabel(QWidget):
    """Words in a side's colour, after its shape."""

    def __init__(self, side: Side) -> None:
        super().__init__()
        self._side: Side = side
        self._brief = ""

    def set_words(self, text: str, brief: str) -> None:
        """`brief` is shown where the text does not fit."""
        self._brief = brief
        if text != self.accessibleName():
            self.setAccessibleName(provide_for(text))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        width = QFontMetrics(LOOK.font("strong")).horizontalAdvance(self.accessibleName())
        return QSize(width + LOOK.px(_MARK_WIDTH) + 2, LOOK.px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        draw_side_mark(painter, QPointF(LOOK.px(5), self.height() / 2), self._side)
        area = self.rect().adjusted(LOOK.px(_MARK_WIDTH), 0, 0, 0)
        painter.setFont(LOOK.font("strong"))
        painter.setPen(LOOK.colour(self._side))
        fits = self.width() >= self.sizeHint().width()
        draw_elided(painter, area, self.accessibleName() if fits else self._brief)


class SidesLine(QWidget):
    def __init__(self, perform: Perform) -> None:
        super().__init__()
        sides: list[Side] = ["posse", "opposition"]
        self._labels = {side: SideLabel(side) for side in sides}
        self._chips = {side: ChipLine(perform) for side in sides}
        self._distance = ChipLine(perform)
        for line in (*self._chips.values(), self._distance):
            line.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        left = (self._labels["posse"], self._chips["posse"])
        right = (self._chips["opposition"], self._labels["opposition"])
        row(*left, None, self._distance, None, *right, on=self)

    def display(self, scene: AnyFightScene) -> None:
        board = game_of(scene).board
        for side, label in self._labels.items():
            standing, count = sections.side_tally(scene, side)
            brief = f"{standing}/{count} · {render(scene.side_name(side))}"
            label.set_words(render(sections.side_summary(scene, side)), brief)
            self._chips[side].display(sections.side_chip(board, scene, side))
        self._distance.display(sections.distance_chip(board, scene))
