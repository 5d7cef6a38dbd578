"""What a game puts on the party screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, Values, filled
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown


class UsualCheck(NamedTuple):
    """One that a whole party often makes, as some answers to `Party.check_fields`."""

    name: Text
    answers: Mapping[str, Value]


class CheckValue(NamedTuple):
    """What one hero has for a check: dice, or a score."""

    value: Text
    why: Text | Breakdown = ""


class Party(ABC, Generic[C]):
    """A check is described once for everyone, and then turned into each hero's own roll.

    Where a method takes `blank`, it is the scene of a new character in the campaign.
    """

    @abstractmethod
    def tracks(self, hero: Scene[C]) -> Sequence[Block]:
        """Wounds, points and chips, to be changed in place."""

    @abstractmethod
    def check_fields(self, blank: Scene[C]) -> Sequence[Field]:
        """The form for any check."""

    @abstractmethod
    def usual_checks(self, blank: Scene[C]) -> Sequence[UsualCheck]:
        """Four at most. Each has a button, and a value on every hero's card."""

    @abstractmethod
    def roll(self, hero: Scene[C], check: Values) -> Roll:
        """The check as this hero makes it."""

    @abstractmethod
    def check_value(self, hero: Scene[C], check: Values) -> CheckValue:
        """What the hero has for one of the `usual_checks`."""

    def answers(self, blank: Scene[C], usual: UsualCheck) -> Values:
        """The whole form, filled in for a usual check."""
        return filled(self.check_fields(blank), usual.answers)

    def opening_rolls(self, hero: Scene[C]) -> Sequence[Roll]:
        """What the hero rolls as a game night starts."""
        return ()

    def opening_rolls_of_the_gm(self) -> Sequence[Roll]:
        """What the GM rolls after the heroes."""
        return ()

    def shared(self, blank: Scene[C]) -> Text:
        """A few words on what the campaign holds, such as the GM's chips."""
        return ""

    def offers(self, outcome: Outcome) -> Sequence[Button]:
        """The choices after a roll, but for any that `tracks` shows."""
        return outcome.then
