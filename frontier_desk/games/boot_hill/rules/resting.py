"""Time passes: wounds close, by the row of the harm track or by the Strength point."""

from frontier_desk.games.boot_hill.character import Gunfighter, Severity, Sheet
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.games.boot_hill.rules.percentile import harm
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.tabletop.character.resting import Clocks, Period, Resting
from frontier_desk.tabletop.clock import DAY, HOUR, WEEK
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, say

_HEALING: tuple[Severity, ...] = ("scrape", "minor", "serious")


class GunfighterResting(Resting[Gunfighter]):
    """Serves both systems."""

    def needs_rest(self, scene: Sheet) -> bool:
        return bool(scene.character.wounds or scene.character.bruises)

    def rest(self, scene: Sheet, period: Period) -> Sheet:
        clocks = Clocks(scene.character.mending)
        bruises = scene.character.bruises
        faded = clocks.run("bruises", period.minutes, every=HOUR, most=bruises).times
        if plays_percentile(scene.rules):
            scene = _regain_strength(scene, period.minutes, clocks)
        else:
            scene = _clear_boxes(scene, period.minutes, clocks)
        mending = clocks.minutes
        if not scene.character.wounds and faded == bruises:
            mending = {}  # The other system's clocks would never run out.
        return scene.changed(bruises=bruises - faded, mending=mending)

    def gauges(self, scene: Sheet) -> list[tuple[Text, Text]]:
        hurts = say("Wounds"), listing(wound.title for wound in scene.character.wounds)
        if plays_percentile(scene.rules):
            return [hurts, (say("Strength"), str(harm.strength_left(scene).total))]
        return [hurts]


def _regain_strength(sheet: Sheet, minutes: int, clocks: Clocks) -> Sheet:
    worst = max((harm.points(sheet, wound) for wound in sheet.character.wounds), default=0)
    if sheet.character.wounds:
        worst = max(1, worst)
    return harm.heal_for_weeks(sheet, clocks.run("wounds", minutes, every=WEEK, most=worst).times)


def _clear_boxes(sheet: Sheet, minutes: int, clocks: Clocks) -> Sheet:
    """Every row of the track heals at once, one wound at a time, the oldest first."""
    for severity in _HEALING:
        row = [wound for wound in sheet.character.wounds if wound.severity == severity]
        days = sheet.options.number(f"{severity}-days")
        healed = clocks.run(severity, minutes, every=days * DAY, most=len(row)).times
        for wound in row[:healed]:
            sheet = wounds.heal(sheet, wound)
    return sheet
