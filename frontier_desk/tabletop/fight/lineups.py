"""Who still stands in a fight. It is asked after every action, and seldom changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.state import SIDES, AnyFight, Fighter, Side
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.rules.rulebook import Rules

SheetOf = Callable[[str], Scene[Any]]

_group_of = attrgetter("group")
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
    has_groups: bool
    results: dict[object, Any]
    cast_results: dict[object, Any]
    """Those that outlast wounds and falls."""

    @classmethod
    def of(cls, up: Iterable[Fighter], fighters: Sequence[Fighter]) -> "Lineup":
        """With these of all the fighters standing."""
        standing = {}
        on_side: dict[Side, list[str]] = {"posse": [], "opposition": []}
        for fighter in up:
            standing[fighter.id] = fighter.side
            on_side[fighter.side].append(fighter.id)
        is_decided = has_empty_side(fighters, standing)
        has_groups = any(map(_group_of, fighters))
        return cls(standing, on_side, is_decided, has_groups, results={}, cast_results={})


class RollCall:
    """Keeps the last lineup with all that it depended on, to ask only about what has changed."""

    def __init__(self) -> None:
        self._occasion: object = None
        self._progress: object = None
        self._fighters: tuple[Fighter, ...] = ()
        self._members: Mapping[str, Character] = {}
        self._lineup = Lineup.of((), ())

    def take(
        self, rules: Rules, fight: AnyFight, members: Mapping[str, Character], sheet_of: SheetOf
    ) -> Lineup:
        """The very same lineup as last time, unless a sheet or someone's place has changed."""
        progress = rules, fight.stage, fight.round > 0
        is_as_far = progress == self._progress
        if is_as_far and fight.fighters is self._fighters and members is self._members:
            return self._lineup
        occasion = rules, fight.stage == "finished", len(fight.fighters)
        if occasion == self._occasion:
            self._lineup = self._amended(fight, members, sheet_of, asks_all=not is_as_far)
        else:
            self._lineup = _counted(fight, sheet_of)
        self._progress = progress
        self._occasion = occasion
        self._fighters = fight.fighters
        self._members = members
        return self._lineup

    def _amended(
        self, fight: AnyFight, members: Mapping[str, Character], sheet_of: SheetOf, asks_all: bool
    ) -> Lineup:
        last = self._lineup
        old_members = self._members
        turned = set()
        for place, fighter in enumerate(fight.fighters):
            id = fighter.id
            before = self._fighters[place]
            if fighter is before and members[id] is old_members[id] and not asks_all:
                continue
            has_moved = fighter is not before and _place_of(fighter) != _place_of(before)
            if has_moved or members[id].build is not old_members[id].build:
                return _counted(fight, sheet_of)
            if _stands(fight, fighter, sheet_of) != (id in last.standing):
                turned.add(id)
        if turned:
            ids = turned.symmetric_difference(last.standing)
            up = [each for each in fight.fighters if each.id in ids]
            return Lineup.of(up, fight.fighters).but(cast_results=last.cast_results)
        if members is old_members and not asks_all:
            return last
        return last.but(results={})


def _stands(fight: AnyFight, fighter: Fighter, sheet_of: SheetOf) -> bool:
    return not fighter.fled and fight.stands(sheet_of(fighter.id))


def _counted(fight: AnyFight, sheet_of: SheetOf) -> Lineup:
    up = [fighter for fighter in fight.fighters if _stands(fight, fighter, sheet_of)]
    return Lineup.of(up, fight.fighters)
