"""Wounds, Wind, stun and death: what a hit does to a body."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from frontier_desk.games.deadlands.character import AREAS, COLORS, MAIMED, Area, Blow, Color, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.checks import trait_check
from frontier_desk.games.deadlands.core.dice import BandedTotal
from frontier_desk.games.deadlands.core.in_fight import stun
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import Armor, is_harrowed, picks_of
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.core.traits import total_bonus
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.character.scene import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome

_MOST_WIND_DICE = 100
_MOST_WIND_LOST = 9999
_COVERED_AREAS: dict[str, Sequence[Area]] = {
    "guts": ["guts"],
    "head": ["head"],
    "body": ["guts", "right-arm", "left-arm", "right-leg", "left-leg"],
}


def vital_areas(sheet: Sheet) -> tuple[Area, ...]:
    """Those whose maiming kills."""
    if is_harrowed(sheet):
        return ("head",)
    return ("head", "guts")


def would_be_slain(sheet: Sheet, blows: Sequence[Blow]) -> bool:
    """Whether a vital area is maimed once these blows are added to the wounds."""
    wounds = dict(sheet.character.wounds)
    for blow in blows:
        wounds[blow.area] = wounds.get(blow.area, 0) + blow.wounds
    return any(level >= MAIMED and area in vital_areas(sheet) for area, level in wounds.items())


def is_slain(sheet: Sheet) -> bool:
    """Whether a vital area is maimed."""
    return would_be_slain(sheet, ())


def is_dead(sheet: Sheet) -> bool:
    """Slain by wounds, or marked as dead."""
    return sheet.character.status == "dead" or is_slain(sheet)


@remembered
def is_down(sheet: Sheet) -> bool:
    """Dead or Winded."""
    if is_dead(sheet):
        return True
    return sheet.character.wind_lost > 0 and derived.wind_left(sheet) <= 0


def why_down(sheet: Sheet) -> Text:
    """The word for being dead or Winded, or nothing."""
    if is_dead(sheet):
        return say("Dead")
    if is_down(sheet):
        return say("Winded")
    return ""


def set_wounds(sheet: Sheet, area: Area, level: int) -> Sheet:
    """Death comes with a maimed vital area, and goes when that is overruled."""
    wounds = {**sheet.character.wounds, area: min(level, MAIMED)}
    if level <= 0:
        del wounds[area]
    if wounds == sheet.character.wounds:
        return sheet
    after = sheet.changed(wounds=wounds)
    if is_slain(after) == is_slain(sheet):
        return after
    return after.changed(status="dead" if is_slain(after) else "alive")


def add_wounds(sheet: Sheet, area: Area, more: int) -> Sheet:
    """A negative number mends."""
    return set_wounds(sheet, area, sheet.character.wounds.get(area, 0) + more)


def lose_wind(sheet: Sheet, points: int) -> Sheet:
    """Each whole track of Wind below zero is a wound to the guts."""
    track = derived.wind(sheet).total
    before = sheet.character.wind_lost
    after = max(0, min(before + points, _MOST_WIND_LOST))
    wounds = max(0, after // track - max(1, before // track))
    return add_wounds(sheet.changed(wind_lost=after), "guts", wounds)


def set_wind_left(sheet: Sheet, left: int) -> Sheet:
    """Loses or regains as much Wind as it takes."""
    return lose_wind(sheet, derived.wind_left(sheet) - left)


def blow_text(blow: Blow) -> Text:
    """Such as "Guts: 2 wounds"."""
    area = AREAS[blow.area]
    if not blow.wounds:
        return say("{area}: no wound", area=area)
    return say_count("{area}: {count} wound", "{area}: {count} wounds", blow.wounds, area=area)


class Protection(NamedTuple):
    """What armor does for one area."""

    steps: int
    """Taken off the damage dice."""
    light: int
    """Taken off the total."""


@dataclass(frozen=True)
class Victim:
    """Someone as a hit meets them."""

    sheet: Sheet
    is_real: bool = True
    """If not, it only stands for a target that has no sheet, and nothing is marked on it."""

    @property
    def id(self) -> str:
        return self.sheet.character.id

    @property
    def name(self) -> Text:
        return self.sheet.character.title

    @property
    def size(self) -> int:
        """The damage that makes one wound."""
        return derived.size(self.sheet).total

    @property
    def has_chips(self) -> bool:
        """Whether wounds must wait for the victim's word."""
        return bool(chips.colors_at_hand(self.sheet))

    def protection(self, area: Area) -> Protection:
        """Of heavy armor and of light armor, the best piece counts."""
        worn = [0]
        for piece in picks_of(self.sheet, Armor):
            if area in _COVERED_AREAS.get(piece.covers, AREAS) and not piece.packed:
                worn.append(piece.armor)
        steps = total_bonus(self.sheet, "armor") + max(worn)
        light = total_bonus(self.sheet, "light-armor") - min(worn)
        return Protection(max(0, steps), max(0, light))


def strike(builder: OutcomeBuilder, victim: Victim, blows: Sequence[Blow]) -> bool:
    """Wounds wait for someone who has chips to spend on them. True if they put the victim down."""
    if not (victim.has_chips and any(blow.wounds for blow in blows)):
        return _suffer(builder, victim, blows)
    builder.tell(say("{name} may spend Fate Chips against the wounds.", name=victim.name))
    builder.do_to(victim.id, partial(_add_waiting_blows, blows=blows))
    return would_be_slain(victim.sheet, blows)


def _add_waiting_blows(sheet: Sheet, blows: Sequence[Blow]) -> Sheet:
    return sheet.changed(blows=(*sheet.character.blows, *blows))


def _suffer(builder: OutcomeBuilder, victim: Victim, blows: Sequence[Blow]) -> bool:
    """Marks the wounds, then rolls for Wind and stun. True if that puts the victim down."""
    if victim.is_real:
        for blow in blows:
            builder.do_to(victim.id, partial(add_wounds, area=blow.area, more=blow.wounds))
    if would_be_slain(victim.sheet, blows):
        builder.tell(say("{name} is killed.", name=victim.name))
        return True
    if is_harrowed(victim.sheet) or not blows:
        return False
    dice = BandedTotal(_wind_dice(victim, blows), cuts=(derived.wind_left(victim.sheet),))
    if take_wind(builder, victim, builder.throw(dice, say("Wind lost"))):
        return True
    if victim.is_real:
        _check_stun(builder, victim, max(blow.wounds for blow in blows))
    return False


def _wind_dice(victim: Victim, blows: Sequence[Blow]) -> str:
    """A d6 for each wound, and a smaller die for each graze."""
    wounds = [blow.wounds for blow in blows]
    terms = []
    if any(wounds):
        terms.append(f"{min(sum(wounds), _MOST_WIND_DICE)}d6")
    if grazes := wounds.count(0):
        terms.append(f"{grazes}d{victim.sheet.options.number('graze-die')}")
    return "+".join(terms)


def take_wind(builder: OutcomeBuilder, victim: Victim, points: int) -> bool:
    """Takes Wind from the victim. True if none is left."""
    builder.tell(say("{name} loses {points} Wind.", name=victim.name, points=points))
    if not victim.is_real:
        return False
    builder.do_to(victim.id, partial(lose_wind, points=points))
    is_winded = points >= derived.wind_left(victim.sheet)
    if is_winded:
        builder.tell(say("{name} is Winded, and out of the fight.", name=victim.name))
    return is_winded


def _check_stun(builder: OutcomeBuilder, victim: Victim, wounds: int) -> None:
    check = trait_check(victim.sheet, "vigor", "stun")
    check = check.against(wound_level(victim.sheet, wounds).tn)
    purpose = say("{name} resists stun", name=victim.name)
    result = check.read(builder.throw(check.throw(), purpose, aside=True))
    if not result.success:
        builder.tell(say("{name} is stunned ({result}).", name=victim.name, result=result.headline))
        builder.do_to(victim.id, stun)


HURT_OUTCOMES: Mapping[str, Text] = {"down": say("Goes down"), "standing": say("Stays up")}


def hurt_outcome(builder: OutcomeBuilder, goes_down: bool, headline: Text) -> Outcome:
    """One of `HURT_OUTCOMES`."""
    if goes_down:
        return builder.outcome("down", say("{wounds}, and goes down", wounds=headline))
    return builder.outcome("standing", headline)


def _softened(sheet: Sheet, stopped: int) -> list[Blow]:
    """Cancels waiting wounds one at a time: first any that would kill, then the worst area's."""
    blows = list(sheet.character.blows)

    def danger(place: int) -> tuple[bool, int, bool]:
        area = blows[place].area
        level = sheet.character.wounds.get(area, 0)
        level += sum(blow.wounds for blow in blows if blow.area == area)
        is_vital = area in vital_areas(sheet)
        return is_vital and level >= MAIMED, level, is_vital

    for _ in range(stopped):
        wounding = [place for place, blow in enumerate(blows) if blow.wounds]
        if not wounding:
            break
        worst = max(wounding, key=danger)
        blows[worst] = blows[worst].but(wounds=blows[worst].wounds - 1)
    return blows


@dataclass(frozen=True, kw_only=True)
class TakeWounds(SheetRoll):
    """Takes the wounds that are waiting, less those that chips stop."""

    procedure_id = "take-wounds"
    name = say("Chips against wounds")
    outcomes = HURT_OUTCOMES
    watch = ("down",)

    white: int = 0
    red: int = 0
    blue: int = 0
    legend: int = 0

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.character.blows)

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """A count for each color that is at hand."""
        fields = []
        for color in chips.colors_at_hand(sheet):
            chip = chips.chip(sheet, color)
            name = say("{color}, stops {wounds}", color=chip.name, wounds=chip.wounds)
            fields.append(number(color, name, least=0, most=chips.at_hand(sheet, color)))
        return fields

    @property
    def _spent(self) -> dict[Color, int]:
        counts = zip(COLORS, (self.white, self.red, self.blue, self.legend), strict=True)
        return {color: count for color, count in counts if count}

    def _blows_left(self, sheet: Sheet) -> list[Blow]:
        if not sheet.character.blows:
            raise Refusal(say("{name} has no wounds waiting.", name=sheet.character.title))
        stopped = 0
        for color, count in self._spent.items():
            stopped += count * chips.chip(sheet, color).wounds
        return _softened(sheet, stopped)

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """The wounds that would get through."""
        return [Remark(blow_text(blow), "plain") for blow in self._blows_left(sheet)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Wind and stun are rolled only for what gets through."""
        blows = self._blows_left(sheet)
        builder = OutcomeBuilder(sheet, chance)
        builder.do(lambda sheet: sheet.changed(blows=()))
        for color, count in self._spent.items():
            name = chips.chip(sheet, color).name
            builder.tell(say("Chips spent: {count} {color}.", count=count, color=name))
            builder.do(partial(chips.spend, color=color, count=count))
        goes_down = _suffer(builder, Victim(sheet), blows)
        outcome = hurt_outcome(builder, goes_down, joined(map(blow_text, blows)))
        if self._spent:
            return outcome
        return replace(outcome, title=say("Wounds"))


def injury(sheet: Sheet) -> Injury:
    """Wounds are bad from serious up. Lost Wind counts as a hurt."""
    if is_slain(sheet):
        return "dead"
    if is_down(sheet):
        return "down"
    hero = sheet.character
    if max(hero.wounds.values(), default=0) >= 3:
        return "badly-hurt"
    return "hurt" if hero.wounds or hero.wind_lost else "unhurt"
