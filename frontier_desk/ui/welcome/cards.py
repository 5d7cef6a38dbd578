"""The cards of the first page: a game in its own colour, and a way to begin or go on."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.dice.throws import Die
from frontier_desk.tabletop.game_info import GameInfo, read_game_info
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.ui.dialogs.chooser import draw_elided
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LIGHT, LOOK
from frontier_desk.ui.widgets.basics import button, column, tip
from frontier_desk.ui.widgets.drawing.emblems import emblem_pixmap
from frontier_desk.ui.widgets.drawing.shapes import draw_badge, draw_card, draw_die
from frontier_desk.ui.widgets.flow import Flow
from frontier_desk.ui.widgets.words import words

_BAND = 88
_TILE = 52


class GameCard(QFrame):
    """The game's emblem and dice on its colour, over its name, its line and how to begin."""

    def __init__(
        self, info: GameInfo, start: Callable[[str], object], open_sample: Callable[[], object]
    ) -> None:
        """`start` gets one of the game's forms."""
        super().__init__()
        self.setObjectName("card")
        self._info = info
        buttons = Flow(LOOK.px(6))
        starts = [self._start_button(form, start) for form in info.forms]
        for each in starts:
            each.setParent(buttons)
        buttons.set_widgets(starts)
        sample = button(tr("Sample campaign"), open_sample, "link", "book-open")
        name = words(render(info.name), "display", size=16)
        line = words(render(info.summary), "sheet", "quiet", size=14)
        layout = column(name, line, None, buttons, sample, on=self, spacing=4)
        layout.setAlignment(sample, Qt.AlignmentFlag.AlignLeft)
        layout.setContentsMargins(*map(LOOK.px, (11, _BAND + 9, 8, 7)))

    def _start_button(self, form: str, start: Callable[[str], object]) -> QPushButton:
        widget = button(render(self._info.forms[form]), lambda: start(form), "primary")
        widget.setStyleSheet(
            f"QPushButton {{ background: {self._info.accent}; }}"
            f"QPushButton:!focus {{ border-color: {self._info.accent}; }}"
        )
        return widget

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        band = QRectF(0, 0, self.width(), LOOK.px(_BAND))
        outline = QPainterPath()
        outline.addRoundedRect(band.adjusted(0, 0, 0, 12), 6, 6)
        painter.setClipRect(band)
        painter.fillPath(outline, QColor(self._info.accent))
        emblem = emblem_pixmap(self._info.emblem, LOOK.px(_BAND - 20), LIGHT.paper)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(LOOK.px(12), LOOK.px(10), emblem)
        self._draw_dice(painter, band)

    def _draw_dice(self, painter: QPainter, band: QRectF) -> None:
        """From the right, each a little askew."""
        dice = [Die(sides, face) for sides, face in self._info.dice]
        pieces: list[Die | str] = [*dice, *self._info.cards]
        size = 1.7 if len(pieces) == 1 else 1
        room = band.width() - LOOK.px(_BAND + 8)
        step = min(LOOK.px(33 * size), room / len(pieces))
        for place, piece in enumerate(reversed(pieces)):
            lean = 1 if place % 2 else -1
            painter.save()
            painter.translate(
                band.right() - LOOK.px(28 * size) - step * place, band.center().y() + 4 * lean
            )
            painter.rotate(-9 * lean)
            painter.scale(size, size)
            if isinstance(piece, Die):
                draw_die(painter, _centred(30, 30), piece, LIGHT)
            else:
                draw_card(painter, _centred(30, 42), piece)
            painter.restore()


def _centred(width: int, height: int) -> QRectF:
    return QRectF(-LOOK.px(width) / 2, -LOOK.px(height) / 2, LOOK.px(width), LOOK.px(height))


class Tile(QPushButton):
    """A button with an icon, a title and a line under that."""

    def __init__(self, icon: str, title: str, line: str, call: Callable[[], object]) -> None:
        super().__init__(autoDefault=False)
        self._icon = icon
        self.setObjectName("tile")
        self.setAccessibleName(title)
        self.setAccessibleDescription(line)
        self.setToolTip(tip(f"{title}\n{line}"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: call())

    def sizeHint(self) -> QSize:
        return QSize(LOOK.px(2 * _TILE), LOOK.px(_TILE))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        self.draw_picture(painter, QRectF(*map(LOOK.px, (8, 8, _TILE - 16, _TILE - 16))))
        area = QRect(LOOK.px(_TILE), LOOK.px(7), self.width() - LOOK.px(_TILE + 8), LOOK.px(21))
        painter.setFont(LOOK.font("bold"))
        painter.setPen(LOOK.colour("ink"))
        draw_elided(painter, area, self.accessibleName())
        painter.setFont(LOOK.font("small"))
        painter.setPen(LOOK.colour("quiet"))
        draw_elided(painter, area.translated(0, LOOK.px(19)), self.accessibleDescription())

    def draw_picture(self, painter: QPainter, area: QRectF) -> None:
        """Fills the square on the left."""
        inset = LOOK.px(6)
        painter.setPen(LOOK.colour("accent"))
        draw_icon(painter, area.adjusted(inset, inset, -inset, -inset), self._icon)


class CampaignTile(Tile):
    """A campaign under its game's emblem."""

    def __init__(self, campaign: Campaign, call: Callable[[], object]) -> None:
        info = read_game_info(campaign.game)
        super().__init__(info.emblem, campaign.name, render(info.name), call)
        self._accent = QColor(info.accent)

    def draw_picture(self, painter: QPainter, area: QRectF) -> None:
        emblem = emblem_pixmap(self._icon, round(area.width()), LIGHT.paper, 0.14)
        draw_badge(painter, area, 5, emblem, self._accent)
