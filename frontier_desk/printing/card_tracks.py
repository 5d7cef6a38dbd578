"""The boxes on a card: tracks side by side under their names, in a row for each member."""

from collections.abc import Sequence
from typing import NamedTuple

from frontier_desk.printing import shapes
from frontier_desk.printing.cells import QUIET_GREY
from frontier_desk.printing.fonts import BOLD
from frontier_desk.printing.paper import Lane, Paper, Position
from frontier_desk.printing.typesetting import SMALLEST, Style, width_of
from frontier_desk.tabletop.layout.paper_blocks import Member, Track
from frontier_desk.tabletop.messages import render

_HEADER = Style(size=SMALLEST, grey=QUIET_GREY)
_NAME = Style(BOLD, 8)
_WIDEST_NAME = 70
_GAP = 7
_SCALES = (1, 0.85, 0.7)
_ROUND_SCALE = 0.78
_ROUND_STEP = 7.2


def rounds_width(count: int) -> float:
    """What so many circles take."""
    return count * _ROUND_STEP


def paint_rounds(paper: Paper, bottom: Position, x: float, count: int) -> None:
    """Empty circles in a row."""
    for place in range(count):
        paper.stamp(bottom, x + place * _ROUND_STEP, shapes.EMPTY_DOT, _ROUND_SCALE)


class _Slot(NamedTuple):
    """Where one of the tracks stands."""

    place: int
    lane: Lane


def paint_members(
    members: Sequence[Member], paper: Paper, position: Position, lane: Lane
) -> Position:
    """All the members have the same tracks. Those that do not fit across go in a band below."""
    if not members or not members[0].tracks:
        return position
    widest = max(width_of(render(member.name)[:200], _NAME) for member in members)
    name_lane = Lane(lane.x, min(widest + 0.1, _WIDEST_NAME))
    indent = name_lane.width + 5 if widest else 0
    beside = lane.indented(indent)
    tracks = members[0].tracks
    scales = _SCALES if len(members) == 1 else _SCALES[1:]
    scale = min(scales, key=lambda scale: len(_bands(tracks, beside, scale)))
    for band in _bands(tracks, beside, scale):
        position = paper.room_for(position.down(2), 24).down(SMALLEST + 1)
        for slot in band:
            paper.write_shortened(position.down(-1), slot.lane, _name(tracks[slot.place]), _HEADER)
        for member in members:
            position = paper.room_for(position, shapes.BOX_STEP)
            baseline = position.down(shapes.BOX_SIZE * scale)
            if name := render(member.name):
                paper.write_shortened(baseline, name_lane, name, _NAME)
            position = max(
                _paint_track(member.tracks[slot.place], paper, position, slot.lane, scale)
                for slot in band
            )
    return position


def _name(track: Track) -> str:
    return render(track.name)


def _step(track: Track, scale: float) -> float:
    if track.is_round:
        return _ROUND_STEP
    return (shapes.BOX_SIZE + 2) * scale


def _bands(tracks: Sequence[Track], lane: Lane, scale: float) -> list[list[_Slot]]:
    bands: list[list[_Slot]] = [[]]
    x = lane.x
    for place, track in enumerate(tracks):
        name_width = min(width_of(_name(track)[:200], _HEADER) + 0.1, _WIDEST_NAME)
        width = min(lane.width, max(name_width, len(track.marks) * _step(track, scale)))
        if bands[-1] and x + width > lane.right:
            bands.append([])
            x = lane.x
        bands[-1].append(_Slot(place, Lane(x, width)))
        x += width + _GAP
    return bands


def _paint_track(
    track: Track, paper: Paper, position: Position, lane: Lane, scale: float
) -> Position:
    """One that is longer than the card is wide takes several lines."""
    step = _step(track, scale)
    across = max(1, int((lane.width + 0.01) // step))
    line_height = shapes.BOX_SIZE * scale + 2.5
    for first in range(0, len(track.marks), across):
        position = paper.room_for(position, line_height).down(line_height)
        marks = track.marks[first : first + across]
        if track.is_round:
            paint_rounds(paper, position.down(-2.2), lane.x, len(marks))
            continue
        for place, mark in enumerate(marks):
            paper.stamp(position.down(-1.2), lane.x + place * step, shapes.BOXES[mark], scale)
    return position
