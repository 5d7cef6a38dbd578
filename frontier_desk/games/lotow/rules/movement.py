"""How far figures and vehicles move, by terrain."""

from typing import NamedTuple

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.games.lotow.rules.weapons import Vehicle
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.rulebook import Rules

_WORDS: dict[str, Text] = {
    "": "—",
    "n/a": "—",
    "varies": say("varies"),
    "special": say("special"),
}


class Pace(NamedTuple):
    road: Text
    good: Text
    difficult: Text

    @property
    def caption(self) -> Text:
        return joined(self, " / ")


def inches(distance: str | float) -> Text:
    typed = distance if isinstance(distance, str) else f"{round(distance, 2):g}"
    return _WORDS.get(typed) or say("{distance}”", distance=typed)


def listed_pace(rules: Rules, row_id: str) -> Pace:
    row = rules.tables["movement"].row(row_id).values
    return Pace(*(inches(row.text(terrain)) for terrain in Pace._fields))


def figure_pace(sheet: Sheet, *, afoot: bool = False) -> Pace:
    """On its horse, unless that is out of action. An animal goes at its breed's pace."""
    horse = None if afoot else riding.horse_ridden(sheet)
    breed = None if afoot else riding.breed_of(horse or sheet)
    if breed and breed.move:
        difficult = breed.move / max(1, breed.rough)
        return Pace(inches(breed.move), inches(breed.move), inches(difficult))
    if horse or breed:
        return listed_pace(sheet.rules, "cavalry")
    pace = listed_pace(sheet.rules, "infantry")
    if profile.knows(sheet, "scout"):
        return pace._replace(difficult=pace.good)
    return pace


def vehicle_pace(rules: Rules, vehicle: Vehicle) -> Pace:
    """A vehicle's own move holds on the road, and off it wherever the table says "varies"."""
    pace = listed_pace(rules, vehicle.going)
    if vehicle.move is None:
        return pace
    own = inches(vehicle.move)
    return Pace(own, *(own if each == _WORDS["varies"] else each for each in pace[1:]))
