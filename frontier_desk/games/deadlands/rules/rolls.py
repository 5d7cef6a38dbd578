"""Plain rolls: any Trait or Aptitude, opposed or not, and bare dice."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import (
    CHECK_OUTCOMES,
    FAIR,
    Check,
    aptitude_check,
    modifier_part,
    rival_check,
    skill_check,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.forms import (
    DICE_FIELD,
    MODIFIER_FIELD,
    RIVAL_DICE,
    TN_FIELD,
    rival_field,
    trait_field,
)
from frontier_desk.games.deadlands.core.picks import Aptitude
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import (
    all_traits,
    aptitude_title,
    aptitudes,
    in_edition,
    trait_or,
)
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

UNTRAINED = "untrained-"


def _subjects(sheet: Sheet) -> dict[str, Text]:
    """Traits, then the hero's Aptitudes by their picks, then all others by their entries."""
    subjects = {trait.id: trait.name for trait in all_traits(sheet.rules)}
    for held in aptitudes(sheet):
        subjects[held.id] = aptitude_title(sheet, held)
    for entry in sheet.rules.offered("aptitude"):
        if not in_edition(sheet, entry.id):
            continue
        id = UNTRAINED + entry.id
        if not sheet.taken(entry.id):
            subjects[id] = say("{name}, unskilled", name=entry.name)
        elif entry.prompt:
            subjects[id] = say("{name}, another or unskilled", name=entry.name)
    return subjects


@immutable(kw_only=True)
class PlainCheck(ChipCheck):
    """A roll of any Trait or Aptitude, with nothing hanging on it."""

    procedure_id = "check"
    name = say("Trait or Aptitude")
    chart = "successes"
    chart_top = 5

    what: str
    trait: str = ""
    tn: int = FAIR
    opposed: bool = False
    rival: str = RIVAL_DICE

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """An opposed roll asks for the other side's dice instead of a TN."""
        so_far = cls.read(inputs)
        fields = [choice("what", say("Using"), _subjects(sheet))]
        held = sheet.find(so_far.what)
        if held and not Aptitude.of(held).trait:
            fields.append(trait_field(sheet))
        if so_far.opposed:
            fields.append(rival_field(say("The other side’s dice")))
        else:
            fields.append(TN_FIELD)
        return [*fields, flag("opposed", say("Opposed"))]

    def _check(self, sheet: Sheet) -> Check:
        if self.what in sheet.rules.ratings:
            return trait_check(sheet, self.what)
        untrained = self.what.removeprefix(UNTRAINED)
        if untrained != self.what and untrained in sheet.rules.entries:
            return aptitude_check(sheet, untrained, None)
        held = sheet.get(self.what)
        return skill_check(
            sheet,
            aptitude_title(sheet, held),
            trait=trait_or(sheet, Aptitude.of(held).trait or self.trait),
            level=held.level,
            targets=[held.entry.id],
        )

    def prepare(self, sheet: Sheet) -> Attempt:
        """The chart shows up to four raises."""
        check = self._check(sheet)
        if self.opposed:
            return Attempt(check, rival=rival_check(self.rival))
        return Attempt(check.against(self.tn), raises=4)


def bare_check(typed: str, tn: int) -> Check:
    """A check of typed dice, which belong to no hero."""
    dice = read_dice(typed, DICE_FIELD.name)
    return Check(dice.code, dice, tn=tn)


@immutable(kw_only=True)
class BareDice(SheetRoll):
    """Typed dice against a TN, for someone who has no sheet."""

    procedure_id = "trait"
    name = say("Any Trait dice")
    outcomes = CHECK_OUTCOMES
    good = ("success",)
    needs_character = False

    dice: str
    tn: int
    modifier: int

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [DICE_FIELD, TN_FIELD, MODIFIER_FIELD]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """No chip can be spent on it."""
        check = bare_check(self.dice, self.tn).plus(modifier_part(self.modifier))
        result = check.roll(chance)
        return Outcome(result.word, result.headline, result.values)
