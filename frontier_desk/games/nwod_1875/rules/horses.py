"""A rider's mounts: which one is meant, what it has been taught and what it costs."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

SCHOOLING: dict[str, Text] = {
    "": say("Trained with its rider"),
    "new": say("New, in training"),
    "bought": say("Bought trained"),
}

# The dot of the riding style that teaches each manoeuvre.
STUNT_RIDER = 2
FLYING_TURN = 3
SIDE_HANG = 4
REVERSE_SADDLE = 5


def owned(rider: Sheet) -> list[Sheet]:
    """The rider's living mounts, the usual one first."""
    return [mount for mount in mounts.mounts_of(rider) if mount.status == "alive"]


def find(rider: Sheet, id: str) -> Sheet | None:
    """One of the rider's own horses. None is a strange horse."""
    for horse in owned(rider):
        if horse.character.id == id:
            return horse
    return None


def usual_horse(rider: Sheet) -> str:
    """The id of the rider's usual mount, or "" for a strange one."""
    horse = mounts.usual_mount(rider)
    return horse.character.id if horse else ""


def style_dots(rider: Sheet, horse_id: str) -> int:
    """The dots of the riding style that both know. A new horse learns one a month."""
    horse = find(rider, horse_id)
    if horse is None or not rider.options.flag("riding-style"):
        return 0
    known = rider.level("riding-style")
    if horse.character.schooling == "new":
        return min(known, horse.rating("months-trained"))
    return known


def needs_ride_check(rider: Sheet) -> bool:
    """Whether doing anything else on the usual horse takes a Ride check first."""
    if rider.taken("stunt-riding"):
        return False
    return style_dots(rider, usual_horse(rider)) < STUNT_RIDER


def cost(horse: Sheet) -> Breakdown:
    """In dots of Resources. A trained horse costs one more."""
    trained = Part(say("Bought trained"), int(horse.character.schooling == "bought"), "house")
    return horse.derive("cost", say("Cost"), horse.rating_part("cost")).plus(trained)
