"""The health track: worse wounds push lesser ones right, and a full track overflows."""

from functools import cached_property
from typing import Literal

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.clock import DAY, WEEK, duration
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Mark
from frontier_desk.tabletop.messages import Message, Text, say

Damage = Literal["bashing", "lethal", "aggravated"]

DAMAGE: dict[Damage, Message] = {
    "bashing": say("Bashing"),
    "lethal": say("Lethal"),
    "aggravated": say("Aggravated"),
}
_MARKS: dict[Damage, Mark] = {"bashing": "/", "lethal": "x", "aggravated": "*"}
_HEALING: dict[Damage, int] = {"bashing": 15, "lethal": 2 * DAY, "aggravated": WEEK}
_QUICK_HEALING: dict[Damage, int] = {"bashing": 8, "lethal": DAY, "aggravated": 4 * DAY}
_MILDEST_FIRST: tuple[Mark, ...] = ("", "/", "x", "*")
_WARNINGS: dict[Mark, Text] = {
    "": "",
    "/": say("Reeling: roll Stamina each turn or pass out."),
    "x": say("Dying: one lethal wound turns aggravated each minute until treated."),
    "*": say("Dead."),
}


@immutable
class HealthTrack:
    """A character's wounds, laid out in as many boxes as their Health."""

    wounds: Wounds
    health: int

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        """The boxes from the left. Wounds beyond a Health that has shrunk overflow as usual."""
        boxes: list[Mark] = [""] * self.health
        _strike(boxes, "*", self.wounds.aggravated)
        _strike(boxes, "x", self.wounds.lethal)
        _strike(boxes, "/", self.wounds.bashing)
        return tuple(boxes)

    @property
    def _last_box(self) -> Mark:
        if self.wounds.total < self.health:
            return ""
        return self.marks[-1]

    @property
    def is_reeling(self) -> bool:
        """Whether it takes a roll each turn to stay conscious."""
        return self._last_box == "/"

    @property
    def is_dying(self) -> bool:
        """Also true of the dead."""
        return self._last_box in ("x", "*")

    @property
    def is_dead(self) -> bool:
        """Whether every box is aggravated."""
        return self._last_box == "*"

    @property
    def warning(self) -> Text:
        """What a full track means. Empty while there is a box left."""
        return _WARNINGS[self._last_box]

    @property
    def penalty(self) -> int:
        """The last three boxes cost one, two and three dice."""
        if not self.wounds.total:
            return 0
        return min(0, self.empty - 3)

    @property
    def empty(self) -> int:
        """How many boxes are not marked."""
        return max(0, self.health - self.wounds.total)

    def take(self, damage: Damage, points: int) -> "HealthTrack":
        """The track after so many points of one kind of damage."""
        boxes = list(self.marks)
        _strike(boxes, _MARKS[damage], points)
        return self._holding(boxes)

    def heal(self) -> "HealthTrack":
        """Clears the rightmost wound."""
        return self._holding(self._marked[:-1])

    def eased(self, mark: Mark) -> "HealthTrack":
        """With one such wound a step milder."""
        boxes = list(self.marks)
        boxes[boxes.index(mark)] = _MILDEST_FIRST[_MILDEST_FIRST.index(mark) - 1]
        return self._holding(boxes)

    def cycle(self, place: int) -> "HealthTrack":
        """One box goes from empty through bashing, lethal and aggravated to empty again."""
        boxes = list(self.marks)
        boxes[place] = _next_mark(boxes[place])
        return self._holding(boxes)

    def healing_time(self, quick_healer: bool) -> Text:
        """How long the rightmost wound takes. Empty if there is none."""
        if not self._marked:
            return ""
        (damage,) = [kind for kind in DAMAGE if _MARKS[kind] == self._marked[-1]]
        return duration(healing_minutes(damage, quick_healer))

    @property
    def shown(self) -> Wounds:
        """The wounds as the boxes hold them, after any overflow."""
        return self._holding(self._marked).wounds

    @property
    def _marked(self) -> list[Mark]:
        return [mark for mark in self.marks if mark]

    def _holding(self, boxes: list[Mark]) -> "HealthTrack":
        wounds = Wounds(boxes.count("/"), boxes.count("x"), boxes.count("*"))
        return HealthTrack(wounds, self.health)


def healing_minutes(damage: Damage, quick_healer: bool) -> int:
    """How long one box takes by rest alone."""
    if quick_healer:
        return _QUICK_HEALING[damage]
    return _HEALING[damage]


def wounds_of(damage: Damage, points: int) -> Wounds:
    """So many points of one kind."""
    return Wounds(**{damage: points})


def _next_mark(mark: Mark) -> Mark:
    place = _MILDEST_FIRST.index(mark) + 1
    return _MILDEST_FIRST[place % len(_MILDEST_FIRST)]


def _strike(boxes: list[Mark], mark: Mark, points: int) -> None:
    if not points:
        return
    enough_to_kill = 3 * len(boxes)
    for _ in range(min(points, enough_to_kill)):
        if not boxes[-1] or mark == "*":
            boxes[-1] = mark
        elif boxes[-1] != "*":
            boxes[-1] = _next_mark(boxes[-1])
        boxes.sort(key=_MILDEST_FIRST.index, reverse=True)
