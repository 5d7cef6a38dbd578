"""A map with the pins that the players know, alone or beside its page's text."""

from collections.abc import Callable
from dataclasses import field

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from frontier_desk.desk.players.values import PlayersMap
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.prose.tree import Prose
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.ui.players.canvas import Canvas
from frontier_desk.ui.players.slide import Slide
from frontier_desk.ui.widgets.drawing.maps import Levels, PinLook, draw_map, draw_pins, levels_of

_SHARE_BESIDE_TEXT = 0.62
_WIDEST = 4000
_shown: dict[str, Levels] = {}
"""The last picture, since a slide is made again after every change."""


@immutable
class MapSlide(Slide):
    """The map is whole, and as large as its room allows."""

    map: PlayersMap
    levels: Levels = field(compare=False)
    prose: Prose
    read: Callable[[str], bytes | None] = field(compare=False)

    def name(self) -> str:
        return self.map.title

    def words(self) -> list[str]:
        return [self.map.title, *(pin.name for pin in self.map.pins)]

    def text(self) -> Prose:
        return self.prose

    def read_picture(self, hash: str) -> bytes | None:
        return self.read(hash)

    def text_start(self) -> float:
        return _SHARE_BESIDE_TEXT

    def draw(self, canvas: Canvas) -> None:
        room = canvas.heading(self.map.title, "")
        if self.prose:
            room.setRight(canvas.area.width() * _SHARE_BESIDE_TEXT)
        size = QSizeF(self.levels[0].size())
        size.scale(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(QPointF(), size)
        area.moveCenter(room.center())
        if self.prose:
            area.moveTop(room.top() + 16)
        draw_map(canvas.painter, area, self.levels)
        pins = []
        for pin in self.map.pins:
            point = area.topLeft() + QPointF(pin.across * area.width(), pin.down * area.height())
            pins.append((point, PinLook(pin.name, pin.is_person)))
        draw_pins(canvas.painter, pins, 21 if self.prose else 24, area)


def map_slide(view: PlayersView, id: str, prose: Prose = ()) -> MapSlide | None:
    """None unless the page is known, and has a map that can be read."""
    map = view.map(id)
    if map is None:
        return None
    if map.picture not in _shown:
        _shown.clear()
        levels = levels_of(view.picture, map.picture)
        _shown[map.picture] = tuple(level for level in levels if level.width() <= _WIDEST)
    if not _shown[map.picture]:
        return None
    return MapSlide(map, _shown[map.picture], prose, view.picture)
