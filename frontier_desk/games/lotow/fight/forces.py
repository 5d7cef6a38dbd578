"""Who is on the table: the posses, who still stands, and whose turn it is."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import get_args

from frontier_desk.games.lotow.character import Figure, Posse, Sheet, figure_of
from frontier_desk.games.lotow.fight.state import Due, Melee, Place, Skirmish, skirmish
from frontier_desk.games.lotow.posse import members as posse
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.state import SIDES, Side
from frontier_desk.tabletop.messages import Refusal, Text, say


@dataclass(frozen=True)
class Band:
    """A posse's figures, or those of one side who came without a posse."""

    name: Text
    side: Side
    ids: tuple[str, ...]
    posse: Sheet | None = None

    @property
    def break_point(self) -> int:
        limits = posse.list_of(self.posse) if self.posse else Values({})
        return posse.losses_to_break(len(self.ids), limits)


@dataclass(frozen=True)
class Battlefield:
    scene: Sheet
    fight: Skirmish

    @cached_property
    def figures(self) -> dict[str, Sheet]:
        members = self.scene.members
        ids = (id for id in self.fight.ids if isinstance(members.get(id), Figure))
        return {id: self.scene.member(id) for id in ids}

    def figure(self, id: str) -> Sheet:
        if id not in self.figures:
            raise Refusal(say("There is nobody in the fight to do that with."))
        return self.figures[id]

    @cached_property
    def bands(self) -> list[Band]:
        bands, loose = [], list(self.figures)
        for fighter in self.fight.fighters:
            if isinstance(member := self.scene.members.get(fighter.id), Posse):
                own = tuple(id for id in loose if id in member.members)
                # One figure can go over to the other side; a posse that does takes them all.
                ids = tuple(id for id in own if self.fight.fighter(id).side == fighter.side) or own
                loose = [id for id in loose if id not in ids]
                bands.append(Band(member.title, fighter.side, ids, self.scene.member(member.id)))
        for side in get_args(Side):
            if ids := tuple(id for id in loose if self.fight.fighter(id).side == side):
                bands.append(Band(SIDES[side], side, ids))
        return bands

    def band_of(self, id: str) -> Band:
        self.figure(id)
        return next(band for band in self.bands if id in band.ids)

    @cached_property
    def down(self) -> list[str]:
        return [
            id
            for id, figure in self.figures.items()
            if not profile.wounds_left(figure) or figure.character.status == "dead"
        ]

    @cached_property
    def standing(self) -> list[str]:
        return [id for id in self.figures if id not in self.down and id not in self.fight.fled]

    def standing_in(self, band: Band) -> list[str]:
        return [id for id in band.ids if id in self.standing]

    def losses(self, band: Band) -> int:
        return sum(id in self.down for id in band.ids)

    def leader(self, band: Band) -> str | None:
        """With the leader down, the pluckiest of the rest."""

        def seniority(id: str) -> tuple[bool, int]:
            figure = self.figures[id]
            return profile.rank(figure) == "leader", profile.stat(figure, "pluck")

        return max(self.standing_in(band), key=seniority, default=None)

    def foes(self, id: str) -> list[str]:
        side = self.band_of(id).side
        return [each for band in self.bands if band.side != side for each in self.standing_in(band)]

    def unit(self, band: Band, name: str) -> list[str]:
        key = posse.unit_key(name)
        return [
            id for id in self.standing_in(band) if key and posse.unit_of(self.figures[id]) == key
        ]

    @cached_property
    def is_decided(self) -> bool:
        sides = {band.side for band in self.bands if band.ids}
        standing = {band.side for band in self.bands if self.standing_in(band)}
        return bool(sides) and standing != sides

    def muster(self) -> list[Place]:
        """A place for each character and each unit that still stands."""
        groups: dict[tuple[int, str], list[str]] = {}
        for number, band in enumerate(self.bands):
            for figure in posse.by_rank(self.figures[id] for id in self.standing_in(band)):
                id = figure.character.id
                groups.setdefault((number, posse.unit_of(figure) or id), []).append(id)
        return [Place(tuple(ids)) for ids in groups.values()]

    @cached_property
    def melees(self) -> list[Melee]:
        return [
            melee
            for melee in self.fight.melees
            if melee.charger in self.standing and melee.defender in self.standing
        ]

    def opponents(self, id: str) -> list[str]:
        """Those in base contact with the figure."""
        charged = [melee.defender for melee in self.melees if melee.charger == id]
        return charged + [melee.charger for melee in self.melees if melee.defender == id]

    @cached_property
    def due(self) -> list[Due]:
        def stands(due: Due) -> bool:
            if due.trial != "fortune":
                return due.id in self.standing
            figure = self.figures.get(due.id)
            return bool(figure and profile.fortune_left(figure) and figure_of(figure).wounds_taken)

        return [due for due in self.fight.due if stands(due)]

    def _is_waiting(self, id: str) -> bool:
        if id not in self.standing or id in self.fight.done:
            return False
        if self.fight.step == "fight":
            return bool(self.opponents(id))
        return self.fight.step in ("move", "shoot") and not self.opponents(id)

    @cached_property
    def acting(self) -> list[str]:
        """Those who have yet to act on the present card, or ahead of it."""
        for ids in (self.fight.ahead, *(place.ids for place in self.fight.order)):
            if waiting := [id for id in ids if self._is_waiting(id)]:
                return waiting
        return []


@lru_cache(maxsize=4)
def survey(scene: Sheet) -> Battlefield:
    """Remembered, since the odds of one roll look at the same scene hundreds of times."""
    return Battlefield(scene, skirmish(scene))
