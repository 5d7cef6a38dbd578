"""What the passing of time does to one character."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Generic, NamedTuple

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.clock import DAWN, DAY
from frontier_desk.tabletop.dice.chance import Chance, Unlogged
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text


@immutable(kw_only=True)
class Period:
    """A stretch of time, as one character lives through it."""

    start: int
    """The time of day."""
    minutes: int
    seed: str
    real_dice: bool = False
    """Someone at the table throws this character's dice, so a healing roll is left to them."""

    @property
    def nights(self) -> int:
        """How many times the dawn comes."""
        return ((self.start - DAWN) % DAY + self.minutes) // DAY

    def dice(self, occasion: int) -> Chance:
        """One occasion has the same dice, however the time around it is cut up."""
        return Unlogged(RandomSource(Random(f"{self.seed} {occasion}")))


class Resting(ABC, Generic[C]):
    """A game's rules for healing. They are asked only about the living."""

    @abstractmethod
    def needs_rest(self, scene: Scene[C]) -> bool:
        """Whether time can change anything. It is asked after every edit, so it must be quick."""

    @abstractmethod
    def rest(self, scene: Scene[C], period: Period) -> Scene[C]:
        """Two spans in a row must do the same as one that is as long as both."""

    @abstractmethod
    def gauges(self, scene: Scene[C]) -> list[tuple[Text, Text]]:
        """Whatever time can change, by name and in words. The names are the same for everyone."""


class Count(NamedTuple):
    """What `Clocks.run` gives."""

    times: int
    minutes_left: int
    """Those that were not needed."""


class Clocks:
    """The minutes that a character has spent toward each thing that heals. See `mending`."""

    def __init__(self, mending: Mapping[str, int]) -> None:
        self.minutes = dict(mending)

    def run(self, name: str, minutes: int, *, every: int, most: int) -> Count:
        """Counts how often `every` comes round. After `most` times the clock is put away."""
        total = self.minutes.pop(name, 0) + minutes
        if total >= every * most:
            return Count(most, min(minutes, total - every * most))
        if total % every:
            self.minutes[name] = total % every
        return Count(total // every, 0)


def needs_rest(resting: Resting[C], scene: Scene[C]) -> bool:
    """Time does nothing for the dead, for a group, or for an NPC who has no numbers."""
    character = scene.character
    if character.story_only or character.is_group or scene.status == "dead":
        return False
    return bool(character.mending) or resting.needs_rest(scene)
