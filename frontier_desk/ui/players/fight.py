"""Draws a fight: the order on the left and the latest rolls on the right."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPixmap

from frontier_desk.desk.players.values import PlayersFight, PlayersFighter, PlayersRoll
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Mark
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.ui.players.canvas import (
    COLOURS,
    DARK_INK,
    PARCHMENT,
    RIGHT,
    Canvas,
    Style,
    width_of,
)
from frontier_desk.ui.players.rolls import draw_rolls, roll_words
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.widgets.drawing.shapes import draw_card, draw_mark

_SIDE_COLOURS = {"posse": "#2f6486", "opposition": "#a8401e"}
_SIDE_SIGNS = {"posse": "●", "opposition": "◆"}
_FALLEN = "#6b5a47"
_TALLEST_ROW = 124
_LOWEST_ROW = 66
_COLUMN_WIDTH = 600
_NARROWEST_COLUMN = 290
_ROLLS_WIDTH = 400
_GAP = 8
_MOST_CARDS = 5


@immutable
class FightSlide(Slide):
    """A fight and its latest rolls, newest first. `portraits` are by face."""

    fight: PlayersFight
    date: str
    rolls: Sequence[PlayersRoll]
    portraits: Mapping[str, QPixmap | None] = field(compare=False)

    def name(self) -> str:
        return self.fight.title

    def words(self) -> list[str]:
        words = [self.fight.title, _progress(self)]
        for fighter in self.fight.fighters:
            cards = joined(map(card_name, fighter.cards))
            words.append(render(joined([fighter.name, fighter.badge, cards, _state_of(fighter)])))
        for roll in self.rolls:
            words += roll_words(roll)
        return words

    def draw(self, canvas: Canvas) -> None:
        _draw_fight(canvas, self)


def _progress(slide: FightSlide) -> str:
    """The round and the phase, or today's date before the fight."""
    fight = slide.fight
    parts: list[Text] = [long_date(slide.date)]
    if fight.stage == "running":
        parts = [say("Round {number}", number=fight.round), fight.phase]
    elif fight.stage == "finished":
        parts = [say("Finished")]
    return render(joined(parts))


def _state_of(fighter: PlayersFighter) -> str:
    """The line under a fighter's name."""
    turn = ""
    if fighter.is_acting:
        turn = tr("Acting now")
    elif fighter.is_next:
        turn = tr("Next ‹to act›")
    return render(joined([turn, fighter.state, *fighter.notes]))


def _in_view(fighters: Sequence[PlayersFighter], places: int) -> Sequence[PlayersFighter]:
    """As many as fit, with whoever acts among the first."""
    first = 0
    for place, fighter in enumerate(fighters):
        if fighter.is_acting:
            first = place - places // 4
    first = max(0, min(first, len(fighters) - places))
    return fighters[first : first + places]


def _draw_fight(canvas: Canvas, slide: FightSlide) -> None:
    """A long order takes more columns, and one that still does not fit follows whoever acts."""
    room = canvas.heading(slide.fight.title, _progress(slide))
    everyone = slide.fight.fighters
    most_rows = max(1, int(room.height() // _LOWEST_ROW))
    most_columns = max(1, int((room.width() - _ROLLS_WIDTH) // _NARROWEST_COLUMN))
    columns = max(1, min(most_columns, ceil(len(everyone) / most_rows)))
    fighters = _in_view(everyone, columns * most_rows)
    rows = max(1, ceil(len(fighters) / columns))
    height = min(_TALLEST_ROW, room.height() / rows)
    order_width = max(room.width() - _ROLLS_WIDTH, room.width() / 2)
    width = min(_COLUMN_WIDTH, order_width / columns)
    for place, fighter in enumerate(fighters):
        column, row = divmod(place, rows)
        area = QRectF(column * width, row * height, width - _GAP, height - _GAP)
        area.translate(room.topLeft())
        portrait = slide.portraits.get(fighter.face)
        canvas.tile(area, fighter, partial(_draw_fighter, fighter, portrait))
    if more := len(everyone) - len(fighters):
        foot = QRectF(room.left(), room.bottom() - _GAP, columns * width - _GAP, 28)
        canvas.line(tr("and {count} more", count=more), foot, Style("sheet", 19, align=RIGHT))
    draw_rolls(canvas, room.adjusted(columns * width + 26, 0, 0, 0), slide.rolls)


def _draw_fighter(fighter: PlayersFighter, portrait: QPixmap | None, canvas: Canvas) -> None:
    area = canvas.area
    side_colour = _SIDE_COLOURS[fighter.side]
    ground = COLOURS.card
    ink = COLOURS.ink
    if fighter.is_acting:
        ground = PARCHMENT
        ink = DARK_INK
    elif fighter.is_down:
        ink = "#a8987c"
    canvas.box(area.adjusted(0, 0, -20, 0), side_colour, 7)
    canvas.box(area.adjusted(20, 0, 0, 0), ground, 7)
    canvas.box(area.adjusted(8, 0, -20, 0), ground)
    height = area.height()
    side = height * 0.64
    face = QRectF(area.left() + 8 + height * 0.14, area.center().y() - side / 2, side, side)
    canvas.face(face, portrait, _FALLEN if fighter.is_down else side_colour)
    left = face.right() + height * 0.15
    upper = QRectF(left, area.top() + height * 0.1, area.right() - 12 - left, height * 0.46)
    lower = QRectF(left, upper.bottom(), upper.width(), height * 0.34)
    upper.setRight(_draw_badge(canvas, upper, fighter, ink))
    lower.setRight(_draw_track(canvas, lower, fighter.track, ink))
    name_style = Style("display", max(21, height * 0.3), ink, struck=fighter.is_down)
    canvas.line(fighter.name, upper, name_style)
    _draw_state(canvas, lower, fighter, Style("sheet", max(17, height * 0.22), ink))


def _draw_state(canvas: Canvas, area: QRectF, fighter: PlayersFighter, style: Style) -> None:
    """Where room is short, one word stands in for the list of wounds."""
    sign = _SIDE_SIGNS[fighter.side]
    is_tight = width_of(f"{sign} {_state_of(fighter)}", style) > area.width()
    if is_tight:
        fighter = replace(fighter, state=fighter.looks)
    canvas.line(f"{sign} {_state_of(fighter)}", area, style)


def _draw_badge(canvas: Canvas, area: QRectF, fighter: PlayersFighter, ink: str) -> float:
    """Cards or a number at the right end of the area. Gives where the free room ends."""
    right = area.right()
    card_width = area.height() * 0.72
    for card in reversed(fighter.cards[:_MOST_CARDS]):
        right -= card_width + 2
        draw_card(canvas.painter, QRectF(right, area.top(), card_width, area.height()), card)
    if fighter.badge and not fighter.cards:
        style = Style("display", area.height() * 0.55, ink, RIGHT)
        width = min(width_of(fighter.badge, style) + 4, area.width() / 3)
        right -= width
        canvas.line(fighter.badge, QRectF(right, area.top(), width, area.height()), style)
    return right - 6


def _draw_track(canvas: Canvas, area: QRectF, track: Sequence[Mark], ink: str) -> float:
    """Wound boxes at the right end of the area. Gives where the free room ends."""
    if not track:
        return area.right()
    pitch = min(area.height() * 0.62, area.width() * 0.4 / len(track))
    left = area.right() - pitch * len(track)
    painter = canvas.painter
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(ink), pitch / 13))
    for place, mark in enumerate(track):
        box = QRectF(left + place * pitch, area.center().y() - pitch * 0.4, 0, 0)
        box.adjust(0, 0, pitch * 0.82, pitch * 0.82)
        painter.drawRect(box)
        draw_mark(painter, box.center(), pitch * 0.22, mark)
    return left - 8
