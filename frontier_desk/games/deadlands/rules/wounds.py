"""Wounds, Wind and stun: what a hit does to a body."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area, Blow, Sheet, is_harrowed
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.checks import Check, trait_check
from frontier_desk.games.deadlands.core.dice import BandedTotal
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, on
from frontier_desk.games.deadlands.fight.state import stun
from frontier_desk.tabletop.messages import Text, say, say_count

_MOST_WIND_DICE = 100
_COVERS: dict[str, Sequence[str]] = {
    "guts": ["guts"],
    "head": ["head"],
    "body": ["guts", "right-arm", "left-arm", "right-leg", "left-leg"],
}


def vitals(sheet: Sheet) -> tuple[Area, ...]:
    return ("head",) if is_harrowed(sheet) else ("head", "guts")


def is_slain(sheet: Sheet) -> bool:
    wounds = sheet.character.wounds.items()
    return any(level >= MAIMED and area in vitals(sheet) for area, level in wounds)


def is_dead(sheet: Sheet) -> bool:
    return sheet.character.status == "dead" or is_slain(sheet)


def is_down(sheet: Sheet) -> bool:
    """A board asks this of everyone at each step, so Wind is worked out only for the tired."""
    return is_dead(sheet) or (sheet.character.wind_lost > 0 and derived.wind_left(sheet) <= 0)


def plight(sheet: Sheet) -> Text:
    if not is_down(sheet):
        return ""
    return say("Dead") if is_dead(sheet) else say("Winded")


def set_wounds(sheet: Sheet, area: Area, level: int) -> Sheet:
    """Death comes with a maimed vital area, and goes when that is overruled."""
    wounds = {**sheet.character.wounds, area: max(0, min(level, MAIMED))}
    after = sheet.changed(wounds={area: level for area, level in wounds.items() if level})
    if is_slain(after) == is_slain(sheet):
        return after
    return after.changed(status="dead" if is_slain(after) else "alive")


def add_wounds(sheet: Sheet, area: Area, more: int) -> Sheet:
    return set_wounds(sheet, area, sheet.character.wounds.get(area, 0) + more)


def lose_wind(sheet: Sheet, points: int) -> Sheet:
    """Each whole track of Wind below zero is a wound to the guts."""
    track, before = derived.wind(sheet).total, sheet.character.wind_lost
    after = max(0, min(before + points, 9999))
    wounds = max(0, after // track - max(1, before // track))
    return add_wounds(sheet.changed(wind_lost=after), "guts", wounds)


@dataclass(frozen=True)
class Body:
    """Someone's numbers as a hit meets them, worked out once for all the odds."""

    sheet: Sheet
    real: bool = True
    """If not, it only stands for a target that has no sheet."""

    @cached_property
    def size(self) -> int:
        return derived.size(self.sheet).total

    @cached_property
    def wind_left(self) -> int:
        return derived.wind_left(self.sheet)

    @cached_property
    def undead(self) -> bool:
        return is_harrowed(self.sheet)

    @cached_property
    def has_chips(self) -> bool:
        return bool(chips.colors_at_hand(self.sheet))

    @cached_property
    def stun_check(self) -> Check:
        return trait_check(self.sheet, "vigor", "stun")

    @cached_property
    def vigor_check(self) -> Check:
        return trait_check(self.sheet, "vigor")

    @cached_property
    def armor(self) -> Mapping[Area, tuple[int, int]]:
        """Die steps and light armor, by area. Of each sort the best piece counts."""
        return {area: self._armor_on(area) for area in AREAS}

    def _armor_on(self, area: Area) -> tuple[int, int]:
        worn = [
            armor.number("armor")
            for armor in self.sheet.held("armor")
            if area in _COVERS.get(armor.text("covers"), AREAS) and not armor.flag("packed")
        ]
        steps, light = (
            sum(part.amount for part in self.sheet.bonuses(target))
            for target in ("armor", "light-armor")
        )
        return max(0, max([0, *worn]) + steps), max(0, light - min([0, *worn]))

    def slain_by(self, blows: Sequence[Blow]) -> bool:
        wounds = Counter(self.sheet.character.wounds)
        for blow in blows:
            wounds[blow.area] += blow.wounds
        return wounds["head"] >= MAIMED or (wounds["guts"] >= MAIMED and not self.undead)


def strike(builder: OutcomeBuilder, body: Body, blows: Sequence[Blow]) -> bool:
    """Wounds wait for someone who has chips to spend on them. True if they are enough to fell."""
    hero = body.sheet.character
    if not (body.has_chips and any(blow.wounds for blow in blows)):
        return suffer(builder, body, blows)
    builder.tell(say("{name} may spend Fate Chips against the wounds.", name=hero.title))
    builder.do(on(hero.id, lambda sheet: sheet.changed(blows=(*sheet.character.blows, *blows))))
    return body.slain_by(blows)


def suffer(builder: OutcomeBuilder, body: Body, blows: Sequence[Blow]) -> bool:
    """Marks the wounds, then rolls for Wind and stun. True if that puts the victim down."""
    hero = body.sheet.character
    if body.real:
        for blow in blows:
            builder.do(on(hero.id, partial(add_wounds, area=blow.area, more=blow.wounds)))
    if body.slain_by(blows):
        builder.tell(say("{name} is killed.", name=hero.title))
        return True
    if body.undead or not blows:
        return False
    wounds = min(sum(blow.wounds for blow in blows), _MOST_WIND_DICE)
    grazes = sum(not blow.wounds for blow in blows)
    dice = [(wounds, 6), (grazes, body.sheet.options.number("graze-die"))]
    text = "+".join(f"{count}d{sides}" for count, sides in dice if count)
    lost = builder.chance.throw(BandedTotal(text, (body.wind_left,)), say("Wind lost"))
    if tire(builder, body, lost):
        return True
    if body.real:
        _check_stun(builder, body, max(blow.wounds for blow in blows))
    return False


def tire(builder: OutcomeBuilder, body: Body, points: int) -> bool:
    """Takes Wind. True if none is left."""
    hero = body.sheet.character
    builder.tell(say("{name} loses {points} Wind.", name=hero.title, points=points))
    if not body.real:
        return False
    builder.do(on(hero.id, partial(lose_wind, points=points)))
    if points >= body.wind_left:
        builder.tell(say("{name} is Winded, and out of the fight.", name=hero.title))
    return points >= body.wind_left


def _check_stun(builder: OutcomeBuilder, body: Body, wounds: int) -> None:
    hero = body.sheet.character
    tn = derived.wound_level(body.sheet, wounds).values.number("tn")
    purpose = say("{name} resists stun", name=hero.title)
    aced = builder.chance.throw(body.stun_check.throw(), purpose, aside=True)
    result = body.stun_check.read(aced)._replace(tn=tn)
    if not result.success:
        builder.tell(say("{name} is stunned ({result}).", name=hero.title, result=result.headline))
        builder.do(on(hero.id, stun))


def blow_text(blow: Blow) -> Text:
    area = AREAS[blow.area]
    if not blow.wounds:
        return say("{area}: no wound", area=area)
    return say_count("{area}: {count} wound", "{area}: {count} wounds", blow.wounds, area=area)


def softened(sheet: Sheet, blows: Sequence[Blow], stopped: int) -> list[Blow]:
    """Cancels wounds one at a time: first any that would kill, then those in the worst area."""
    left = list(blows)

    def danger(place: int) -> tuple[bool, int, bool]:
        area = left[place].area
        level = sheet.character.wounds.get(area, 0) + sum(b.wounds for b in left if b.area == area)
        return level >= MAIMED and area in vitals(sheet), level, area in vitals(sheet)

    for _ in range(min(stopped, sum(blow.wounds for blow in blows))):
        place = max((place for place, blow in enumerate(left) if blow.wounds), key=danger)
        left[place] = left[place].but(wounds=left[place].wounds - 1)
    return left
