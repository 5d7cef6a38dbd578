"""A Trait or Aptitude roll: the highest of acing dice, against a Target Number."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from frontier_desk.games.deadlands.character import Sheet, revised
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import MOST_DICE, BandedAces
from frontier_desk.games.deadlands.core.traits import aptitude_for, titled, trait_dice
from frontier_desk.games.deadlands.fight.state import is_under
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.dice.throws import Aced, Aces
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Lines, Name, Sum
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

FAIR, ONEROUS, INCREDIBLE = 5, 7, 11
RAISE = 5
_RIVAL_RAISES = 4

OUTCOMES: dict[str, Text] = {
    "bust": say("Bust"),
    "failure": say("Failure"),
    "success": say("Success"),
}


class Result(NamedTuple):
    total: int
    bust: bool
    tn: int
    rival: "Result | None" = None
    """The other side of an opposed roll."""

    @property
    def successes(self) -> int:
        """One for the success, and one for each raise. A winner counts from the loser’s total."""
        if self.bust or self.total < self.tn:
            return 0
        if self.rival is None:
            return 1 + (self.total - self.tn) // RAISE
        if self.rival.success and self.rival.total >= self.total:
            return 0
        return 1 + max(0, self.total - self.rival.total) // RAISE

    @property
    def success(self) -> bool:
        return self.successes > 0

    @property
    def raises(self) -> int:
        return max(0, self.successes - 1)

    @property
    def margin(self) -> int:
        """The successes of whoever won an opposed roll; negative if that is the rival."""
        if self.rival is None:
            return self.successes
        return self.successes - self.rival._replace(rival=self._replace(rival=None)).successes

    @property
    def word(self) -> str:
        return "bust" if self.bust else "success" if self.success else "failure"

    @property
    def values(self) -> Mapping[str, int]:
        return {"result": self.total, "raises": self.raises}

    @property
    def headline(self) -> Text:
        if self.bust:
            return OUTCOMES["bust"]
        tn = self.rival.total if self.rival else self.tn
        if not self.success:
            return say("{total} against {tn}: failure", total=self.total, tn=tn)
        if not self.raises:
            return say("{total} against {tn}: success", total=self.total, tn=tn)
        return say_count(
            "{total} against {tn}: {count} raise",
            "{total} against {tn}: {count} raises",
            self.raises,
            total=self.total,
            tn=tn,
        )


@dataclass(frozen=True)
class Check:
    name: Text
    dice: DieTrait
    modifiers: Breakdown = Breakdown(say("Modifier"))
    tn: int = FAIR
    halved: bool = False
    targets: tuple[str, ...] = ()
    """The bonus targets that bear on it."""

    def plus(self, *parts: Part) -> "Check":
        return replace(self, modifiers=self.modifiers.plus(*parts))

    def against(self, tn: int) -> "Check":
        return replace(self, tn=tn)

    @cached_property
    def modifier(self) -> int:
        return self.modifiers.total

    @property
    def code(self) -> Text:
        """The dice and their modifier, as a sheet lists them."""
        dice = say("½ {dice}", dice=self.dice.code) if self.halved else self.dice.code
        return joined([dice, signed(self.modifier) if self.modifier else ""], " ")

    def read(self, aced: Aced) -> Result:
        total = aced.best + self.dice.plus
        return Result((total // 2 if self.halved else total) + self.modifier, aced.bust, self.tn)

    def throw(self, raises: int | None = None) -> Aces:
        """With `raises`, the odds tell apart only a failure, a success and so many raises."""
        if raises is None:
            return Aces(self.dice.dice, self.dice.sides, busts=True)
        return self._banded(self.tn + RAISE * count for count in range(raises + 1))

    def throw_against(self, total: int) -> Aces:
        """As the second side of an opposed roll."""
        gaps = [RAISE * count for count in range(1, _RIVAL_RAISES + 1)]
        above, below = (total + gap for gap in gaps), (total - gap + 1 for gap in gaps)
        return self._banded([self.tn, total, total + 1, *above, *below])

    def _banded(self, totals: Iterable[int]) -> Aces:
        cuts = ((total - self.modifier) * (1 + self.halved) - self.dice.plus for total in totals)
        return BandedAces(self.dice.dice, self.dice.sides, True, tuple(sorted(cuts)))

    def roll(self, chance: Chance, raises: int | None = 0, *, aside: bool = False) -> Result:
        return self.read(chance.throw(self.throw(raises), self.name, aside=aside))

    def told(self, result: Result) -> Text:
        return say("{roll}, {result}.", roll=self.name, result=result.headline)

    @property
    def blocks(self) -> list[Block]:
        dice = Name(replace(self, modifiers=Breakdown("")).code, tone="strong")
        head = Lines([[Name(self.name), dice], [Name(say("Target Number")), Name(str(self.tn))]])
        return [head, Sum(self.modifiers)] if self.modifiers.parts else [head]


def _check(sheet: Sheet, name: Text, dice: DieTrait, *targets: str) -> Check:
    """A printed sheet outlasts today's wounds, so its dice leave them out."""
    wounds = derived.wound_parts(sheet) if sheet.medium == "screen" else []
    targets = ("roll", *targets)
    holding = (part for id, part in sheet.circumstances(*targets).items() if is_under(sheet, id))
    return Check(name, dice, targets=targets).plus(*sheet.bonuses(*targets), *holding, *wounds)


def circumstance_flags(sheet: Sheet, check: Check) -> list[Field]:
    """One that is a fighter's condition is in the check already."""
    flags = common_blocks.circumstance_flags(sheet, *check.targets)
    return [each for each in flags if not is_under(sheet, each.id)]


def in_circumstances(sheet: Sheet, check: Check, inputs: Values) -> Check:
    return check.plus(*common_blocks.ticked_circumstances(sheet, inputs, *check.targets))


def trait_check(sheet: Sheet, trait: str, *targets: str) -> Check:
    return _check(sheet, sheet.rules.ratings[trait].name, trait_dice(sheet, trait), trait, *targets)


def skill_check(sheet: Sheet, name: Text, trait: str, level: int, *targets: str) -> Check:
    """So many dice of the Trait's type. With no level, the edition's unskilled roll."""
    dice = trait_dice(sheet, trait)
    if level > 0:
        return _check(sheet, name, dice._replace(dice=min(level, MOST_DICE)), *targets)
    name = say("{name}, unskilled", name=name)
    if not revised(sheet):
        return replace(_check(sheet, name, dice, *targets), halved=True)
    penalty = sheet.option_part("unskilled", say("Unskilled"))
    return _check(sheet, name, dice._replace(dice=1), *targets).plus(penalty)


def trait_of(sheet: Sheet, trait: str, otherwise: str = "smarts") -> str:
    """Entries may leave their Trait blank."""
    return trait if f"{trait}-dice" in sheet.rules.ratings else otherwise


def aptitude_check(sheet: Sheet, id: str, concentration: str | None = "", *targets: str) -> Check:
    """Falls back on a related concentration, then on the Trait. None is one that is not known."""
    entry = sheet.rules.entries[id]
    name = titled(entry, concentration or "")
    trait = trait_of(sheet, entry.values.text("trait"))
    held = None if concentration is None else aptitude_for(sheet, id, concentration)
    related = None if held or not entry.values.flag("related") else sheet.taken(id)
    if related is None:
        return skill_check(sheet, name, trait, held.level if held else 0, id, *targets)
    option = "related-revised" if revised(sheet) else "related-original"
    penalty = sheet.option_part(option, say("Related concentration"))
    return skill_check(sheet, name, trait, related.level, id, *targets).plus(penalty)
