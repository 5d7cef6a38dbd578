"""Draws public rolls in large dice and cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from frontier_desk.desk.players.values import PlayersRoll, PlayersThrow
from frontier_desk.tabletop.dice.cards import Card, card_name
from frontier_desk.tabletop.dice.throws import Die
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import joined, render, tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.players.canvas import COLOURS, Canvas, Style, height_of
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.widgets.drawing.shapes import draw_card, draw_die

_MOST_THROWS = 6
_MOST_DICE = 40
_MOST_LINES = 6
_LARGEST_DIE = 84
_SMALLEST_DIE = 24
_CARD_HEIGHT = 1.35
_CAPTION_HEIGHT = 30


@immutable
class RollSlide(Slide):
    """One roll, with as much of its working as the players may see."""

    roll: PlayersRoll

    def name(self) -> str:
        return self.roll.title

    def words(self) -> list[str]:
        return [*roll_words(self.roll), *self.roll.steps]

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area.adjusted(48, 40, -48, -40)
        area.setTop(_draw_newest(canvas, area, self.roll) + 20)
        canvas.paragraph("\n".join(self.roll.steps), area, Style("sheet", 26, COLOURS.quiet))


def roll_words(roll: PlayersRoll) -> list[str]:
    """All that is drawn of a roll, for a screen reader."""
    words = [roll.title]
    for throw in roll.throws:
        faces = [str(die.face) for die in throw.dice]
        faces += [render(card_name(card)) for card in throw.cards]
        words += [_caption(throw), " ".join(faces)]
    return [*words, roll.headline]


def _caption(throw: PlayersThrow) -> str:
    purpose = throw.purpose
    if throw.announced and not purpose:
        purpose = tr("Called out")
    return render(joined([purpose, throw.announced], ": "))


def _pieces(throw: PlayersThrow) -> list[Die | Card]:
    pieces: list[Die | Card] = [*throw.cards, *throw.dice]
    return pieces[:_MOST_DICE]


def draw_rolls(canvas: Canvas, area: QRectF, rolls: Sequence[PlayersRoll]) -> None:
    """The newest in full, and under it how the earlier ones came out."""
    if not rolls:
        return
    top = _draw_newest(canvas, area, rolls[0]) + 26
    style = Style("display", 22, COLOURS.quiet)
    for roll in rolls[1:]:
        results = "\n".join(roll.headline.splitlines()[:_MOST_LINES])
        height = 40 + height_of(results, style, area.width())
        if top + height > area.bottom():
            return
        canvas.box(QRectF(area.left(), top, area.width(), 1), COLOURS.rule)
        line = QRectF(area.left(), top + 10, area.width(), 28)
        canvas.line(roll.title, line, Style("sheet", 20, COLOURS.quiet))
        canvas.paragraph(results, QRectF(area.left(), top + 36, area.width(), height), style)
        top += height + 6


def _draw_newest(canvas: Canvas, area: QRectF, roll: PlayersRoll) -> float:
    """Gives the bottom of what it drew."""
    title = QRectF(area.left(), area.top(), area.width(), 82)
    top = canvas.paragraph(roll.title, title, Style("sheet", 28, COLOURS.quiet)) + 10
    throws = [throw for throw in roll.throws if _pieces(throw) or throw.announced][:_MOST_THROWS]
    size = _LARGEST_DIE
    while size > _SMALLEST_DIE and _height(throws, size, area.width()) > area.height() * 0.55:
        size -= 6
    for throw in throws:
        top = _draw_throw(canvas, area.adjusted(0, top - area.top(), 0, 0), throw, size)
    headline = area.adjusted(0, top + 6 - area.top(), 0, 0)
    is_long = len(roll.headline) > area.width() / 10
    return canvas.paragraph(roll.headline, headline, Style("display", 30 if is_long else 42))


def _places(throw: PlayersThrow, size: float, width: float) -> list[QRectF]:
    across = max(1, int(width // (size + 8)))
    height = size * _CARD_HEIGHT if throw.cards else size
    places = []
    for place in range(len(_pieces(throw))):
        row, column = divmod(place, across)
        places.append(QRectF(column * (size + 8), row * (height + 8), size, height))
    return places


def _height(throws: Sequence[PlayersThrow], size: float, width: float) -> float:
    height = 0.0
    for throw in throws:
        if _caption(throw):
            height += _CAPTION_HEIGHT
        if places := _places(throw, size, width):
            height += places[-1].bottom() + 10
    return height


def _draw_throw(canvas: Canvas, area: QRectF, throw: PlayersThrow, size: float) -> float:
    """Gives the bottom of what it drew."""
    top = area.top()
    if caption := _caption(throw):
        line = QRectF(area.left(), top, area.width(), _CAPTION_HEIGHT - 4)
        canvas.line(caption, line, Style("sheet", 21, COLOURS.quiet))
        top += _CAPTION_HEIGHT
    bottom = top
    for piece, place in zip(_pieces(throw), _places(throw, size, area.width()), strict=True):
        place.translate(area.left(), top)
        _draw_enlarged(canvas, place, piece)
        bottom = place.bottom() + 10
    return bottom


def _draw_enlarged(canvas: Canvas, area: QRectF, piece: Die | Card) -> None:
    painter = canvas.painter
    scale = area.width() / LOOK.px(28)
    small = QRectF(0, 0, area.width() / scale, area.height() / scale)
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(scale, scale)
    if isinstance(piece, Die):
        draw_die(painter, small, piece, COLOURS)
    else:
        draw_card(painter, small, piece)
    painter.restore()
