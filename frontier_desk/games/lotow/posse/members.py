"""A posse's totals. They all count the same figures: those who can take the field."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from frontier_desk.games.lotow.character import Figure, Sheet, figure_of, posse_of
from frontier_desk.games.lotow.posse import prices
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import NO_LIST
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say, say_count, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

_RANK_ORDER = list(profile.RANKS)
_HALF = 2


def members(posse: Sheet) -> list[Sheet]:
    """All its figures, the dead and the trashed among them. A figure has none."""
    ids = dict.fromkeys(posse.character.members if posse.character.is_group else ())
    return [posse.member(id) for id in ids if isinstance(posse.members.get(id), Figure)]


def is_fit(figure: Sheet) -> bool:
    """Whether it can take the field."""
    return figure.status == "alive" and figure.character.id not in figure.trashed


def by_rank(figures: Iterable[Sheet]) -> list[Sheet]:
    """The leader, the heroes, the henchmen and then the hired guns."""
    return sorted(figures, key=lambda figure: _RANK_ORDER.index(profile.rank(figure)))


@lru_cache(maxsize=256)
def unit_key(name: str) -> str:
    """Case, accents and punctuation do not tell units apart."""
    return squeezed(name)


def unit_of(figure: Sheet) -> str:
    """The `unit_key` of its unit, or "" if it acts alone."""
    return unit_key(figure_of(figure).unit)


def losses_to_break(models: int, posse: Sheet | None) -> int:
    """From so many losses on, a posse tests Head for the Hills. Loose figures break at half."""
    posse_list = prices.list_of(posse) if posse else NO_LIST
    return -(-models // max(1, posse_list.breaks or _HALF))


@immutable
class PosseFigures:
    """A posse's figures, sorted and counted once."""

    sheet: Sheet

    @cached_property
    def everyone(self) -> list[Sheet]:
        return by_rank(members(self.sheet))

    @cached_property
    def fit(self) -> list[Sheet]:
        """Those who can take the field."""
        return [figure for figure in self.everyone if is_fit(figure)]

    @cached_property
    def lost(self) -> list[Sheet]:
        """The dead, the missing and those in the trash."""
        return [figure for figure in self.everyone if not is_fit(figure)]

    @cached_property
    def _by_unit(self) -> dict[str, list[Sheet]]:
        found: dict[str, list[Sheet]] = {}
        for figure in filter(unit_of, self.fit):
            found.setdefault(unit_of(figure), []).append(figure)
        return found

    @property
    def units(self) -> list[str]:
        """The units' names."""
        return [figure_of(figures[0]).unit for figures in self._by_unit.values()]

    def unit(self, name: str) -> list[Sheet]:
        """The figures of a unit."""
        return self._by_unit.get(unit_key(name), [])

    def crew(self, machine: Held) -> list[Sheet]:
        """The figures who serve a gun or a vehicle."""
        return self.unit(machine.pick.detail)

    def group_of(self, figure: Sheet) -> list[Sheet]:
        """Henchmen of one unit and type are armed and advance together. The figure comes first."""
        group = [figure]
        if profile.rank(figure) != "henchman":
            return group
        for mate in self._by_unit.get(unit_of(figure), ()):
            is_alike = profile.type_name(mate) == profile.type_name(figure)
            is_other = mate.character.id != figure.character.id
            if is_alike and is_other and profile.rank(mate) == "henchman":
                group.append(mate)
        return group

    def count(self, type_id: str) -> int:
        """How many of a type it has."""
        return self._by_type[type_id]

    @cached_property
    def _by_type(self) -> Counter[str]:
        return Counter(profile.type_of(figure).entry.id for figure in self.fit)

    @cached_property
    def paid(self) -> dict[str, int]:
        """The dollars on its receipts, by pick."""
        return {receipt.pick: receipt.dollars for receipt in posse_of(self.sheet).receipts}

    def cost_of(self, figure: Sheet) -> Breakdown:
        """A figure with its kit, at what was paid or else at today's prices."""
        return prices.cost(figure, self.paid)

    @cached_property
    def cost(self) -> Breakdown:
        """The figures, the guns and the vehicles."""
        parts = [Part(figure.character.title, self.cost_of(figure).total) for figure in self.fit]
        return Breakdown(say("Cost"), (*parts, *self.cost_of(self.sheet).parts))

    @cached_property
    def infamy(self) -> Breakdown:
        parts = [Part(figure.character.title, profile.infamy(figure).total) for figure in self.fit]
        return self.sheet.derive("infamy", say("Infamy"), *parts)

    @cached_property
    def break_point(self) -> Breakdown:
        """The losses at which it starts to test Head for the Hills."""
        models = len(self.fit)
        losses = losses_to_break(models, self.sheet)
        reason = say_count("Losses among {count} model", "Losses among {count} models", models)
        origin = prices.list_of(self.sheet).entry.origin_of("breaks")
        return Breakdown(say("Break point"), (Part(reason, losses, origin),))
