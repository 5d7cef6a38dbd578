"""A broken rule or something left to choose, and the budgets that creation counts."""

from collections.abc import Iterator
from dataclasses import dataclass

from frontier_desk.tabletop.messages import Message, Text, say


@dataclass(frozen=True, slots=True)
class Problem:
    subject: Text
    message: Message
    anchor: str = ""
    """Where on the sheet a click leads: a section's or a name's `anchor`."""
    chore: bool = False
    """Merely unfinished, such as unspent points, and not against the rules."""


@dataclass(frozen=True, slots=True)
class Budget:
    name: Text
    spent: int
    allowed: int
    anchor: str = ""

    @property
    def caption(self) -> Message:
        if self.spent > self.allowed:
            return say("⚠ {spent} of {allowed}", spent=self.spent, allowed=self.allowed)
        return say("{spent} of {allowed}", spent=self.spent, allowed=self.allowed)

    def problems(self) -> Iterator[Problem]:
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
