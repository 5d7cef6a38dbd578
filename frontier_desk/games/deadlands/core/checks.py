"""A Trait or Aptitude roll: the highest of acing dice, against a Target Number."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial, wraps
from typing import TypeVar, TypeVarTuple

from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import MOST_DICE, BandedAces, read_dice
from frontier_desk.games.deadlands.core.in_fight import condition_ids, is_under
from frontier_desk.games.deadlands.core.picks import Aptitude
from frontier_desk.games.deadlands.core.traits import aptitude_for, titled, trait_dice, trait_or
from frontier_desk.tabletop.character.memory import remembered_of_build
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.dice.throws import Aced, Aces
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

FAIR = 5
ONEROUS = 7
INCREDIBLE = 11
RAISE = 5
_RIVAL_RAISES = 4
"""The odds of an opposed roll tell apart so many raises for either side."""

CHECK_OUTCOMES: Mapping[str, Text] = {
    "bust": say("Bust"),
    "failure": say("Failure"),
    "success": say("Success"),
}


class Result(Frozen, frozen=True, dict=True):
    """How a check came out."""

    total: int
    bust: bool
    tn: int
    rival: "Result | None" = None
    """The other side of an opposed roll."""

    @lazy
    def successes(self) -> int:
        """One for the success, and one for each raise. A winner counts from the loser’s total."""
        if self.bust or self.total < self.tn:
            return 0
        if self.rival is None:
            return 1 + (self.total - self.tn) // RAISE
        if self.rival.success and self.rival.total >= self.total:
            return 0
        return 1 + max(0, self.total - self.rival.total) // RAISE

    def plus(self, bonus: int) -> "Result":
        """With a bonus to the total."""
        return self.but(total=self.total + bonus) if bonus else self

    @property
    def success(self) -> bool:
        """Whether it reaches the TN and beats any rival."""
        return self.successes > 0

    @property
    def raises(self) -> int:
        """The successes beyond the first."""
        return max(0, self.successes - 1)

    @property
    def margin(self) -> int:
        """The successes of whoever won an opposed roll; negative if that is the rival."""
        if self.rival is None:
            return self.successes
        turned_round = self.rival.but(rival=self.but(rival=None))
        return self.successes - turned_round.successes

    @property
    def word(self) -> str:
        """One of `CHECK_OUTCOMES`."""
        if self.bust:
            return "bust"
        return "success" if self.success else "failure"

    @property
    def values(self) -> dict[str, Value]:
        """The numbers that an outcome reports."""
        return {"result": self.total, "raises": self.raises}

    @property
    def headline(self) -> Text:
        """Such as "11 against 5: 1 raise"."""
        if self.bust:
            return CHECK_OUTCOMES["bust"]
        tn = self.rival.total if self.rival else self.tn
        successes = self.successes
        if not successes:
            return say("{total} against {tn}: failure", total=self.total, tn=tn)
        if successes == 1:
            return say("{total} against {tn}: success", total=self.total, tn=tn)
        return say_count(
            "{total} against {tn}: {count} raise",
            "{total} against {tn}: {count} raises",
            successes - 1,
            total=self.total,
            tn=tn,
        )


class Check(Frozen, frozen=True):
    """Dice, modifiers and a TN, ready to roll."""

    name: Text
    dice: DieTrait
    modifiers: Breakdown = Breakdown(say("Modifier"))
    tn: int = FAIR
    halved: bool = False
    targets: tuple[str, ...] = ()
    """The bonus targets that bear on it."""
    is_dodge: bool = False
    """As the other side of a roll, it only takes the place of a lower TN."""

    def plus(self, *parts: Part) -> "Check":
        """With further modifiers."""
        return self.but(modifiers=self.modifiers.plus(*parts))

    def against(self, tn: int) -> "Check":
        """With another Target Number."""
        return self.but(tn=tn)

    def named(self, name: Text) -> "Check":
        """Under another name in the roller and the log."""
        return self.but(name=name)

    @property
    def modifier(self) -> int:
        """The sum of its modifiers."""
        return self.modifiers.total

    @property
    def dice_code(self) -> Text:
        """The dice alone, such as "3d8"."""
        if self.halved:
            return say("½ {dice}", dice=self.dice.code)
        return self.dice.code

    @property
    def code(self) -> Text:
        """The dice and their modifier, as a sheet lists them."""
        if not self.modifier:
            return self.dice_code
        return joined([self.dice_code, signed(self.modifier)], " ")

    def unmodified(self, best: int) -> int:
        """What the highest die counts as, before the modifiers."""
        total = best + self.dice.plus
        return total // 2 if self.halved else total

    def read(self, aced: Aced) -> Result:
        """The result that these dice make."""
        return Result(self.unmodified(aced.best) + self.modifiers.total, aced.bust, self.tn)

    def throw(self, raises: int | None = None) -> Aces:
        """With `raises`, the odds tell apart only a failure, a success and so many raises."""
        if raises is None:
            return _unbanded(self.dice)
        least = self.tn - self.modifiers.total
        return _by_raises(self.dice, self.halved, least, raises)

    def throw_against(self, total: int) -> Aces:
        """As the second side of an opposed roll."""
        totals = [self.tn, total, total + 1]
        for raises in range(1, _RIVAL_RAISES + 1):
            totals.append(total + RAISE * raises)
            totals.append(total - RAISE * raises + 1)
        modifier = self.modifier
        return _banded(self.dice, self.halved, tuple(each - modifier for each in sorted(totals)))

    def roll(self, chance: Chance, *, aside: bool = False) -> Result:
        """For a roll that takes no chips. Its odds tell only success from failure."""
        return self.read(chance.throw(self.throw(raises=0), self.name, aside=aside))

    def told(self, result: Result) -> Text:
        """A line for the log."""
        return say("{roll}, {result}.", roll=self.name, result=result.headline)


@lru_cache(maxsize=256)
def _unbanded(dice: DieTrait) -> Aces:
    return Aces(dice.dice, dice.sides, busts=True)


@lru_cache(maxsize=1024)
def _by_raises(dice: DieTrait, halved: bool, least: int, raises: int) -> Aces:
    return _banded(dice, halved, range(least, least + RAISE * raises + 1, RAISE))


@lru_cache(maxsize=1024)
def _banded(dice: DieTrait, halved: bool, totals: Sequence[int]) -> Aces:
    """A band begins at each of these totals, which are without the modifier."""
    scale = 2 if halved else 1
    cuts = tuple(total * scale - dice.plus for total in totals)
    return BandedAces(dice.dice, dice.sides, busts=True, cuts=cuts)


def kept_as_checks_are(
    derive: Callable[[Sheet, *Arguments], T],
) -> Callable[[Sheet, *Arguments], T]:
    """Like `lasting`, for what also goes by the worst wound and the conditions in a fight.

    If the rounds in a gun matter to `derive`, they must be among its arguments.
    """

    @remembered_of_build
    def derive_in(sheet: Sheet, state: object, arguments: tuple[*Arguments]) -> T:
        return derive(sheet, *arguments)

    @wraps(derive)
    def recall(sheet: Sheet, *arguments: *Arguments) -> T:
        state = sheet.medium, derived.worst_wound(sheet), condition_ids(sheet)
        return derive_in(sheet, state, arguments)

    return recall


def _check(sheet: Sheet, name: Text, dice: DieTrait, targets: Sequence[str]) -> Check:
    targets = ("roll", *targets)
    parts = sheet.bonuses(*targets)
    for id, part in sheet.circumstances(*targets).items():
        if is_under(sheet, id):
            parts.append(part)
    # A printed sheet outlasts today's wounds, so its dice leave them out.
    if sheet.medium == "screen":
        parts += derived.wound_parts(sheet)
    return Check(name, dice, targets=targets).plus(*parts)


@kept_as_checks_are
def trait_check(sheet: Sheet, trait: str, *targets: str) -> Check:
    """A roll of a Trait. `targets` names further bonuses that count, such as "stun"."""
    name = sheet.rules.ratings[trait].name
    return _check(sheet, name, trait_dice(sheet, trait), (trait, *targets))


def skill_check(
    sheet: Sheet, name: Text, *, trait: str, level: int, targets: Sequence[str]
) -> Check:
    """So many dice of the Trait's type. With no level, the edition's unskilled roll."""
    dice = trait_dice(sheet, trait)
    if level > 0:
        return _check(sheet, name, dice._replace(dice=min(level, MOST_DICE)), targets)
    name = say("{name}, unskilled", name=name)
    if not is_revised(sheet):
        return _check(sheet, name, dice, targets).but(halved=True)
    penalty = sheet.option_part("unskilled", say("Unskilled"))
    return _check(sheet, name, dice._replace(dice=1), targets).plus(penalty)


def aptitude_check(sheet: Sheet, id: str, concentration: str | None = "", *targets: str) -> Check:
    """Falls back on a related concentration, then on the Trait. None is one that is not known."""
    return _aptitude_check(sheet, id, concentration, targets)


@kept_as_checks_are
def _aptitude_check(
    sheet: Sheet, id: str, concentration: str | None, targets: tuple[str, ...]
) -> Check:
    aptitude = _aptitude_entry(sheet.rules, id)
    at_level = partial(
        skill_check,
        sheet,
        titled(aptitude.entry, concentration or ""),
        trait=trait_or(sheet, aptitude.trait),
        targets=(id, *targets),
    )
    if concentration is not None and (held := aptitude_for(sheet, id, concentration)):
        return at_level(level=held.level)
    related = sheet.taken(id)
    if related is None or not aptitude.related:
        return at_level(level=0)
    option = "related-revised" if is_revised(sheet) else "related-original"
    penalty = sheet.option_part(option, say("Related concentration"))
    return at_level(level=related.level).plus(penalty)


@lru_cache(maxsize=64)
def _aptitude_entry(rules: Rules, id: str) -> Aptitude:
    return Aptitude.of_entry(rules.entries[id])


def rival_check(typed: str) -> Check:
    """The other side of an opposed roll, from its typed dice."""
    name = say("The other side")
    return Check(name, read_dice(typed, name))


def modifier_part(amount: int) -> Part:
    """The modifier that is typed into the roller."""
    return Part(say("Circumstances"), amount, "yours")


def in_circumstances(sheet: Sheet, check: Check, ticked: Collection[str]) -> Check:
    """The check with those of its circumstances whose boxes are ticked."""
    if not ticked:
        return check
    for id, part in sheet.circumstances(*check.targets).items():
        if id in ticked:
            check = check.plus(part)
    return check
