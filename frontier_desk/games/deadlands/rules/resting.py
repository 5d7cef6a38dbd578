"""Time passes: Wind returns, afflictions wear off, and wounds get their healing rolls."""

from frontier_desk.games.deadlands.character import AREAS, Hero, Sheet, without_picks
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.afflictions import end_afflictions
from frontier_desk.games.deadlands.core.picks import Affliction, picks_of
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.rules import healing
from frontier_desk.games.deadlands.rules.wounds import ROUNDS_A_MINUTE, after_bleeding, is_bleeding
from frontier_desk.tabletop.character.resting import Clocks, Period, Resting
from frontier_desk.tabletop.clock import DAY, HOUR
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, minus, say

_MOST_ROLLS_DUE = 99
_WOUNDS = "wounds"
"""This clock runs on for as long as any wound can heal, so no two rolls have the same reading."""


class HeroResting(Resting[Hero]):
    """Fate Chips and Dominion belong to the game night, and not to the calendar."""

    def needs_rest(self, scene: Sheet) -> bool:
        if scene.character.wind_lost or is_bleeding(scene) or healing.wounds_that_time_heals(scene):
            return True
        return healing.has_asked_favors(scene) or bool(_passing_afflictions(scene))

    def rest(self, scene: Sheet, period: Period) -> Sheet:
        """Each healing roll is made by the hero as the time until then has left them."""
        if is_bleeding(scene):
            # Nobody bleeds for longer than a day and lives.
            return after_bleeding(scene, min(period.minutes, DAY) * ROUNDS_A_MINUTE)
        minutes = period.minutes
        rested = scene.character.mending.get(_WOUNDS, 0)
        if period.real_dice:
            scene = _earn_rolls(scene, rested, minutes)
            scene = _wait(scene, minutes)
            return _woken(scene, period, rested + minutes)
        while minutes and healing.wounds_that_time_heals(scene):
            interval = healing.minutes_between_rolls(scene)
            wait = min(minutes, interval - rested % interval)
            scene = _wait(scene, wait)
            minutes -= wait
            rested += wait
            if rested % interval == 0:
                scene = healing.heal_naturally(scene, period.dice(rested))
        return _woken(_wait(scene, minutes), period, rested)

    def gauges(self, scene: Sheet) -> list[tuple[Text, Text]]:
        wounds = []
        for area, name in AREAS.items():
            if level := scene.character.wounds.get(area):
                severity = wound_level(scene, level).name
                wounds.append(say("{name} ({detail})", name=name, detail=severity))
        return [
            (say("Wounds"), listing(wounds)),
            (say("Wind"), minus(derived.wind_left(scene))),
            (say("Afflictions"), listing(each.title for each in picks_of(scene, Affliction))),
            (say("Healing rolls to make"), str(healing.rolls_due(scene))),
        ]


def _earn_rolls(sheet: Sheet, rested: int, minutes: int) -> Sheet:
    """They wait on the sheet for whoever throws the hero's dice."""
    if not healing.wounds_that_time_heals(sheet):
        return sheet
    interval = healing.minutes_between_rolls(sheet)
    earned = (rested % interval + minutes) // interval
    due = min(_MOST_ROLLS_DUE, sheet.character.healing_rolls + earned)
    return sheet.changed(healing_rolls=due)


def _woken(sheet: Sheet, period: Period, rested: int) -> Sheet:
    """At the end of the period, with `rested` on the clock of the wounds."""
    if period.nights:
        sheet = healing.forget_favors(sheet)
    if healing.wounds_that_time_heals(sheet):
        return sheet.changed(mending={**sheet.character.mending, _WOUNDS: rested})
    return sheet


def _passing_afflictions(sheet: Sheet) -> list[Affliction]:
    passing = ("round", "encounter", "hours", "days")
    return [each for each in picks_of(sheet, Affliction) if each.ends in passing]


def _wait(sheet: Sheet, minutes: int) -> Sheet:
    """Everything but the wounds. Only the clocks of afflictions that go on are kept."""
    sheet = end_afflictions(sheet, "round")
    sheet = end_afflictions(sheet, "encounter")
    afflictions = _passing_afflictions(sheet)
    clocks = Clocks({each.id: sheet.character.mending.get(each.id, 0) for each in afflictions})
    for each in afflictions:
        sheet = _wear_off(sheet, each, minutes, clocks)
    wind_lost = max(0, sheet.character.wind_lost - minutes)
    return sheet.changed(wind_lost=wind_lost, mending=clocks.minutes)


def _wear_off(sheet: Sheet, affliction: Affliction, minutes: int, clocks: Clocks) -> Sheet:
    """Unless its hours are counted, it lasts for a day, or for as long as a wound takes."""
    if affliction.hours:
        passed = clocks.run(affliction.id, minutes, every=HOUR, most=affliction.hours).times
        if passed < affliction.hours:
            return sheet.with_fields(affliction.id, {"hours": affliction.hours - passed})
    else:
        lasts = DAY if affliction.ends == "hours" else healing.USUAL_INTERVAL
        if not clocks.run(affliction.id, minutes, every=lasts, most=1).times:
            return sheet
    return without_picks(sheet, [affliction.id])
