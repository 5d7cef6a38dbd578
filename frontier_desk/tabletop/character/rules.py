"""The part of a game's contract that is about one character."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from frontier_desk.tabletop.character.character import C, Held, Injury
from frontier_desk.tabletop.character.problems import Problem
from frontier_desk.tabletop.messages import Message, Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

S = TypeVar("S")
"""The `Scene` of one of the game's characters."""


class CharacterRules(ABC, Generic[C, S]):
    """What the ledger, prerequisites and to-do list ask of a game. `Game` adds the rest."""

    id: str
    currency: Text = ""
    """What the ledger counts, such as "XP". Empty for a game without one."""

    @abstractmethod
    def problems(self, scene: S) -> Iterable[Problem]:
        """Beyond prerequisites and an overspent ledger, which are checked for every game."""

    def price(self, scene: S, thing: Rating | Held, before: int | None, after: int) -> int:
        """What one step costs in Play. `before` is None for a pick that is new."""
        return 0

    def dollars(self, scene: S) -> int:
        """The cash in hand, by which the window tells what a purchase would cost."""
        return 0

    def cents(self, scene: S) -> int:
        """The same in cents. A game that counts them gives this instead."""
        return 100 * self.dollars(scene)

    def given_cents(self, scene: S, cents: int) -> S:
        """With so much more cash in hand, or less. A game that counts no cash ignores it."""
        return scene

    def keeps_ledger(self, character: C) -> bool:
        """Whether this character earns and spends the currency."""
        return bool(self.currency) and not character.creature and not character.story_only

    def injury(self, scene: S) -> Injury:
        """How hurt the character is by wounds alone. Only wounds that kill give "dead"."""
        return "unhurt"

    @abstractmethod
    def new_creature(self, rules: Rules, archetype: Entry) -> C:
        """A creature of this archetype, which is the same every time but for its ids."""

    def pay_for(self, scene: S, held: Held) -> S:
        """The character after paying dollars for a pick that has just been taken."""
        return scene

    def give_back(self, scene: S, held: Held) -> S:
        """The character with any dollars back for a pick that has just been removed."""
        return scene

    def pay_for_mount(self, rider: S, archetype: Entry) -> S:
        """The rider after buying a mount of this archetype."""
        return rider

    def rating_limits(self, scene: S, rating: Rating) -> Rating:
        """The rating with this character's least and most, which for a monster may be higher."""
        return rating

    def level_name(self, scene: S, thing: Rating | Held, level: int) -> Text:
        """A level as the sheet writes it, such as "3" or "d8"."""
        return str(level)

    def purchase_name(self, scene: S, thing: Rating | Held, level: int) -> Message:
        """What the ledger calls the step up to this level."""
        if isinstance(thing, Rating):
            name = thing.name
        elif len(thing.entry.levels) == 1:
            return say("{name}", name=thing.title)
        else:
            name = thing.title
        return say("{name} {level}", name=name, level=self.level_name(scene, thing, level))

    def in_effect(self, held: Held) -> bool:
        """Whether a pick's bonuses count now; armor in a saddlebag does not."""
        return True

    def targets(self, rules: Rules) -> Mapping[str, Text]:
        """Everything that a bonus can be given to."""
        return {}

    def holding(self, character: C) -> Mapping[str, int]:
        """What the character holds of a stock that the campaign shares."""
        return {}
