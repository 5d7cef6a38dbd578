"""A check: the result of a real Action Card, or the best of some exploding dice, against a TN."""

from collections.abc import Sequence
from dataclasses import dataclass

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.dice.throws import Aced, Aces
from frontier_desk.tabletop.fields import Field, Values, choice, number, whole_number, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

OUTCOMES: dict[str, Text] = {
    "failure": say("Failure"),
    "success": say("Success"),
    "bump": say("1 bump"),
    "bumps": say("2 or more"),
}
MODIFIER = number("modifier", say("Modifier"))


@dataclass(frozen=True)
class ActionCard(Aces):
    """Exploding dice stand in for the card. Only a real card can be a critical failure."""

    result_name = say("Card’s result, or CF")

    def announced(self, typed: str) -> Aced:
        if squeezed(typed) in ("cf", "calamity"):
            return Aced(0, True)
        return Aced(whole_number(typed, say("The card’s result"), 0, 99), False)


@dataclass(frozen=True)
class Check:
    name: Text
    dice: DieTrait
    modifier: Breakdown

    @property
    def card(self) -> ActionCard:
        return ActionCard(self.dice.dice, self.dice.sides)

    @property
    def code(self) -> str:
        total = self.modifier.total
        return self.dice.code + (signed(total) if total else "")

    def draw(self, chance: Chance, purpose: Text = "", *, aside: bool = False) -> int | None:
        """The result, or None for a critical failure."""
        drawn = chance.throw(self.card, purpose, aside=aside)
        return None if drawn.bust else drawn.best + self.modifier.total

    def preview(self) -> list[Block]:
        cell = say(
            "{dice}, or row {row} and the d{sides} column of a card.",
            dice=self.dice.code,
            row=self.dice.dice,
            sides=self.dice.sides,
        )
        blocks: list[Block] = [Remark(cell, "plain")]
        return [*blocks, Sum(self.modifier)] if self.modifier.parts else blocks


def modifier(sheet: Sheet, inputs: Values, *targets: str) -> Breakdown:
    wounds = [Part(wound.title, -wound.penalty, "yours") for wound in sheet.character.wounds]
    return Breakdown(say("Modifier")).plus(
        *sheet.bonuses("check", *targets),
        *common_blocks.ticked_circumstances(sheet, inputs, "check", *targets),
        *wounds,
        Part(say("Circumstances"), inputs.number("modifier"), "yours"),
    )


def modifier_inputs(sheet: Sheet, *targets: str) -> list[Field]:
    return [MODIFIER, *common_blocks.circumstance_flags(sheet, "check", *targets)]


def bumps(sheet: Sheet, result: int | None, tn: int) -> int | None:
    """None for a failure."""
    if result is None or result < tn:
        return None
    return (result - tn) // sheet.options.number("bump")


def against(result: int | None, tn: int) -> Text:
    if result is None:
        return say("The card is a critical failure.")
    return say("{result} against TN {tn}.", result=result, tn=tn)


def _conclude(sheet: Sheet, check: Check, tn: int, chance: Chance) -> Outcome:
    result = check.draw(chance)
    over = bumps(sheet, result, tn)
    if over is None:
        word, headline = "failure", say("Critical failure") if result is None else say("Failure")
    elif over == 0:
        word, headline = "success", say("Success")
    else:
        word = "bump" if over == 1 else "bumps"
        headline = say_count("Success, {count} bump", "Success, {count} bumps", over)
    values = {"result": result, "bumps": over}
    return Outcome(word, headline, values, [against(result, tn)], title=check.name)


def _tn_input(sheet: Sheet) -> Field:
    table = sheet.rules.tables["difficulties"]
    guide = joined(joined([row.name, row.values.text("tn")], " ") for row in table.rows)
    return number("tn", say("TN"), table.row("standard").values.number("tn"), 0, summary=guide)


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    trait = inputs.text("trait")
    skills = [
        held for held in sheet.held("skill") if character.trait_of(sheet, held) in (trait, "")
    ]
    uses = {
        "": say("The trait itself"),
        **{skill.id: skill.title for skill in skills},
        "untrained": say("Untrained"),
    }
    return [
        choice("trait", say("Trait"), character.trait_choices(sheet.rules)),
        choice("skill", say("Skill"), uses),
        _tn_input(sheet),
        *modifier_inputs(sheet, trait),
    ]


def _from_sheet(sheet: Sheet, inputs: Values) -> Check:
    trait = inputs.text("trait") or "dexterity"
    name, dice = character.trait_name(sheet.rules, trait), character.trait_dice(sheet, trait)
    if skill := sheet.find(inputs.text("skill")):
        name, dice = skill.title, character.skill_dice(sheet, skill, trait)
    elif inputs.text("skill") == "untrained":
        name, dice = say("{trait}, untrained", trait=name), character.untrained_dice(sheet, trait)
    return Check(name, dice, modifier(sheet, inputs, trait))


def _as_given(inputs: Values) -> Check:
    dice = read_die_trait(inputs.text("dice"), say("Dice"), character.LEVELS[-1], plus=False)
    given = Part(say("Circumstances"), inputs.number("modifier"), "yours")
    return Check(dice.code, dice, Breakdown(say("Modifier")).plus(given))


CHECK: Procedure[Scene[Hero]] = Procedure(
    id="trait",
    name=say("Trait or skill check"),
    run=lambda sheet, inputs, chance: _conclude(
        sheet, _from_sheet(sheet, inputs), inputs.number("tn"), chance
    ),
    outcomes=OUTCOMES,
    inputs=_inputs,
    preview=lambda sheet, inputs: _from_sheet(sheet, inputs).preview(),
    good=("success", "bump", "bumps"),
)

BARE_CHECK: Procedure[Scene[Hero]] = Procedure(
    id="check",
    name=say("A check, by the numbers"),
    summary=say("A level and a die, such as 3d8, against a TN."),
    run=lambda sheet, inputs, chance: _conclude(
        sheet, _as_given(inputs), inputs.number("tn"), chance
    ),
    outcomes=OUTCOMES,
    inputs=lambda sheet, inputs: [words("dice", say("Dice"), "2d6"), _tn_input(sheet), MODIFIER],
    preview=lambda sheet, inputs: _as_given(inputs).preview(),
    good=CHECK.good,
    needs_character=False,
)
