"""Shots and blows: what the attacker chooses, the DV that follows, and the outcome in words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from operator import attrgetter
from typing import Self

from frontier_desk.games.boot_hill.character import PARTS, BodyPart, Hand, Sheet, Wound
from frontier_desk.games.boot_hill.rules import scores, tables, weapons, wounds
from frontier_desk.games.boot_hill.rules.bullets import Attack, Bullet, D20Attack, jammed_guns
from frontier_desk.games.boot_hill.rules.rolls import Check
from frontier_desk.games.boot_hill.rules.tables import Circumstance, Movement, RangeBand
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.character.weapons import FISTS, fire
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.views import FormView

MISSES = {
    "jam": say("The gun jams"),
    "over": say("Too high, a miss"),
    "under": say("Under the DV, a miss"),
    "miss": say("Miss"),
}


@immutable(kw_only=True)
class BaseShot(FormView):
    """What a shooter chooses for a turn. Ticks name rows of the table of circumstances."""

    weapon: str = ""
    shots: int = 1
    range: str = "medium"

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """The form offers the number of shots as a choice, whose ids are text."""
        return replace(super().read(inputs), shots=int(inputs.text("shots") or 1))

    @property
    def inputs(self) -> dict[str, Value]:
        """What `read` would read it from."""
        return {**super().inputs, "shots": str(self.shots)}


@immutable(kw_only=True)
class Shot(BaseShot):
    """A turn's shots by the one-roll rules."""

    dv: int = 0
    """Beyond what the rules count."""

    def alone(self) -> "Shot":
        """Only these choices, without what a subclass adds."""
        return Shot(
            ticked=self.ticked, weapon=self.weapon, shots=self.shots, range=self.range, dv=self.dv
        )


@immutable(kw_only=True)
class Blow(FormView):
    """What is chosen for a punch or a stab."""

    weapon: str = FISTS
    dv: int = 0


class Positions(Frozen, frozen=True, kw_only=True):
    """How shooter and target stand. The roller asks; a fight board knows."""

    movement: str
    target_movement: str
    covered: tuple[str, ...]
    obscured: bool = False
    target_hand: Hand | None = "right"
    reeling: int = 0
    """What a percentile brawl adds to the shooter's next roll."""


def drawn_weapons(sheet: Sheet, shot: BaseShot) -> list[Weapon]:
    """The chosen weapon and, for two pistols, the readiest of the others."""
    weapon = weapons.to_hand(sheet, shot.weapon)
    if weapon is None:
        raise Refusal(say("{name} has no weapon.", name=sheet.character.title))
    if "two-pistols" in shot.ticked and (others := weapons.other_pistols(sheet, weapon)):
        return [weapon, max(others, key=attrgetter("shots_ready"))]
    return [weapon]


def firing_order(drawn: Sequence[Weapon]) -> list[Weapon]:
    """The gun behind each shot that could be asked for: by turns, and the ready shots first."""
    ready = []
    wanting = []
    for turn in range(max(gun.shots_a_round for gun in drawn)):
        for gun in drawn:
            if turn < gun.shots_ready:
                ready.append(gun)
            elif turn < gun.shots_a_round:
                wanting.append(gun)
    return ready + wanting


def guns_fired(sheet: Sheet, shot: BaseShot) -> list[Weapon]:
    """The gun behind each shot. Refuses if one is jammed or holds too few rounds."""
    drawn = drawn_weapons(sheet, shot)
    guns = firing_order(drawn)[: shot.shots]
    gun_ids = [gun.id for gun in guns]
    for gun in drawn:
        if gun.id in gun_ids:
            gun.check_ready(gun_ids.count(gun.id))
    return guns


def band_of(weapon: Weapon, shot: BaseShot) -> str:
    """The column of a spread table. A campaign's own range counts as medium."""
    return shot.range if shot.range in weapon.ranges else "medium"


@remembered
def aim(sheet: Sheet, shot: Shot, positions: Positions) -> D20Attack:
    """Sets a turn's shots up."""
    guns = guns_fired(sheet, shot)
    weapon = guns[0]
    return D20Attack(
        score=Check(ability="accuracy", ticked=shot.ticked).score(sheet),
        dv=_shot_dv(sheet, shot, guns, positions),
        table=tables.wound_table(sheet.rules, weapon.wound_table, sheet.character.shot_table),
        guns=[gun.id for gun in guns],
        can_jam=weapon.is_gun,
        extra_shot=sheet.options.number("extra-shot"),
        spread=tables.find(sheet.rules, "spread", weapon.spread),
        band=band_of(weapon, shot),
        covered=positions.covered,
        target_hand=positions.target_hand,
    )


def position_dv(sheet: Sheet, shot: BaseShot, positions: Positions) -> list[Part]:
    """For the range, the shooter's movement and the target's."""
    band = RangeBand.find(sheet.rules, shot.range)
    own = Movement.find(sheet.rules, positions.movement)
    targets = Movement.find(sheet.rules, positions.target_movement)
    return [
        Part(say("Range: {band}", band=band.name), band.dv, band.origin),
        own.as_part(own.shooter),
        Part(say("Target: {movement}", movement=targets.name), targets.target, targets.origin),
    ]


def _shot_dv(sheet: Sheet, shot: Shot, guns: Sequence[Weapon], positions: Positions) -> Breakdown:
    weapon = guns[0]
    for_range, *for_movement = position_dv(sheet, shot, positions)
    return Breakdown(say("DV"), (for_range,)).plus(
        Part(weapon.title, weapon.dv, weapon.entry.origin_of("dv")),
        _extra_shots(sheet, len(guns) - 1),
        *for_movement,
        *_circumstances(sheet, shot, positions),
        *scores.own_dv(sheet).parts,
        *sheet.bonuses("shot-dv"),
        *sheet.ticked_bonuses(shot.ticked, "dv", "shot-dv"),
        Part(say("Further DV"), shot.dv, "yours"),
    )


def _extra_shots(sheet: Sheet, count: int) -> Part:
    each = sheet.option_part("extra-shot")
    name = say_count("{count} extra shot", "{count} extra shots", count)
    return Part(name, each.amount * count, each.origin)


def applying_circumstances(shot: BaseShot, positions: Positions) -> set[str]:
    """The ids of those that were ticked, or that the board knows of."""
    applying = set(shot.ticked)
    if positions.obscured:
        applying.add("obscured")
    return applying


def _circumstances(sheet: Sheet, shot: Shot, positions: Positions) -> list[Part]:
    applying = applying_circumstances(shot, positions)
    if wounds.is_wounded_in(sheet, "gun arm"):
        applying.add("wrong-hand")
    return [row.as_part(row.dv) for row in Circumstance.all(sheet.rules) if row.id in applying]


@remembered
def bare_shot(sheet: Sheet, accuracy: int, dv: int) -> D20Attack:
    """One bullet, from two numbers and the campaign's usual wound table."""
    name = sheet.rules.ratings["accuracy"].name
    return D20Attack(
        score=Breakdown(name, (Part(name, accuracy),)),
        dv=Breakdown(say("DV"), (Part(say("As given"), dv),)),
        table=tables.wound_table(sheet.rules),
    )


@remembered
def swing(sheet: Sheet, blow: Blow, target_hand: Hand | None = "right") -> D20Attack:
    """Sets a blow up. A blade reads a wound table; a fist only if its owner has one for blows."""
    own_table = sheet.character.brawl_table
    table = tables.find(sheet.rules, "wounds", own_table)
    blade = sheet.find(blow.weapon)
    if blade and Weapon.of(blade).cuts:
        table = tables.wound_table(sheet.rules, Weapon.of(blade).wound_table, own_table)
    check = Check(ability="strength", dv=blow.dv, ticked=blow.ticked)
    return D20Attack(
        score=check.score(sheet),
        dv=check.whole_dv(sheet),
        table=table,
        is_shot=False,
        target_hand=target_hand,
    )


def spend(sheet: Sheet, bullets: Sequence[Bullet]) -> Sheet:
    """Takes the bullets out of their guns. The one that jams a gun is lost too."""
    guns = [bullet.gun for bullet in bullets]
    for gun in dict.fromkeys(guns):
        sheet = fire(sheet, gun, guns.count(gun))
    for gun in jammed_guns(bullets):
        sheet = weapons.jam(sheet, gun)
    return sheet


def outcome_of(attack: Attack, bullets: Sequence[Bullet], made: Sequence[Wound]) -> Outcome:
    """Named after the worst wound made. A shot that only scrapes counts as a minor wound."""
    word = "miss"
    location = None
    results = [wound.title for wound in made]
    if jammed_guns(bullets):
        word = "jam"
        results.append(MISSES["jam"])
    if worst := wounds.worst(made):
        word = worst.severity
        location = worst.part or None
    if attack.is_shot and word == "scrape":
        word = "minor"
    headline = joined(results, "; ") or say("Miss")
    steps = list(map(_bullet_in_words, bullets))
    return Outcome(word, headline, {"location": location}, steps)


def shielded(part: BodyPart) -> Text:
    """What is said of a hit on a part behind hard cover."""
    return say("Hard cover shields the {part}", part=PARTS[part])


def _bullet_in_words(bullet: Bullet) -> Text:
    result: Text
    if bullet.verdict in MISSES:
        result = MISSES[bullet.verdict]
    else:
        noted = zip_longest(bullet.wounds, bullet.notes)
        impacts = [joined([wound.title, note or ""], ": ") for wound, note in noted]
        impacts.extend(map(shielded, bullet.stopped))
        result = joined(impacts, "; ") or say("The shot spreads too thin")
    if bullet.verdict == "lucky":
        return say("A lucky 1: {result}.", result=result)
    return say("{face}: {result}.", face=bullet.face, result=result)
