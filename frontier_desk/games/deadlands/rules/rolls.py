"""Plain rolls: any Trait or Aptitude, opposed or not, and bare dice and cards."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.arcane.poker import HANDS, Draw
from frontier_desk.games.deadlands.character import Hero, Sheet, traits
from frontier_desk.games.deadlands.core.checks import (
    OUTCOMES,
    Check,
    aptitude_check,
    skill_check,
    trait_check,
    trait_of,
)
from frontier_desk.games.deadlands.core.chip_checks import (
    MODIFIER,
    Attempt,
    ChipCheck,
    modifier_part,
)
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.traits import aptitude_title, aptitudes, in_edition
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import DECK
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number, words
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

TN = number("tn", say("Target Number"), 5, 1, 99, summary=say("Fair 5, Onerous 7, Hard 9."))
DICE = words("dice", say("Dice"), "3d8", summary=say("Such as 3d8 or 2d12+2."))


def _subjects(sheet: Sheet) -> dict[str, Text]:
    """Traits, then the hero's Aptitudes by their picks, then all others by their entries."""
    taken = {held.entry.id for held in sheet.held("aptitude")}
    others = {
        entry.id: say("{name}, another or unskilled", name=entry.name)
        if entry.id in taken
        else say("{name}, unskilled", name=entry.name)
        for entry in sheet.rules.offered("aptitude")
        if in_edition(sheet, entry.id) and (entry.prompt or entry.id not in taken)
    }
    return {
        **{trait.id: trait.name for trait in traits(sheet.rules)},
        **{held.id: aptitude_title(sheet, held) for held in aptitudes(sheet)},
        **{f"untrained-{id}": name for id, name in others.items()},
    }


def _check_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    fields = [choice("what", say("Using"), _subjects(sheet))]
    held = sheet.find(inputs.text("what"))
    if held and not held.text("trait"):
        fields.append(trait_input(sheet))
    fields.append(rival_input() if inputs.flag("opposed") else TN)
    return [*fields, flag("opposed", say("Opposed"))]


def trait_input(sheet: Sheet) -> Field:
    return choice("trait", say("Trait"), {t.id: t.name for t in traits(sheet.rules)}, "smarts")


def rival_input(name: Text = "") -> Field:
    return words("rival", name or say("The other side’s dice"), "2d8")


def rival_check(inputs: Values) -> Check:
    name = say("The other side")
    return Check(name, read_dice(inputs.text("rival"), name))


def _check_of(sheet: Sheet, inputs: Values) -> Check:
    target = inputs.text("what").removeprefix("untrained-")
    if held := sheet.find(inputs.text("what")):
        trait = trait_of(sheet, held.text("trait") or inputs.text("trait"))
        return skill_check(sheet, aptitude_title(sheet, held), trait, held.level, held.entry.id)
    if target in sheet.rules.ratings:
        return trait_check(sheet, target)
    return aptitude_check(sheet, target, None)


def _prepare_check(sheet: Sheet, inputs: Values) -> Attempt:
    check = _check_of(sheet, inputs)
    if inputs.flag("opposed"):
        return Attempt(check, rival=rival_check(inputs))
    return Attempt(check.against(inputs.number("tn")), raises=4)


CHECK = ChipCheck(
    id="check",
    name=say("Trait or Aptitude"),
    prepare=_prepare_check,
    inputs=_check_inputs,
    chart="successes",
)


def bare_check(inputs: Values, tn: int) -> Check:
    dice = read_dice(inputs.text("dice"), DICE.name)
    return Check(dice.code, dice, tn=tn).plus(modifier_part(inputs))


def _roll_trait(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    result = bare_check(inputs, inputs.number("tn")).roll(chance)
    return Outcome(result.word, result.headline, result.values)


TRAIT: Procedure[Scene[Hero]] = Procedure(
    id="trait",
    name=say("Any Trait dice"),
    run=_roll_trait,
    outcomes=OUTCOMES,
    inputs=lambda sheet, inputs: [DICE, TN, MODIFIER],
    good=("success",),
    needs_character=False,
)


def _draw_hand(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hand = chance.throw(Draw(inputs.number("draw")))
    steps = [say("The Dead Man’s Hand!")] if hand.dead_mans else []
    return Outcome(hand.best, HANDS[hand.best], {"jokers": len(hand.jokers)}, steps)


HAND: Procedure[Scene[Hero]] = Procedure(
    id="hand",
    name=say("A poker hand"),
    run=_draw_hand,
    outcomes=HANDS,
    inputs=lambda sheet, inputs: [number("draw", say("Cards"), 5, 1, len(DECK))],
    needs_character=False,
)
