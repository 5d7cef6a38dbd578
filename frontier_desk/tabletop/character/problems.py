"""A broken rule or something left to choose, and the budgets that creation counts."""

from collections.abc import Iterator

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Message, Text, say


@immutable(slots=True)
class Problem:
    """An item of a character's to-do list."""

    subject: Text
    message: Message
    anchor: str = ""
    """Where on the sheet a click leads: a section's or a name's `anchor`."""
    chore: bool = False
    """Merely unfinished, such as unspent points, and not against the rules."""


@immutable(slots=True)
class Budget:
    """Points of one kind to spend at creation."""

    name: Text
    spent: int
    allowed: int
    anchor: str = ""

    @property
    def caption(self) -> Message:
        """As in "3 of 5", with a warning sign if it is overspent."""
        if self.spent > self.allowed:
            return say("⚠ {spent} of {allowed}", spent=self.spent, allowed=self.allowed)
        return say("{spent} of {allowed}", spent=self.spent, allowed=self.allowed)

    def problems(self) -> Iterator[Problem]:
        """A chore if points are left, and a fault if too many are spent."""
        left = self.allowed - self.spent
        if left > 0:
            message = say("{name}: {left} left to spend.", name=self.name, left=left)
            yield Problem(self.name, message, self.anchor, chore=True)
        elif left < 0:
            message = say(
                "{name}: {spent} spent, but only {allowed} allowed.",
                name=self.name,
                spent=self.spent,
                allowed=self.allowed,
            )
            yield Problem(self.name, message, self.anchor)
