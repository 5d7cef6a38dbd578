"""Who still stands in a fight. It is asked after every action, and seldom changes."""

from collections.abc import Callable, Iterable, Mapping
from itertools import zip_longest
from operator import attrgetter
from typing import Any

from frontier_desk.tabletop.character.memory import Results
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.state import SIDES, AnyFight, Fighter, Side
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.rules.rulebook import Rules

_place_of = attrgetter("id", "side", "group")


def has_empty_side(fighters: Iterable[Fighter], standing: Mapping[str, Side]) -> bool:
    """Whether a side that came to the fight has nobody left."""
    sides = set(standing.values())
    return len(sides) < len(SIDES) and sides != {fighter.side for fighter in fighters}


class Lineup(Frozen, frozen=True):
    """Who stands, and what has been worked out from that and from the fighters' sheets."""

    standing: dict[str, Side]
    on_side: dict[Side, list[str]]
    """The same, side by side."""
    is_decided: bool
    results: Results

    @classmethod
    def of(cls, fighters: tuple[Fighter, ...], standing: dict[str, Side]) -> "Lineup":
        on_side: dict[Side, list[str]] = {"posse": [], "opposition": []}
        for id, side in standing.items():
            on_side[side].append(id)
        return cls(standing, on_side, has_empty_side(fighters, standing), results={})


class RollCall:
    """Keeps the last lineup with all that it depended on, to ask only about what has changed."""

    def __init__(self) -> None:
        self._occasion: object = None
        self._rules: Rules | None = None
        self._fighters: tuple[Fighter, ...] = ()
        self._members: Mapping[str, object] = {}
        self._lineup = Lineup.of((), {})

    def take(
        self,
        rules: Rules,
        fight: AnyFight,
        members: Mapping[str, object],
        sheet_of: Callable[[str], Scene[Any]],
    ) -> Lineup:
        """The very same lineup as last time, unless a sheet or someone's place has changed."""
        occasion = rules, fight.stage, fight.round
        fighters = fight.fighters
        is_same_occasion = occasion == self._occasion
        if is_same_occasion and fighters is self._fighters and members is self._members:
            return self._lineup
        stood = self._lineup.standing
        standing = {}
        has_moved = len(fighters) != len(self._fighters)
        for fighter, before in zip_longest(fighters, self._fighters[: len(fighters)]):
            id = fighter.id
            if is_same_occasion and fighter is before and members[id] is self._members[id]:
                stands = id in stood
            else:
                stands = not fighter.fled and fight.stands(sheet_of(id))
                has_moved = has_moved or _place_of(fighter) != _place_of(before)
            if stands:
                standing[id] = fighter.side
        if has_moved or standing != stood:
            self._lineup = Lineup.of(fighters, standing)
        elif members is not self._members or rules is not self._rules:
            self._lineup = self._lineup.but(results={})
        self._occasion = occasion
        self._rules = rules
        self._fighters = fighters
        self._members = members
        return self._lineup
