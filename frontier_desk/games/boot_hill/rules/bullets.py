"""The dice for each bullet or blow: whether it hits, where, and how badly."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import ClassVar, Literal, NamedTuple, Self

from frontier_desk.games.boot_hill.character import (
    PARTS,
    BodyPart,
    Hand,
    Severity,
    Wound,
    as_part,
    as_severity,
)
from frontier_desk.games.boot_hill.rules.rolls import D20, D20_FACES
from frontier_desk.games.boot_hill.rules.tables import USUAL_WOUND_TABLE, WoundRow
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text, english, render, say, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.tabletop.rules.entries import Table

Verdict = Literal["jam", "over", "under", "miss", "lucky", "hit"]
"""A d20 misses by being over the score or under the DV. A 1 that would miss is lucky, and hits."""

D100 = Total("d100")
JAM = 20


class SeverityRoll(NamedTuple):
    """The highest d100 that gives a minor wound, and the highest that gives a serious one."""

    minor: int
    serious: int

    def severity(self, d100: int) -> Severity:
        """What a roll gives."""
        if d100 <= self.minor:
            return "minor"
        if d100 <= self.serious:
            return "serious"
        return "mortal"


class Impact(NamedTuple):
    """A row of a wound table, as it applies to one target."""

    part: BodyPart
    severity: Severity | SeverityRoll
    is_covered: bool = False
    note: Text = ""
    place: str = ""
    """The row's name in English and in lower case."""


class Bullet(Frozen, frozen=True):
    """What came of one roll to hit. A blow counts as a bullet from no gun."""

    gun: str
    face: int
    verdict: Verdict
    wounds: Sequence[Wound] = ()
    stopped: Sequence[BodyPart] = ()
    """The parts that hard cover saved."""
    places: Sequence[str] = ()
    """Each wound's `Impact.place`."""
    notes: Sequence[Text] = ()
    """Each wound's `Impact.note`. The wound itself keeps it in the user's language only."""


@immutable(eq=False, kw_only=True)
class Attack(ABC):
    """A turn's shots, or a blow, with everything settled but the dice."""

    dice: ClassVar[Total]
    """What is thrown to hit."""

    table: Table | None
    """The wound table. Without one, a hit is a scrape."""
    guns: Sequence[str] = ("",)
    """The id of the weapon behind each roll to hit."""
    is_shot: bool = True
    spread: Table | None = None
    band: str = "medium"
    """The column of the spread table."""
    covered: Sequence[str] = ()
    target_hand: Hand | None = "right"

    @abstractmethod
    def verdict(self, face: int, place: int = 0) -> Verdict:
        """What a roll to hit means, for the shot at this place in `guns`."""

    def carried_on(self, shots: int) -> Self:
        """So many of its shots, which have left the gun already."""
        return replace(self, guns=self.guns[:shots])

    @property
    def gain_of_last_shot(self) -> float:
        """How many more hits are to be expected than with one shot fewer."""
        return 0.0

    @lazy
    def reads_the_d20(self) -> bool:
        """Whether the die that hits also finds the wound. Other dice are thrown afresh."""
        return self.dice == D20 and (self.table is None or is_d20_table(self.table))

    @property
    def wound_dice(self) -> Total:
        """For a wound that the d20 itself does not find."""
        if self.table is None or self.reads_the_d20:
            return Total("2d8")
        return Total(self.table.dice or "d20")

    def impact(self, total: int) -> Impact:
        """What the wound table gives for a roll."""
        if self.table is None:
            return Impact("", "scrape")
        if total not in self._impacts:
            self._impacts[total] = self._read(self.table, total)
        return self._impacts[total]

    @lazy
    def _impacts(self) -> dict[int, Impact]:
        return {}

    def _read(self, table: Table, total: int) -> Impact:
        row = WoundRow.of(table, table.at(total))
        part = row.part or "torso"
        if part.endswith("arm"):
            part = self._arm(part)
        severity: Severity | SeverityRoll = as_severity(row.severity)
        if row.is_rolled:
            severity = SeverityRoll(row.minor, row.serious)
        note = "" if table.id == USUAL_WOUND_TABLE else row.name
        return Impact(
            as_part(part), severity, part in self.covered, note, english(row.name).lower()
        )

    def _arm(self, part: str) -> str:
        if self.target_hand is None:
            return "leg"
        if part in ("right arm", "left arm"):
            return "gun arm" if part.startswith(self.target_hand) else "other arm"
        return part


@immutable(eq=False, kw_only=True)
class D20Attack(Attack):
    """It hits from the DV up to the score. A shot always hits on a 1, and never on a 20."""

    dice = D20

    score: Breakdown
    dv: Breakdown
    can_jam: bool = True
    extra_shot: int = 0
    """What each shot after the first has added to the DV."""

    def verdict(self, face: int, place: int = 0) -> Verdict:
        if self.is_shot and face == JAM:
            return "jam" if self.can_jam else "over"
        if face in self._hitting:
            return "hit"
        if self.is_shot and face == 1:
            return "lucky"
        return "over" if face > self.score.total else "under"

    def carried_on(self, shots: int) -> Self:
        return replace(self, guns=self.guns[:shots], can_jam=False)

    @lazy
    def _hitting(self) -> range:
        return self._faces_from(self.dv.total)

    def _faces_from(self, dv: int) -> range:
        return range(max(1, dv), self.score.total + 1)

    @property
    def gain_of_last_shot(self) -> float:
        shots = len(self.guns)
        with_it = shots * len(self._hitting)
        without = (shots - 1) * len(self._faces_from(self.dv.total - self.extra_shot))
        return (with_it - without) / len(D20_FACES)

    @property
    def jam_chance(self) -> float:
        """That any of the shots jams a gun, whatever the others do."""
        if not self.is_shot or not self.can_jam:
            return 0.0
        return 1 - (1 - 1 / len(D20_FACES)) ** len(self.guns)


def is_d20_table(table: Table) -> bool:
    """Whether a wound table is read with the d20 that hit."""
    return squeezed(table.dice) in ("", "d20", "1d20")


def spread_dice(spread: Table) -> Total:
    """What is thrown for the number of a spread gun's wounds."""
    return Total(spread.dice or "d10")


def spread_wounds(spread: Table, band: str, total: int) -> int:
    """How many wounds a spread gun makes at this range."""
    return spread.at(total).values.number(band)


class _Shots(Throw[tuple[int, ...]], frozen=True):
    """The dice to hit of several shots, thrown at once."""

    count: int
    dice: Total

    @property
    def name(self) -> Text:
        return say("{count} × {dice}, one for each shot", count=self.count, dice=self.dice.name)

    def roll(self, source: Source) -> Landing[tuple[int, ...]]:
        landings = [self.dice.roll(source) for _ in range(self.count)]
        dice = tuple(chain.from_iterable(each.dice for each in landings))
        return Landing(tuple(each.reading for each in landings), dice)

    def chances(self) -> None:
        """The odds of a turn's shots are worked out as a whole."""


def fire(attack: Attack, chance: Chance) -> list[Bullet]:
    """Throws to hit, and then for each wound. A gun that jams loses the rest of its shots."""
    bullets: list[Bullet] = []
    for place, face in enumerate(_rolls_to_hit(attack, chance)):
        if attack.guns[place] not in jammed_guns(bullets):
            bullets.append(_follow(attack, place, face, chance))
    return bullets


def _rolls_to_hit(attack: Attack, chance: Chance) -> Iterator[int]:
    count = len(attack.guns)
    if count == 1:
        yield chance.throw(attack.dice, say("To hit"))
    elif attack.is_shot:
        yield from chance.throw(_Shots(count, attack.dice), say("To hit"))
    else:
        for number in range(1, count + 1):
            yield chance.throw(attack.dice, say("Blow {number}", number=number))


def _follow(attack: Attack, place: int, face: int, chance: Chance) -> Bullet:
    """Throws whatever else a roll to hit calls for."""
    gun = attack.guns[place]
    verdict = attack.verdict(face, place)
    if verdict not in ("hit", "lucky"):
        return Bullet(gun, face, verdict)
    wounds = []
    places = []
    notes = []
    stopped = []
    for pellet in range(_pellets(attack, chance)):
        if pellet == 0 and verdict == "hit" and attack.reads_the_d20:
            impact = attack.impact(face)
        else:
            impact = attack.impact(chance.throw(attack.wound_dice, _where(attack, place)))
        if impact.is_covered:
            stopped.append(impact.part)
        else:
            wounds.append(_wound(impact, chance))
            places.append(impact.place)
            notes.append(impact.note)
    return Bullet(gun, face, verdict, wounds=wounds, stopped=stopped, places=places, notes=notes)


def _where(attack: Attack, place: int) -> Text:
    if attack.is_shot and len(attack.guns) > 1:
        return say("Where shot {number} hits", number=place + 1)
    return say("Where it hits")


def _pellets(attack: Attack, chance: Chance) -> int:
    if attack.spread is None:
        return 1
    total = chance.throw(spread_dice(attack.spread), say("Number of wounds"))
    return spread_wounds(attack.spread, attack.band, total)


def _wound(impact: Impact, chance: Chance) -> Wound:
    severity = impact.severity
    if isinstance(severity, SeverityRoll):
        purpose = say("How badly the {part} is hurt", part=PARTS.get(impact.part, ""))
        severity = severity.severity(chance.throw(D100, purpose))
    return Wound(severity, impact.part, render(impact.note))


def wounds_of(bullets: Iterable[Bullet]) -> list[Wound]:
    """All their wounds, in the order made."""
    wounds: list[Wound] = []
    for bullet in bullets:
        wounds.extend(bullet.wounds)
    return wounds


def jammed_guns(bullets: Iterable[Bullet]) -> list[str]:
    """The ids of the guns that jammed."""
    return [bullet.gun for bullet in bullets if bullet.verdict == "jam"]
