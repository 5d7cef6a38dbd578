"""A d100 for each bullet, then one for where it hits and one for how badly."""

from collections.abc import Sequence

from frontier_desk.games.boot_hill.character import Sheet, Wound
from frontier_desk.games.boot_hill.rules import attacks, tables, wounds
from frontier_desk.games.boot_hill.rules.attacks import BaseShot, Positions
from frontier_desk.games.boot_hill.rules.bullets import D100, Attack, Bullet, Verdict
from frontier_desk.games.boot_hill.rules.percentile import numbers
from frontier_desk.games.boot_hill.rules.percentile.charts import WOUND_CHART, Modifier
from frontier_desk.games.boot_hill.rules.tables import Circumstance
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules


@immutable(kw_only=True)
class PercentileShot(BaseShot):
    """What a shooter chooses for a turn."""

    modifier: int = 0
    """In percent, beyond what the rules count."""


@immutable(eq=False, kw_only=True)
class D100Attack(Attack):
    """Each bullet hits at or under its own chance."""

    dice = D100

    chance: Breakdown
    """Of the turn's first shot."""
    penalties: Sequence[int] = (0,)
    """What each shot in turn adds to it."""

    @property
    def chances(self) -> list[int]:
        """The number to roll at or under, for each shot."""
        return [self.chance.total + penalty for penalty in self.penalties]

    @property
    def gain_of_last_shot(self) -> float:
        return self.chances[-1] / 100

    def verdict(self, face: int, place: int = 0) -> Verdict:
        return "hit" if face <= self.chance.total + self.penalties[place] else "over"


def circumstances(rules: Rules) -> dict[str, Part]:
    """What each tick box adds to the chance to hit, by its id."""
    found = {row.id: numbers.as_percent(row.as_part(row.dv)) for row in Circumstance.all(rules)}
    hip = Modifier.find(rules, "hip")
    found[hip.id] = hip.as_part(hip.percent)
    return found


@remembered
def aim(sheet: Sheet, shot: PercentileShot, positions: Positions) -> D100Attack:
    """Sets a turn's shots up. Refuses if a gun is jammed or holds too few rounds."""
    guns = attacks.guns_fired(sheet, shot)
    weapon = guns[0]
    dv = [
        *attacks.position_dv(sheet, shot, positions),
        *sheet.ticked_bonuses(shot.ticked, "dv", "shot-dv"),
    ]
    applying = attacks.applying_circumstances(shot, positions)
    chance = numbers.to_hit(sheet, weapon, wrong_hand="wrong-hand" in shot.ticked).plus(
        *map(numbers.as_percent, dv),
        *(part for id, part in circumstances(sheet.rules).items() if id in applying),
        *sheet.ticked_bonuses(shot.ticked, "base-hit"),
        Part(say("Reeling from a brawl"), 10 * positions.reeling),
        Part(say("Further modifier"), shot.modifier, "yours"),
    )
    gun_ids = [gun.id for gun in guns]
    own_tables = weapon.wound_table, sheet.character.shot_table
    return D100Attack(
        chance=chance,
        penalties=_penalties(sheet.rules, gun_ids),
        table=tables.wound_table(sheet.rules, *own_tables, WOUND_CHART),
        guns=gun_ids,
        spread=tables.find(sheet.rules, "spread", weapon.spread),
        band=attacks.band_of(weapon, shot),
        covered=positions.covered,
        target_hand=positions.target_hand,
    )


def _penalties(rules: Rules, gun_ids: Sequence[str]) -> list[int]:
    """Each gun counts its own shots, and any after the third is as hard as the third."""
    by_shot = [0, *(Modifier.find(rules, id).percent for id in ("second-shot", "third-shot"))]
    penalties = []
    for place, gun in enumerate(gun_ids):
        earlier = gun_ids[:place].count(gun)
        penalties.append(by_shot[min(earlier, len(by_shot) - 1)])
    return penalties


@remembered
def bare_shot(sheet: Sheet, chance: int) -> D100Attack:
    """One bullet, from the number to roll at or under."""
    given = Breakdown(say("To hit"), (Part(say("As given"), chance),))
    return D100Attack(chance=given, table=tables.wound_table(sheet.rules, WOUND_CHART))


def outcome_of(attack: Attack, bullets: Sequence[Bullet], made: Sequence[Wound]) -> Outcome:
    """It tells where the wounds are by the chart's own rows, such as "left shoulder"."""
    outcome = attacks.outcome_of(attack, bullets, made)
    worst = wounds.worst(made)
    if worst is None:
        return outcome
    headline = joined(map(wounds.with_place, made), "; ")
    return outcome.but(headline=headline, values={"location": _place_of(worst, bullets)})


def _place_of(wound: Wound, bullets: Sequence[Bullet]) -> str | None:
    for bullet in bullets:
        for made, place in zip(bullet.wounds, bullet.places, strict=False):
            if made == wound:
                return place
    return None
