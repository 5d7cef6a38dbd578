"""One d20 for each bullet or blow: whether it hits, where, and how badly."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from frontier_desk.games.boot_hill.character import BodyPart, Hand, Wound, as_part, as_severity
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import render, say, squeezed
from frontier_desk.tabletop.rules.breakdown import Breakdown
from frontier_desk.tabletop.rules.entries import Row, Table

Verdict = Literal["jam", "over", "under", "lucky", "hit"]


@dataclass(frozen=True)
class Split:
    """How a second d100 is shared out among the severities."""

    minor: int
    serious: int

    def __call__(self, roll: int) -> str:
        return "minor" if roll <= self.minor else "serious" if roll <= self.serious else "mortal"


class Cell(NamedTuple):
    """A row of a wound table, as it applies to one target."""

    part: BodyPart
    severity: str | Split
    covered: bool
    note: str


class Bullet(NamedTuple):
    gun: str
    face: int
    verdict: Verdict
    wounds: Sequence[Wound] = ()
    stopped: Sequence[BodyPart] = ()
    """The parts that hard cover saved."""


@dataclass(frozen=True, eq=False)
class Attack:
    score: Breakdown
    dv: Breakdown
    table: Table | None
    """Without one, a hit is a scrape."""
    guns: Sequence[str] = ("",)
    """The id of the weapon behind each d20."""
    is_shot: bool = True
    """A shot always hits on a 1, and never on a 20."""
    jams: bool = True
    spread: Table | None = None
    band: str = "medium"
    covered: Collection[str] = ()
    target_hand: Hand = "right"

    @cached_property
    def _hitting(self) -> range:
        return range(self.dv.total, self.score.total + 1)

    @cached_property
    def reads_the_d20(self) -> bool:
        """A table with other dice is thrown afresh for each wound."""
        return self.table is None or squeezed(self.table.dice) in ("", "d20", "1d20")

    @property
    def wound_dice(self) -> str:
        """For a wound that the d20 itself does not place."""
        return self.table.dice if self.table and not self.reads_the_d20 else "2d8"

    def verdict(self, face: int) -> Verdict:
        if self.is_shot and face == 20:
            return "jam" if self.jams else "over"
        if face in self._hitting:
            return "hit"
        if self.is_shot and face == 1:
            return "lucky"
        return "over" if face >= self._hitting.stop else "under"

    def cell(self, total: int) -> Cell:
        if self.table is None:
            return Cell("", "scrape", False, "")
        if total not in self._cells:
            self._cells[total] = self._read(self.table.at(total), self.table.id == "wounds")
        return self._cells[total]

    @cached_property
    def _cells(self) -> dict[int, Cell]:
        return {}

    def _read(self, row: Row, plainly_named: bool) -> Cell:
        values = row.values
        word = values.text("part") or "torso"
        if word in ("right arm", "left arm"):
            word = "gun arm" if word.startswith(self.target_hand) else "other arm"
        severity: str | Split = values.text("severity")
        if severity == "rolled":
            severity = Split(values.number("minor"), values.number("serious"))
        note = "" if plainly_named else render(row.name)
        return Cell(as_part(word), severity, word in self.covered, note)

    def pellets(self, total: int) -> int:
        """How many wounds a spread gun makes."""
        return self.spread.at(total).values.number(self.band) if self.spread else 1


def _how_many(attack: Attack, chance: Chance) -> int:
    if attack.spread is None:
        return 1
    return attack.pellets(chance.throw(Total(attack.spread.dice or "d10"), say("Number of wounds")))


def _wound(cell: Cell, chance: Chance) -> Wound:
    severity = cell.severity
    if isinstance(severity, Split):
        severity = severity(chance.throw(Total("d100"), say("How badly")))
    return Wound(as_severity(severity), cell.part, cell.note)


def _bullet(attack: Attack, gun: str, number: int, chance: Chance) -> Bullet:
    purpose = say("Shot {number}", number=number) if len(attack.guns) > 1 else ""
    face = chance.throw(Total("d20"), purpose)
    verdict = attack.verdict(face)
    if verdict not in ("hit", "lucky"):
        return Bullet(gun, face, verdict)
    wounds, stopped = [], []
    for place in range(_how_many(attack, chance)):
        same_die = attack.reads_the_d20 and verdict == "hit" and place == 0
        total = face if same_die else chance.throw(Total(attack.wound_dice), say("Where it hits"))
        cell = attack.cell(total)
        if cell.covered:
            stopped.append(cell.part)
        else:
            wounds.append(_wound(cell, chance))
    return Bullet(gun, face, verdict, wounds, stopped)


def fire(attack: Attack, chance: Chance) -> list[Bullet]:
    """A gun that jams loses the rest of its shots."""
    bullets: list[Bullet] = []
    for number, gun in enumerate(attack.guns, 1):
        if not any(bullet.gun == gun and bullet.verdict == "jam" for bullet in bullets):
            bullets.append(_bullet(attack, gun, number, chance))
    return bullets


def wounds_of(bullets: Sequence[Bullet]) -> list[Wound]:
    return [wound for bullet in bullets for wound in bullet.wounds]
