"""Wounds, Wind, stun and death: what a hit does to a body. `damage.py` counts its wounds."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area, Blow, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.checks import trait_check
from frontier_desk.games.deadlands.core.creatures import (
    Harm,
    abilities,
    feels_wounds,
    has_one_track,
    is_immune,
    is_undead,
)
from frontier_desk.games.deadlands.core.dice import BandedTotal
from frontier_desk.games.deadlands.core.in_fight import STUNNED, is_bystander, stun
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import Armor, picks_of
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.core.traits import total_bonus
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.character.memory import lasting, remembered
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome

ROUNDS_A_MINUTE = 12
SERIOUS = 3
"""The level of a serious wound."""

_MOST_WIND_DICE = 100
_MOST_WIND_LOST = 9999
_COVERED_AREAS: dict[str, Sequence[Area]] = {
    "guts": ["guts"],
    "head": ["head"],
    "body": ["guts", "right-arm", "left-arm", "right-leg", "left-leg"],
}


def vital_areas(sheet: Sheet) -> tuple[Area, ...]:
    """Those whose maiming kills."""
    if is_undead(sheet):
        return ("head",)
    return ("head", "guts")


def would_be_slain(sheet: Sheet, blows: Sequence[Blow]) -> bool:
    """Whether a vital area or the one track is full once these blows are added to the wounds."""
    wounds = sheet.character.wounds
    for blow in blows:
        wounds = {**wounds, blow.area: wounds.get(blow.area, 0) + blow.wounds}
    if sum(wounds.values()) < MAIMED:
        return False
    if has_one_track(sheet):
        return True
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
    """Death comes with a maimed vital area, and goes when that is overruled.

    Healing rolls that were earned before a new wound cannot mend it, so they lapse.
    """
    wounds = {**sheet.character.wounds, area: min(level, MAIMED)}
    if level <= 0:
        del wounds[area]
    if wounds == sheet.character.wounds:
        return sheet
    after = sheet.changed(wounds=wounds)
    if sheet.character.bandaged and (level > sheet.character.wounds.get(area, 0) or not wounds):
        after = after.changed(bandaged=False)
    if sheet.character.healing_rolls and level > sheet.character.wounds.get(area, 0):
        after = after.changed(healing_rolls=0)
    slain = is_slain(after)
    if slain == is_slain(sheet):
        return after
    return after.changed(status="dead" if slain else "alive")


def add_wounds(sheet: Sheet, area: Area, more: int) -> Sheet:
    """A negative number mends."""
    if not more:
        return sheet
    return set_wounds(sheet, area, sheet.character.wounds.get(area, 0) + more)


def set_hits(sheet: Sheet, level: int) -> Sheet:
    """Sets the one track of an extra, which is kept as wounds to the guts."""
    sheet = set_wounds(sheet, "guts", level)
    for area in AREAS:
        if area != "guts":
            sheet = add_wounds(sheet, area, -MAIMED)
    return sheet


def _wounds_from_wind(sheet: Sheet, points: int) -> int:
    """Each whole track of Wind below zero is a wound to the guts."""
    track = derived.whole_wind(sheet)
    before = sheet.character.wind_lost
    return max(0, (before + points) // track - max(1, before // track))


def lose_wind(sheet: Sheet, points: int) -> Sheet:
    """With any wounds that follow from it."""
    lost = max(0, min(sheet.character.wind_lost + points, _MOST_WIND_LOST))
    return add_wounds(sheet.changed(wind_lost=lost), "guts", _wounds_from_wind(sheet, points))


def drain_wind(builder: OutcomeBuilder, sheet: Sheet, points: int) -> None:
    """Takes Wind from the owner of `sheet`, and tells of any wounds that follow."""
    builder.do_to(sheet.character.id, partial(lose_wind, points=points))
    if wounds := _wounds_from_wind(sheet, points):
        line = say_count(
            "Lost Wind gives {name} {count} wound to the guts.",
            "Lost Wind gives {name} {count} wounds to the guts.",
            wounds,
            name=sheet.character.title,
        )
        builder.tell(line)


def bleed(builder: OutcomeBuilder) -> None:
    """One round's bleeding of the hero who rolls."""
    sheet = builder.sheet
    wind = derived.bleeding(sheet)
    if wind and not is_dead(sheet):
        builder.tell(say("{name} bleeds {wind} Wind.", name=sheet.character.title, wind=wind))
        drain_wind(builder, sheet, wind)


def is_bleeding(sheet: Sheet) -> bool:
    """Whether the hero is alive, and will bleed to death without a bandage."""
    return derived.bleeding(sheet) > 0 and not is_dead(sheet)


def after_bleeding(sheet: Sheet, rounds: int) -> Sheet:
    """The hero so many rounds later, if nobody helps."""
    for _ in range(rounds):
        if not is_bleeding(sheet):
            break
        sheet = lose_wind(sheet, derived.bleeding(sheet))
    return sheet


def bandage(sheet: Sheet) -> Sheet:
    """Stops any bleeding."""
    if not is_bleeding(sheet):
        return sheet
    return sheet.changed(bandaged=True)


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

    def behind(self, cover: int) -> "Protection":
        """With the Armor of some cover on top."""
        return Protection(self.steps + cover, self.light)


class Victim(NamedTuple):
    """Someone as a hit meets them."""

    sheet: Sheet
    is_real: bool = True
    """If not, it only stands for a target that has no sheet, and nothing is marked on it."""
    harm: Harm = Harm()

    @property
    def is_immune(self) -> bool:
        """Whether this harm does nothing at all."""
        return is_immune(self.sheet, self.harm)

    @property
    def feels_wounds(self) -> bool:
        """Whether this harm also takes Wind and may stun."""
        return feels_wounds(self.sheet, self.harm)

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
        return bool(chips.colors_at_hand(self.sheet)) and not is_bystander(self.sheet)

    def protection(self, area: Area) -> Protection:
        """Of heavy armor and of light armor, the best piece counts."""
        return _protection(self.sheet, area)


@lasting
def _protection(sheet: Sheet, area: Area) -> Protection:
    worn = [0, sheet.rating("armor")]
    for piece in picks_of(sheet, Armor):
        if area in _COVERED_AREAS.get(piece.covers, AREAS) and not piece.packed:
            worn.append(piece.armor)
    steps = total_bonus(sheet, "armor") + max(worn)
    light = total_bonus(sheet, "light-armor") - min(worn)
    return Protection(max(0, steps), max(0, light))


def strike(builder: OutcomeBuilder, victim: Victim, blows: Sequence[Blow]) -> bool:
    """Wounds wait for someone who has chips to spend on them. True if they put the victim down."""
    if not (victim.has_chips and any(blow.wounds for blow in blows)):
        return suffer(builder, victim, blows)
    builder.tell(say("{name} may spend Fate Chips against the wounds.", name=victim.name))
    builder.do_to(victim.id, partial(_add_waiting_blows, blows=blows))
    return would_be_slain(victim.sheet, blows)


def _add_waiting_blows(sheet: Sheet, blows: Sequence[Blow]) -> Sheet:
    return sheet.changed(blows=(*sheet.character.blows, *blows))


def suffer(builder: OutcomeBuilder, victim: Victim, blows: Sequence[Blow]) -> bool:
    """Marks the wounds, then rolls for Wind and stun. True if that puts the victim down."""
    if victim.is_real:
        for blow in blows:
            builder.do_to(victim.id, partial(add_wounds, area=blow.area, more=blow.wounds))
    if would_be_slain(victim.sheet, blows):
        tell_of_death(builder, victim)
        return True
    if not victim.feels_wounds or not blows:
        return False
    dice = BandedTotal(_wind_dice(victim, blows), cuts=(derived.wind_left(victim.sheet),))
    purpose = say("Wind that {name} loses", name=victim.name)
    if take_wind(builder, victim, builder.throw_for(victim.id, dice, purpose)):
        return True
    if victim.is_real:
        _check_stun(builder, victim, max(blow.wounds for blow in blows))
    return False


def tell_of_death(builder: OutcomeBuilder, victim: Victim) -> None:
    """With the coup that a creature leaves."""
    builder.tell(say("{name} is killed.", name=victim.name))
    builder.gist.append(say("Dead"))
    if not victim.sheet.character.creature:
        return
    for coup in abilities(victim.sheet, "coup"):
        builder.tell(say("A Harrowed may count coup: {power}.", power=coup.held.detail))


def shrugs_off(builder: OutcomeBuilder, victim: Victim) -> bool:
    """True, with a line in the log, if the victim is immune."""
    if victim.is_immune:
        builder.tell(say("It does {name} no harm.", name=victim.name))
    return victim.is_immune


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
    drain_wind(builder, victim.sheet, points)
    is_winded = points >= derived.wind_left(victim.sheet)
    if is_winded:
        builder.tell(say("{name} is Winded, and out of the fight.", name=victim.name))
        builder.gist.append(say("Winded"))
    return is_winded


def _check_stun(builder: OutcomeBuilder, victim: Victim, wounds: int) -> None:
    check = trait_check(victim.sheet, "vigor", "stun")
    check = check.against(wound_level(victim.sheet, wounds).tn)
    check = check.named(say("{name} resists stun", name=victim.name))
    result = check.read(builder.throw_for(victim.id, check.throw(), check.name, aside=True))
    if not result.success:
        builder.tell(say("{name} is stunned ({result}).", name=victim.name, result=result.headline))
        builder.gist.append(STUNNED.name)
        builder.do_to(victim.id, stun)


HURT_OUTCOMES: Mapping[str, Text] = {"down": say("Goes down"), "standing": say("Stays up")}


def hurt_outcome(builder: OutcomeBuilder, goes_down: bool, headline: Text) -> Outcome:
    """One of `HURT_OUTCOMES`."""
    if goes_down:
        return builder.outcome("down", say("{wounds}, and goes down", wounds=headline))
    return builder.outcome("standing", headline)


def injury(sheet: Sheet) -> Injury:
    """Wounds are bad from serious up. Lost Wind counts as a hurt."""
    if is_slain(sheet):
        return "dead"
    if is_down(sheet):
        return "down"
    hero = sheet.character
    if derived.worst_wound(sheet) >= SERIOUS:
        return "badly-hurt"
    return "hurt" if hero.wounds or hero.wind_lost else "unhurt"
