"""Wounds, Wind, stun and death: what a hit does to a body. `damage.py` counts its wounds."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area, Blow, Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.checks import Check, kept_as_checks_are, trait_check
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
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.rulebook import Rules

ROUNDS_A_MINUTE = 12
SERIOUS = 3
"""The level of a serious wound."""

_MARSHALS_WORD = Harm()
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


def _are_fatal(sheet: Sheet, wounds: Mapping[Area, int]) -> bool:
    """Whether a vital area or the one track is full."""
    if not wounds or sum(wounds.values()) < MAIMED:
        return False
    if has_one_track(sheet):
        return True
    return MAIMED in wounds.values() and MAIMED in map(wounds.get, vital_areas(sheet))


def wounds_after(sheet: Sheet, blows: Sequence[Blow]) -> dict[Area, int]:
    """Each area's wounds once these blows are added."""
    wounds = dict(sheet.character.wounds)
    for blow in blows:
        wounds[blow.area] = min(wounds.get(blow.area, 0) + blow.wounds, MAIMED)
    return wounds


def would_be_slain(sheet: Sheet, blows: Sequence[Blow]) -> bool:
    """Whether these blows kill."""
    return _are_fatal(sheet, wounds_after(sheet, blows))


def is_slain(sheet: Sheet) -> bool:
    """Whether a vital area is maimed."""
    return _are_fatal(sheet, sheet.character.wounds)


def is_dead(sheet: Sheet) -> bool:
    """Slain by wounds, or marked as dead."""
    return sheet.character.status == "dead" or _are_fatal(sheet, sheet.character.wounds)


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
    hero = sheet.character
    wounds = {**hero.wounds, area: min(level, MAIMED)}
    if level <= 0:
        del wounds[area]
    if wounds == hero.wounds:
        return sheet
    is_worse = level > hero.wounds.get(area, 0)
    bandaged = hero.bandaged and bool(wounds) and not is_worse
    rolls = 0 if is_worse else hero.healing_rolls
    status = hero.status
    slain = _are_fatal(sheet, wounds)
    if slain != _are_fatal(sheet, hero.wounds):
        status = "dead" if slain else "alive"
    return sheet.changed(wounds=wounds, bandaged=bandaged, status=status, healing_rolls=rolls)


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
    return not is_dead(sheet) and derived.bleeding(sheet) > 0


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


class Protection(Frozen, frozen=True):
    """What armor does for one area."""

    steps: int
    """Taken off the damage dice."""
    light: int
    """Taken off the total."""

    def behind(self, cover: int) -> "Protection":
        """With the Armor of some cover on top."""
        return Protection(self.steps + cover, self.light)


class Victim:
    """Someone as a hit meets them.

    One who is not real only stands for a target that has no sheet, and nothing is marked on them.
    """

    def __init__(self, sheet: Sheet, is_real: bool = True, harm: Harm = _MARSHALS_WORD) -> None:
        self.sheet = sheet
        self.is_real = is_real
        self.harm = harm
        self.id = sheet.character.id
        self.name = sheet.character.title

    def harmed_by(self, harm: Harm) -> "Victim":
        """The same one, as this harm meets them."""
        return Victim(self.sheet, self.is_real, harm)

    @property
    def is_immune(self) -> bool:
        """Whether this harm does nothing at all."""
        return is_immune(self.sheet, self.harm)

    @property
    def feels_wounds(self) -> bool:
        """Whether this harm also takes Wind and may stun."""
        return feels_wounds(self.sheet, self.harm)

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


def _mark_blows(sheet: Sheet, blows: Sequence[Blow]) -> Sheet:
    for blow in blows:
        sheet = add_wounds(sheet, blow.area, blow.wounds)
    return sheet


def suffer(builder: OutcomeBuilder, victim: Victim, blows: Sequence[Blow]) -> bool:
    """Marks the wounds, then rolls for Wind and stun. True if that puts the victim down."""
    if victim.is_real and blows:
        builder.do_to(victim.id, partial(_mark_blows, blows=blows))
    if would_be_slain(victim.sheet, blows):
        tell_of_death(builder, victim)
        return True
    if not victim.feels_wounds or not blows:
        return False
    wounds = [blow.wounds for blow in blows]
    dice = _wind_dice(
        victim.sheet.rules, sum(wounds), wounds.count(0), derived.wind_left(victim.sheet)
    )
    purpose = say("Wind that {name} loses", name=victim.name)
    if take_wind(builder, victim, builder.throw_for(victim.id, dice, purpose)):
        return True
    if victim.is_real:
        _check_stun(builder, victim, max(wounds))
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
    if not victim.is_immune:
        return False
    builder.tell(say("It does {name} no harm.", name=victim.name))
    return True


@lru_cache(maxsize=1024)
def _wind_dice(rules: Rules, wounds: int, grazes: int, wind_left: int) -> BandedTotal:
    """A d6 for each wound, and a smaller die for each graze."""
    terms = []
    if wounds:
        terms.append(f"{min(wounds, _MOST_WIND_DICE)}d6")
    if grazes:
        terms.append(f"{grazes}d{rules.options.number('graze-die')}")
    return BandedTotal("+".join(terms), cuts=(wind_left,))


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


@kept_as_checks_are
def _stun_check(sheet: Sheet, wounds: int) -> Check:
    check = trait_check(sheet, "vigor", "stun").against(wound_level(sheet, wounds).tn)
    return check.named(say("{name} resists stun", name=sheet.character.title))


def _check_stun(builder: OutcomeBuilder, victim: Victim, wounds: int) -> None:
    check = _stun_check(victim.sheet, wounds)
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
