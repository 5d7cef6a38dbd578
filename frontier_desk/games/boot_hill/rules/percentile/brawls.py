"""Punches, grapples and stabs: 2d10 on a chart, twice a turn."""

from collections.abc import Sequence
from typing import NamedTuple

from frontier_desk.games.boot_hill.character import Hand, Sheet
from frontier_desk.games.boot_hill.rules import tables
from frontier_desk.games.boot_hill.rules.bullets import Attack, Verdict
from frontier_desk.games.boot_hill.rules.percentile import harm
from frontier_desk.games.boot_hill.rules.percentile.charts import WOUND_CHART, BrawlRow
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import FISTS
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.entries import Table
from frontier_desk.tabletop.views import FormView

GRAPPLE = "grapple"
BLOWS_A_TURN = 2

_DICE = Total("2d10")
_CLUB_ROLL = -1
_CLUB_DAMAGE = 1


@immutable(kw_only=True)
class PercentileBlow(FormView):
    """What is chosen for a turn of brawling."""

    weapon: str = FISTS
    """A weapon's id, `FISTS` or `GRAPPLE`."""
    blows: int = BLOWS_A_TURN
    modifier: int = 0


@immutable(eq=False, kw_only=True)
class Stabs(Attack):
    """Blows with a blade or teeth. Each that would do damage as a punch makes a wound."""

    dice = _DICE

    punches: Table
    modifiers: Sequence[int]
    """To each blow's roll."""

    def verdict(self, face: int, place: int = 0) -> Verdict:
        row = BrawlRow.of(self.punches, self.punches.at(face + self.modifiers[place]))
        return "hit" if row.damage else "miss"


def cuts(sheet: Sheet, blow: PercentileBlow) -> bool:
    """Whether the blows make wounds and not bruises."""
    held = sheet.find(blow.weapon)
    if held and Weapon.of(held).cuts:
        return True
    return tables.find(sheet.rules, "wounds", sheet.character.brawl_table) is not None


def stabs(
    sheet: Sheet, blow: PercentileBlow, reeling: int = 0, hand: Hand | None = "right"
) -> Stabs:
    """Sets the blows up. `hand` is the target's gun hand."""
    own_tables = [sheet.character.brawl_table]
    if held := sheet.find(blow.weapon):
        own_tables.insert(0, Weapon.of(held).wound_table)
    modifiers = [blow.modifier] * blow.blows
    modifiers[0] += reeling
    return Stabs(
        punches=sheet.rules.tables["punches"],
        modifiers=modifiers,
        guns=[""] * blow.blows,
        table=tables.wound_table(sheet.rules, *own_tables, WOUND_CHART),
        is_shot=False,
        target_hand=hand,
    )


class Bout(NamedTuple):
    """What a turn of punches or grapples came to."""

    damage: int
    own_damage: int
    last: BrawlRow
    """Its effect on the next rolls is the one that lasts."""
    steps: Sequence[Text]

    @property
    def outcome(self) -> Outcome:
        """As yet with no change to anyone."""
        values = {"damage": self.damage}
        if not self.damage:
            return Outcome("miss", say("Miss"), values, self.steps)
        headline = say_count("{count} Strength point", "{count} Strength points", self.damage)
        return Outcome("scrape", say("Bruises: {points}", points=headline), values, self.steps)


def brawl(sheet: Sheet, blow: PercentileBlow, chance: Chance, reeling: int = 0) -> Bout:
    """Throws each blow in turn. A club is harder to land than a fist, and hurts more."""
    chart = sheet.rules.tables["grapples" if blow.weapon == GRAPPLE else "punches"]
    has_club = sheet.find(blow.weapon) is not None
    modifier = blow.modifier + (_CLUB_ROLL if has_club else 0)
    damage = 0
    rows = []
    steps = []
    for number in range(1, blow.blows + 1):
        total = chance.throw(_DICE, say("Blow {number}", number=number)) + modifier + reeling
        row = BrawlRow.of(chart, chart.at(total))
        dealt = _damage(sheet, row, has_club)
        damage += dealt
        reeling = row.own_reeling
        rows.append(row)
        steps.append(_in_words(total, row, dealt))
    return Bout(damage, sum(row.own_damage for row in rows), rows[-1], steps)


def _damage(sheet: Sheet, row: BrawlRow, has_club: bool) -> int:
    damage = row.damage
    if row.off_hand is not None and harm.severity_in(sheet, "gun arm"):
        damage = row.off_hand
    if damage and has_club:
        damage += _CLUB_DAMAGE
    return damage


def _in_words(total: int, row: BrawlRow, dealt: int) -> Text:
    results = [row.name]
    if dealt:
        results.append(say("{points} damage", points=dealt))
    if row.own_damage:
        results.append(say("{points} damage to oneself", points=row.own_damage))
    if row.reeling:
        results.append(say("{amount} to the opponent’s next roll", amount=signed(row.reeling)))
    told = say("{face}: {result}.", face=total, result=joined(results, ", "))
    return joined([told, row.summary], " ")
