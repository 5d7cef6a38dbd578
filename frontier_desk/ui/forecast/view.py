"""A forecast that sharpens while it is looked at."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPainterPath, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.forecasting import wording
from frontier_desk.desk.forecasting.forecaster import Forecaster
from frontier_desk.desk.forecasting.workers import StoredFight
from frontier_desk.tabletop.fight.forecast import Forecast, Risks, fighters_in
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.blocks import Block, Columns, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, joined, render, say
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import column
from frontier_desk.ui.widgets.job_runner import JobRunner

SEED = 0
"""Always the same, so that a change in the figures comes from a change in the fight."""

_WAIT_MS = 250
_REDRAW_SECONDS = 0.5
_FEWEST_SHOWN = 10
_FADED = 0.35


class WinBar(QWidget):
    """The sides' chances as shares of one bar. The gap between them is the chance of neither."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(LOOK.px(26))
        self._shares: dict[Side, float] = {}
        self._captions: dict[Side, str] = {}
        self._is_faded = False

    def clear(self) -> None:
        self._shares = {}
        self.setAccessibleName("")
        self.fade()

    def fade(self) -> None:
        """Until the next `display`."""
        self._is_faded = True
        self.update()

    def display(self, scene: AnyFightScene, forecast: Forecast) -> None:
        self._is_faded = False
        sides: list[Side] = ["posse", "opposition"]
        for side in sides:
            self._shares[side] = forecast.wins(side)
            self._captions[side] = render(wording.wins(scene, forecast, side))
        self.setAccessibleName(", ".join(self._captions.values()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._is_faded:
            painter.setOpacity(_FADED)
        whole = QRectF(self.rect())
        outline = QPainterPath()
        outline.addRoundedRect(whole, 5, 5)
        painter.setClipPath(outline)
        painter.fillRect(whole, QColor("#66584a"))
        if not self._shares:
            return
        left = QRectF(0, 0, whole.width() * self._shares["posse"], whole.height())
        painter.fillRect(left, LOOK.colour("posse_fill"))
        right = QRectF(
            QPointF(whole.width() * (1 - self._shares["opposition"]), 0), whole.bottomRight()
        )
        painter.fillRect(right, LOOK.colour("opposition_fill"))
        painter.setPen(QColor("white"))
        painter.setFont(LOOK.font("strong"))
        inside = whole.adjusted(LOOK.px(8), 0, -LOOK.px(8), 0)
        self._write(painter, inside, f"● {self._captions['posse']}", Qt.AlignmentFlag.AlignLeft)
        self._write(
            painter, inside, f"{self._captions['opposition']} ◆", Qt.AlignmentFlag.AlignRight
        )

    def _write(self, painter: QPainter, area: QRectF, text: str, end: Qt.AlignmentFlag) -> None:
        room = int(area.width() / 2)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        painter.drawText(area, end | Qt.AlignmentFlag.AlignVCenter, text)


class ForecastView(QWidget):
    """It plays only while it is shown, and starts again when the fight changes."""

    changed = Signal()

    def __init__(self, forecaster: Forecaster) -> None:
        super().__init__()
        self.scene: AnyFightScene | None = None
        self.forecast: Forecast | None = None
        """Of `scene` as it is now, once there is one."""
        self._forecaster = forecaster
        self._playing: StoredFight | None = None
        self._drawn_at = 0.0
        self._bar = WinBar()
        self._figures = panel(least_column=220)
        self._remark = panel()
        self._runner = JobRunner(self)
        self._runner.refused.connect(self._show_remark)
        column(self._bar, self._figures, self._remark, on=self, spacing=4)

    def display(self, scene: AnyFightScene) -> None:
        """Figures from earlier in the same fight stay, faded, so that the page keeps still."""
        if self.scene and self.scene.fight.id != scene.fight.id:
            self._bar.clear()
            self._figures.display([])
        self.scene = scene
        if self.isVisible():
            self._start(scene)

    def _start(self, scene: AnyFightScene) -> None:
        stored = StoredFight.of(scene)
        if stored == self._playing:
            return
        self._playing = stored
        self.forecast = None
        self._drawn_at = 0.0
        self._bar.fade()
        self._show_remark(say("Playing the fight out…"))
        job = self._forecaster.forecasting(scene, seed=SEED, so_far=self._show_so_far)
        self._runner.start(job, self._show, _WAIT_MS)
        self.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if self.scene:
            self._start(self.scene)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._runner.busy:
            self._runner.cancel()
            self._playing = None

    def _show_so_far(self, forecast: Forecast) -> None:
        if forecast.fights >= _FEWEST_SHOWN and monotonic() - self._drawn_at > _REDRAW_SECONDS:
            self._show(forecast)

    def _show(self, forecast: Forecast) -> None:
        assert self.scene
        self._drawn_at = monotonic()
        self.forecast = forecast
        self._bar.display(self.scene, forecast)
        self._figures.display(_risks_by_side(self.scene, forecast))
        length = wording.length(self.scene, forecast)
        self._show_remark(joined([length, wording.thrift(self.scene), wording.precision(forecast)]))
        self.changed.emit()

    def _show_remark(self, text: Text) -> None:
        self._remark.display([Remark(text)])


def _risks_by_side(scene: AnyFightScene, forecast: Forecast) -> list[Block]:
    """A group has one line, with the mean of its members' chances."""
    lines: dict[Side, list[list[Name]]] = {"posse": [], "opposition": []}
    for id in fighters_in(scene):
        group = scene.standing_with(id)
        if group[:1] == [id]:
            risks = _mean([forecast.risks(each) for each in group])
            name = Name(scene.group_name(id), note=wording.risks(risks), tone="strong")
            lines[scene.standing[id]].append([name])
    return [Columns([[Lines(own)] for own in lines.values()])]


def _mean(risks: Sequence[Risks]) -> Risks:
    return Risks(*(sum(chances) / len(risks) for chances in zip(*risks, strict=True)))
