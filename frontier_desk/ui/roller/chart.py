"""The odds of a roll, as bars."""

from collections.abc import Mapping
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.messages import minus, render, tr
from frontier_desk.tabletop.rolls.odds import Odds
from frontier_desk.tabletop.rolls.procedure import Procedure
from frontier_desk.ui.dialogs.chooser import draw_elided
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import tip
from frontier_desk.ui.widgets.drawing.shapes import CENTRED

_MOST_BARS = 30


class Bar(NamedTuple):
    name: str
    chance: float
    good: bool


def percent(chance: float, digits: int = 1) -> str:
    """Never rounds a possible thing to nothing, or an uncertain one to certainty."""
    step = 10**-digits
    if 1e-12 < chance < step / 200:
        return f"<{step:g}%"
    if 1 - step / 200 < chance < 1 - 1e-9:
        return f">{100 - step:g}%"
    return f"{chance:.{digits}%}"


def _bars_up_to(top: int, chart: Mapping[int, float], zero_is_bad: bool) -> list[Bar]:
    """A bar for each value, and a last one for `top` or more."""
    bars = []
    for value in range(min(0, *chart), top):
        is_good = value > 0 or not zero_is_bad
        bars.append(Bar(minus(value), chart.get(value, 0), is_good))
    rest = sum(chance for value, chance in chart.items() if value >= top)
    bars.append(Bar(f"{top}+", rest, good=True))
    return bars


def _banded_bars(chart: Mapping[int, float]) -> list[Bar]:
    """Values share a bar if there are too many. The unlikely ones join the bar at their end."""
    tallest = max(chart.values())
    likely = [value for value, chance in chart.items() if chance > tallest / 200]
    lowest = min(likely)
    spread = max(likely) - lowest
    width = ceil((spread + 1) / _MOST_BARS)
    last = spread // width
    sums = [0.0] * (last + 1)
    for value, chance in chart.items():
        place = (value - lowest) // width
        sums[max(0, min(last, place))] += chance
    return [Bar(minus(lowest + place * width), chance, True) for place, chance in enumerate(sums)]


def _outcome_bars(procedure: Procedure[Any], odds: Odds) -> list[Bar]:
    bars = []
    for word, chance in odds.outcomes.items():
        if chance > 0:
            is_good = word in procedure.good or not procedure.good
            bars.append(Bar(render(procedure.outcomes[word]), chance, is_good))
    return bars


def _bars(procedure: Procedure[Any], odds: Odds) -> list[Bar]:
    """An outcome that is certain needs none."""
    if odds.chart and procedure.chart_top is not None:
        return _bars_up_to(procedure.chart_top, odds.chart, zero_is_bad=bool(procedure.good))
    if odds.chart:
        return _banded_bars(odds.chart)
    if max(odds.outcomes.values()) < 1:
        return _outcome_bars(procedure, odds)
    return []


class Chart(QWidget):
    """Upright bars for a value, or a lying bar for each outcome."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Odds"))
        self.bars: list[Bar] = []
        self._upright = False

    def display(self, procedure: Procedure[Any], odds: Odds | None) -> None:
        bars = _bars(procedure, odds) if odds else []
        upright = bool(odds and odds.chart)
        if bars and (bars, upright) == (self.bars, self._upright):
            return
        self.bars = bars
        self._upright = upright
        self.setFixedHeight(LOOK.px(78 if self._upright else 19 * len(bars)))
        self.setVisible(bool(bars))
        spoken = "\n".join(f"{bar.name}: {percent(bar.chance, 2)}" for bar in bars)
        self.setAccessibleDescription(spoken)
        self.setToolTip(tip(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setFont(LOOK.font("small", 11 if self._upright else 12))
        paint_bar = self._paint_upright if self._upright else self._paint_lying
        for place, bar in enumerate(self.bars):
            paint_bar(painter, place, bar)

    def _paint_upright(self, painter: QPainter, place: int, bar: Bar) -> None:
        step = self.width() / len(self.bars)
        text = LOOK.px(15)
        x = round(place * step)
        floor = self.height() - text
        tallest = max(each.chance for each in self.bars)
        height = max(1, round((floor - text) * bar.chance / tallest))
        width = max(1, round(step) - (4 if step > 20 else 1))
        painter.fillRect(
            x, floor - height, width, height, LOOK.colour("accent" if bar.good else "edge")
        )
        room = LOOK.px(30)
        middle = max(0, min(self.width() - room, x + (width - room) // 2))
        painter.setPen(LOOK.colour("quiet"))
        if step >= LOOK.px(26):
            painter.drawText(
                QRect(middle - 4, floor - height - text, room + 8, text),
                CENTRED,
                percent(bar.chance, 0),
            )
        painter.setPen(LOOK.colour("ink"))
        if place % ceil(LOOK.px(9 + 7 * len(self.bars[-1].name)) / step) == 0:
            painter.drawText(
                QRect(x + (width - room) // 2, floor, room, text),
                CENTRED | Qt.TextFlag.TextDontClip,
                bar.name,
            )

    def _paint_lying(self, painter: QPainter, place: int, bar: Bar) -> None:
        line = QRect(0, place * LOOK.px(19), self.width(), LOOK.px(19))
        figure = LOOK.px(44)
        track = self.width() // 4
        start = self.width() - figure - track
        colour = LOOK.colour("accent" if bar.good else "edge")
        painter.fillRect(
            start, line.y() + 4, max(1, round(track * bar.chance)), line.height() - 8, colour
        )
        painter.setPen(LOOK.colour("ink"))
        draw_elided(painter, line.adjusted(0, 0, start - self.width() - 4, 0), bar.name)
        draw_elided(painter, line, percent(bar.chance), right=True)
