"""How much a fighter can do in a round, and what each deed takes."""

from typing import Annotated

from msgspec import Meta

from frontier_desk.games.twtw.rules.initiative import Allotment
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.stored import Stored

_MOST_HALVES = 2
_MOST_ACTIONS: dict[Allotment, int] = {"full": 3, "partial": 2}

WHAT_THEY_HOLD = say(
    "A full allotment is two Half actions and a Quick; a partial one is any two. An attack, a "
    "move, reloading and changing weapons are each a Half. A second attack also takes a Quick."
)


class Actions(Stored, frozen=True):
    """So many Half and Quick actions."""

    halves: Annotated[int, Meta(ge=0)] = 0
    quicks: Annotated[int, Meta(ge=0)] = 0

    def __add__(self, other: "Actions") -> "Actions":
        return Actions(self.halves + other.halves, self.quicks + other.quicks)

    def fit(self, allotment: Allotment) -> bool:
        """A Quick may take the place of a Half, but not the other way round."""
        if self.halves > _MOST_HALVES:
            return False
        return self.halves + self.quicks <= _MOST_ACTIONS[allotment]

    @property
    def in_words(self) -> Text:
        """Such as "2 Half actions, 1 Quick action"."""
        counts = []
        if self.halves:
            counts.append(say_count("{count} Half action", "{count} Half actions", self.halves))
        if self.quicks:
            counts.append(say_count("{count} Quick action", "{count} Quick actions", self.quicks))
        return joined(counts, ", ")


NOTHING = Actions()
QUICK = Actions(quicks=1)
HALF = Actions(halves=1)
FULL = Actions(halves=2, quicks=1)
