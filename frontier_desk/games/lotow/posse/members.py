"""A posse's totals. They all count the same figures: those who can take the field."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from frontier_desk.games.lotow.character import Figure, Sheet, figure_of
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.profile import Bill
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import say, say_count, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

_RANK_ORDER = list(profile.RANKS)
_HALF = 2


def members(sheet: Sheet) -> list[Sheet]:
    ids = dict.fromkeys(sheet.character.members)
    return [sheet.member(id) for id in ids if isinstance(sheet.members.get(id), Figure)]


def is_fit(figure: Sheet) -> bool:
    return figure.character.status == "alive" and figure.character.id not in figure.trashed


def by_rank(figures: Iterable[Sheet]) -> list[Sheet]:
    return sorted(figures, key=lambda figure: _RANK_ORDER.index(profile.rank(figure)))


@lru_cache(maxsize=256)
def unit_key(name: str) -> str:
    """Case, accents and punctuation do not tell units apart."""
    return squeezed(name)


def unit_of(figure: Sheet) -> str:
    return unit_key(figure_of(figure).unit)


def list_of(sheet: Sheet) -> Values:
    return next(iter(sheet.held("list")), Values({"open": True}))


def list_id(sheet: Sheet) -> str:
    return next((held.entry.id for held in sheet.held("list")), "")


def losses_to_break(models: int, posse_list: Values) -> int:
    return -(-models // max(1, posse_list.number("breaks") or _HALF))


@dataclass(frozen=True)
class Roster:
    sheet: Sheet

    @cached_property
    def everyone(self) -> list[Sheet]:
        return by_rank(members(self.sheet))

    @cached_property
    def fit(self) -> list[Sheet]:
        return [figure for figure in self.everyone if is_fit(figure)]

    @cached_property
    def lost(self) -> list[Sheet]:
        return [figure for figure in self.everyone if not is_fit(figure)]

    @cached_property
    def _by_unit(self) -> dict[str, list[Sheet]]:
        found: dict[str, list[Sheet]] = {}
        for figure in filter(unit_of, self.fit):
            found.setdefault(unit_of(figure), []).append(figure)
        return found

    @property
    def units(self) -> list[str]:
        return [figure_of(figures[0]).unit for figures in self._by_unit.values()]

    def unit(self, name: str) -> list[Sheet]:
        return self._by_unit.get(unit_key(name), [])

    def crew(self, machine: Held) -> list[Sheet]:
        return self.unit(machine.pick.detail)

    def group_of(self, figure: Sheet) -> list[Sheet]:
        """Henchmen of one unit and type are armed and advance together."""
        if profile.rank(figure) != "henchman":
            return [figure]
        kind = profile.type_name(figure)
        mates = [
            mate
            for mate in self._by_unit.get(unit_of(figure), ())
            if profile.type_name(mate) == kind
        ]
        return [mate for mate in mates if not figure_of(mate).promoted] or [figure]

    def count(self, type_id: str) -> int:
        return sum(figure.taken(type_id) is not None for figure in self.fit)

    @cached_property
    def bills(self) -> dict[str, Bill]:
        return {figure.character.id: profile.bill(figure) for figure in self.everyone}

    @cached_property
    def bill(self) -> Bill:
        own = profile.bill_for(self.sheet.held(*profile.KIT))
        parts, unpriced = [], list(own.unpriced)
        for figure in self.fit:
            each = self.bills[figure.character.id]
            parts.append(Part(figure.character.title, each.cost.total))
            unpriced += each.unpriced
        once = tuple({entry.id: entry for entry in unpriced}.values())
        return Bill(Breakdown(say("Cost"), (*parts, *own.cost.parts)), once)

    @cached_property
    def infamy(self) -> Breakdown:
        parts = (Part(figure.character.title, profile.infamy(figure).total) for figure in self.fit)
        return self.sheet.derive("infamy", say("Infamy"), *parts)

    @cached_property
    def break_point(self) -> Breakdown:
        losses = losses_to_break(len(self.fit), list_of(self.sheet))
        reason = say_count(
            "Losses among {count} model", "Losses among {count} models", len(self.fit)
        )
        return Breakdown(say("Break point"), (Part(reason, losses, "default"),))
