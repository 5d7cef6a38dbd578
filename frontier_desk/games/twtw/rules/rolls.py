"""A check: the result of a real Action Card, or the best of some exploding dice, against a TN."""

from frontier_desk.games.twtw.character import LEVELS, Sheet
from frontier_desk.games.twtw.rules import skills, traits, wounds
from frontier_desk.games.twtw.rules.skills import Skill
from frontier_desk.games.twtw.rules.traits import USUAL_TRAIT
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.dice.throws import Aced, Aces
from frontier_desk.tabletop.fields import Field, Values, choice, number, whole_number, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import FormView

_MODIFIER = number("modifier", say("Modifier"))


@immutable(kw_only=True)
class Difficulty(RowView):
    """A TN with a name."""

    table_id = "difficulties"

    tn: int


class ActionCard(Aces, frozen=True):
    """Exploding dice stand in for the card. Only a real card can be a critical failure."""

    result_name = say("Card’s result, or CF")

    def announced(self, typed: str) -> Aced:
        """What a player reads off a real card."""
        if squeezed(typed) in ("cf", "calamity"):
            return Aced(0, bust=True)
        return Aced(whole_number(typed, say("The card’s result"), 0, 99), bust=False)


@immutable
class Check:
    """Dice and a modifier, ready to be drawn for."""

    name: Text
    dice: DieTrait
    modifier: Breakdown

    @property
    def card(self) -> ActionCard:
        """The throw."""
        return ActionCard(self.dice.dice, self.dice.sides)

    @property
    def code(self) -> str:
        """Such as "3d8+1"."""
        if not self.modifier.total:
            return self.dice.code
        return self.dice.code + signed(self.modifier.total)

    def draw(self, chance: Chance, purpose: Text = "", *, aside: bool = False) -> int | None:
        """The result, or None for a critical failure."""
        drawn = chance.throw(self.card, purpose, aside=aside)
        if drawn.bust:
            return None
        return drawn.best + self.modifier.total

    def preview(self) -> list[Block]:
        """Where to look on a card, and what is added."""
        cell = say(
            "{dice}, or row {row} and the d{sides} column of a card.",
            dice=self.dice.code,
            row=self.dice.dice,
            sides=self.dice.sides,
        )
        blocks: list[Block] = [Remark(cell, "plain")]
        if self.modifier.parts:
            blocks.append(Sum(self.modifier))
        return blocks


@immutable(kw_only=True)
class Modifiers(FormView):
    """What a player adds to any check: a number, and the Edges that apply only at times."""

    modifier: int = 0

    @property
    def typed_part(self) -> Part:
        """The number alone."""
        return Part(say("Circumstances"), self.modifier, "yours")

    def whole_modifier(self, sheet: Sheet, *targets: str) -> Breakdown:
        """With the hero's wounds, and the bonuses to every check and to these targets."""
        return Breakdown(say("Modifier")).plus(
            *sheet.bonuses("check", *targets),
            *sheet.ticked_bonuses(self.ticked, "check", *targets),
            *wounds.penalties(sheet),
            self.typed_part,
        )


def modifier_inputs(sheet: Sheet, *targets: str) -> list[Field]:
    """The fields that `Modifiers` is read from."""
    return [_MODIFIER, *circumstance_flags(sheet, "check", *targets)]


def bonus_targets(rules: Rules) -> dict[str, Text]:
    """Every number that a bonus can be given to."""
    targets: dict[str, Text] = {
        "initiative": say("Initiative"),
        "attack": say("Attacks"),
        "check": say("Every check"),
        "felling-wounds": say("Wounds that put a fighter down"),
    }
    for trait in rules.offered("trait"):
        targets[trait.id] = say("{trait} checks", trait=trait.name)
    return targets


def count_bumps(rules: Rules, result: int | None, tn: int) -> int | None:
    """None for a failure."""
    if result is None or result < tn:
        return None
    return (result - tn) // rules.options.number("bump")


def against(result: int | None, tn: int) -> Text:
    """A result and its TN, for the log."""
    if result is None:
        return say("The card is a critical failure.")
    return say("{result} against TN {tn}.", result=result, tn=tn)


def make_check(rules: Rules, check: Check, tn: int, chance: Chance) -> Outcome:
    """Draws against a TN."""
    result = check.draw(chance, check.name)
    bumps = count_bumps(rules, result, tn)
    if result is None:
        word = "failure"
        headline = say("Critical failure")
    elif bumps is None:
        word = "failure"
        headline = say("Failure")
    elif bumps == 0:
        word = "success"
        headline = say("Success")
    else:
        word = "bump" if bumps == 1 else "bumps"
        headline = say_count("Success, {count} bump", "Success, {count} bumps", bumps)
    values = {"result": result, "bumps": bumps}
    return Outcome(word, headline, values, [against(result, tn)], title=check.name)


def tn_input(rules: Rules) -> Field:
    guide = joined(joined([row.name, str(row.tn)], " ") for row in Difficulty.all(rules))
    return number("tn", say("TN"), Difficulty.find(rules, "standard").tn, least=0, summary=guide)


# A check from the sheet


def _check_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    trait = inputs.text("trait")
    uses: dict[str, Text] = {"": say("The trait itself")}
    for skill in skills.tied_to(sheet, trait, ""):
        uses[skill.id] = skill.title
    uses["untrained"] = say("Untrained")
    return [
        choice("trait", say("Trait"), traits.choices(sheet.rules)),
        choice("skill", say("Skill"), uses),
        tn_input(sheet.rules),
        *modifier_inputs(sheet, trait),
    ]


def _check_from_sheet(sheet: Sheet, inputs: Values) -> Check:
    trait = inputs.text("trait") or USUAL_TRAIT
    trait_name = traits.name(sheet.rules, trait)
    modifier = Modifiers.read(inputs).whole_modifier(sheet, trait)
    if held := sheet.find(inputs.text("skill")):
        return Check(held.title, skills.dice(sheet, Skill.of(held), trait), modifier)
    if inputs.text("skill") == "untrained":
        name = say("{trait}, untrained", trait=trait_name)
        return Check(name, traits.untrained_dice(sheet, trait), modifier)
    return Check(trait_name, traits.dice(sheet, trait), modifier)


def skill_or_trait(sheet: Sheet, skill_id: str, trait: str) -> Check:
    """The check of one of the common skills, or of its trait for a hero who lacks it."""
    skill = sheet.taken(skill_id)
    chosen = {"trait": traits.if_in_use(sheet.rules, trait), "skill": skill.id if skill else ""}
    return _check_from_sheet(sheet, Values(chosen))


def _check_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return _check_from_sheet(sheet, inputs).preview()


def _roll_check(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return make_check(sheet.rules, _check_from_sheet(sheet, inputs), inputs.number("tn"), chance)


CHECK: Procedure[Sheet] = Procedure(
    id="trait",
    name=say("Trait or skill check"),
    run=_roll_check,
    outcomes={
        "failure": say("Failure"),
        "success": say("Success"),
        "bump": say("1 bump"),
        "bumps": say("2 or more"),
    },
    inputs=_check_inputs,
    preview=_check_preview,
    good=("success", "bump", "bumps"),
)


# A check without a sheet


def _bare_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    return [words("dice", say("Dice"), "2d6"), tn_input(sheet.rules), _MODIFIER]


def _bare_check(inputs: Values) -> Check:
    dice = read_die_trait(inputs.text("dice"), say("Dice"), LEVELS[-1], plus=False)
    modifier = Breakdown(say("Modifier")).plus(Modifiers.read(inputs).typed_part)
    return Check(dice.code, dice, modifier)


def _bare_preview(sheet: Sheet, inputs: Values) -> list[Block]:
    return _bare_check(inputs).preview()


def _roll_bare_check(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    return make_check(sheet.rules, _bare_check(inputs), inputs.number("tn"), chance)


BARE_CHECK: Procedure[Sheet] = Procedure(
    id="check",
    name=say("A check, by the numbers"),
    summary=say("A level and a die, such as 3d8, against a TN."),
    run=_roll_bare_check,
    outcomes=CHECK.outcomes,
    inputs=_bare_inputs,
    preview=_bare_preview,
    good=CHECK.good,
    needs_character=False,
)
