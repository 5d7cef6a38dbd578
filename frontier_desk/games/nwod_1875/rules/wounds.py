"""The health track: worse wounds push lesser ones right, and a full track overflows."""

from typing import Annotated, Literal

from msgspec import Meta

from frontier_desk.tabletop.layout.blocks import Mark
from frontier_desk.tabletop.messages import Message, Text, say
from frontier_desk.tabletop.stored import Stored

Damage = Literal["bashing", "lethal", "aggravated"]
Count = Annotated[int, Meta(ge=0, le=9999)]

DAMAGE: dict[Damage, Message] = {
    "bashing": say("Bashing"),
    "lethal": say("Lethal"),
    "aggravated": say("Aggravated"),
}
_MILDEST_FIRST: tuple[Mark, ...] = ("", "/", "x", "*")
_MARKS: dict[Damage, Mark] = {"bashing": "/", "lethal": "x", "aggravated": "*"}
_PLIGHTS: dict[str, Text] = {
    "/": say("Reeling: roll Stamina each turn or pass out."),
    "x": say("Dying: one lethal wound turns aggravated each minute until treated."),
    "*": say("Dead."),
}
_HEALING_TIMES = {
    "/": (say("15 minutes"), say("8 minutes")),
    "x": (say("2 days"), say("1 day")),
    "*": (say("1 week"), say("4 days")),
}


class Wounds(Stored, frozen=True):
    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def summary(self) -> Message:
        return say(
            "{aggravated} aggravated, {lethal} lethal, {bashing} bashing",
            aggravated=self.aggravated,
            lethal=self.lethal,
            bashing=self.bashing,
        )


def _counted(track: list[Mark]) -> Wounds:
    return Wounds(track.count("/"), track.count("x"), track.count("*"))


def _worse(mark: Mark) -> Mark:
    return _MILDEST_FIRST[(_MILDEST_FIRST.index(mark) + 1) % len(_MILDEST_FIRST)]


def _struck(track: list[Mark], mark: Mark, points: int) -> list[Mark]:
    for _ in range(min(points, 3 * len(track))):
        if not track[-1] or mark == "*":
            track[-1] = mark
        elif track[-1] != "*":
            track[-1] = _worse(track[-1])
        track.sort(key=_MILDEST_FIRST.index, reverse=True)
    return track


def marks(wounds: Wounds, health: int) -> list[Mark]:
    """The boxes from the left. Wounds beyond a Health that has shrunk overflow as usual."""
    track: list[Mark] = [""] * health
    track = _struck(track, "*", wounds.aggravated)
    track = _struck(track, "x", wounds.lethal)
    return _struck(track, "/", wounds.bashing)


def take(wounds: Wounds, health: int, damage: Damage, points: int) -> Wounds:
    return _counted(_struck(marks(wounds, health), _MARKS[damage], points))


def heal(wounds: Wounds, health: int, boxes: int = 1) -> Wounds:
    """Clears the rightmost wounds."""
    wounded: list[Mark] = [mark for mark in marks(wounds, health) if mark]
    return _counted(wounded[: max(0, len(wounded) - boxes)])


def cycle(wounds: Wounds, health: int, place: int) -> Wounds:
    """One box goes from empty through bashing, lethal and aggravated to empty again."""
    track = marks(wounds, health)
    track[place] = _worse(track[place])
    return _counted(track)


def penalty(wounds: Wounds, health: int) -> int:
    return -max(0, 3 - max(0, health - wounds.total)) if wounds.total else 0


def is_dying(wounds: Wounds, health: int) -> bool:
    """Dying or dead."""
    return marks(wounds, health)[-1] in ("x", "*")


def plight(wounds: Wounds, health: int) -> Text:
    return _PLIGHTS.get(marks(wounds, health)[-1], "")


def healing_time(wounds: Wounds, health: int, quick: bool) -> Text:
    """How long the rightmost wound takes."""
    wounded = [mark for mark in marks(wounds, health) if mark]
    return _HEALING_TIMES[wounded[-1]][quick] if wounded else ""
