"""Numbers that carry their reasons."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Literal

from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Message, Text, say

Origin = Literal["base", "house", "default", "yours"]

ORIGINS: dict[Origin, Message] = {
    "base": say("base game"),
    "house": say("house rule"),
    "default": say("Frontier Desk default"),
    "yours": say("yours"),
}
_AMOUNT = attrgetter("amount")


class Part(Frozen, frozen=True):
    """One term of a sum, and whose rule it is."""

    name: Text
    amount: int
    origin: Origin = "base"


class Breakdown(Frozen, frozen=True, dict=True):
    """A derived number, kept as the parts that add up to it."""

    name: Text
    parts: tuple[Part, ...] = ()
    target: str = ""
    """The name under which bonuses and the user's own adjustments reach this number."""

    @lazy
    def total(self) -> int:
        """The number itself."""
        return sum(map(_AMOUNT, self.parts))

    def plus(self, *parts: Part) -> "Breakdown":
        """The sum with more parts. Those that add nothing are left out."""
        counted = tuple(filter(_AMOUNT, parts))
        if not counted:
            return self
        return Breakdown(self.name, (*self.parts, *counted), self.target)

    def at_least(self, least: int, reason: Text) -> "Breakdown":
        """Raises a lower total to `least`, by a part that is named `reason`."""
        return self.plus(Part(reason, max(0, least - self.total)))


def with_reliefs(penalty: Part, reliefs: Iterable[Part]) -> tuple[Part, ...]:
    """A penalty, and then each relief as far as any of the penalty is left for it to cancel."""
    parts = [penalty]
    left = -penalty.amount
    for relief in reliefs:
        amount = min(relief.amount, left)
        parts.append(Part(relief.name, amount, relief.origin))
        left -= amount
    return tuple(parts)
