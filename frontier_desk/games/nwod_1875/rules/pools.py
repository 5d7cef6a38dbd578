"""Putting a pool together from the sheet and from what the player chooses."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from frontier_desk.games.nwod_1875.changeling import nature, pledges, wyrd
from frontier_desk.games.nwod_1875.character import (
    GROUPS,
    UNTRAINED,
    Mortal,
    Sheet,
    attributes,
    skills,
)
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules.dice import NEVER_AGAIN, SUCCESS, Pool, Successes
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import FormView, view_values


@immutable
class Attempt:
    """A pool with its reasons, ready to throw."""

    title: Text
    dice: Breakdown
    again: int = 10
    rote: bool = False
    willpower: bool = False
    """A point of Willpower is in the pool, and is yet to be paid."""
    glamour: int = 0
    """So are these points of Glamour."""
    succeeds_on: int = SUCCESS

    @property
    def pool(self) -> Pool:
        """The dice to throw."""
        return Pool(self.dice.total, self.again, self.rote, self.succeeds_on)

    def paid_for(self, sheet: Sheet) -> Sheet:
        """The sheet after any Willpower and Glamour in the pool are spent."""
        sheet = wyrd.spend_glamour(sheet, self.glamour)
        if self.willpower:
            return spend_willpower(sheet)
        return sheet

    def outcome(self, result: Successes, *steps: Text) -> Outcome:
        """One of the four usual outcomes, which pays for the pool."""
        return Outcome(
            word=result.word,
            headline=result.headline,
            values={"pool": self.dice.total, "successes": result.number},
            steps=[self.pool.name, *steps],
            change=self.paid_for,
            title=self.title,
        )


@immutable(kw_only=True)
class Choices(FormView):
    """What a player may add to any roll. A subclass's attributes are the inputs of its form."""

    specialty: str = ""
    modifier: int = 0
    again: str = "10"
    """The lowest face that earns another die, or "none"."""
    rote: bool = False
    willpower: bool = False
    glamour: int = 0
    """The points that a changeling spends for a die each."""
    perception: bool = False
    """The roll is to notice something, so Clarity counts."""

    @property
    def inputs(self) -> dict[str, Value]:
        """What to change in a blank form, to make these choices."""
        blank = view_values(type(self)())
        return {id: value for id, value in super().inputs.items() if value != blank.get(id)}

    @property
    def again_from(self) -> int:
        """`again` as a number."""
        if self.again == "none":
            return NEVER_AGAIN
        return int(self.again)

    @property
    def modifier_part(self) -> Part:
        """The GM's modifier, as part of a pool."""
        return Part(say("Modifier"), self.modifier)


@immutable(kw_only=True)
class PoolRoll(Choices, ABC):
    """One throw of one pool."""

    @abstractmethod
    def attempt(self, sheet: Sheet) -> Attempt:
        """The pool. May raise a `Refusal`."""

    def reminders(self, sheet: Sheet) -> list[Text]:
        """What is worth saying before the throw."""
        return []

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """What the successes mean."""
        return attempt.outcome(result)

    def throw(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Puts the pool together, throws it and reads it."""
        attempt = self.attempt(sheet)
        return self.outcome(sheet, attempt, chance.throw(attempt.pool, attempt.title))


def spend_willpower(sheet: Sheet) -> Sheet:
    """Marks one more point as spent."""
    return sheet.with_character(_with_less_willpower(sheet))


@remembered
def _with_less_willpower(sheet: Sheet) -> Mortal:
    return sheet.character.but(willpower_spent=sheet.character.willpower_spent + 1)


def check_willpower(sheet: Sheet) -> None:
    """Refuses if there is no point to spend."""
    if not derived.willpower_left(sheet):
        raise Refusal(say("{name} has no Willpower left.", name=sheet.character.title))


def target_names(rules: Rules) -> dict[str, Text]:
    """The rolls that a bonus can be given to."""
    names: dict[str, Text] = {"pool": say("Every roll"), "attack": say("Attacks")}
    names["degeneration"] = say("Degeneration")
    names["contracts"] = say("Contracts")
    names["occult-contracts"] = say("Contracts that roll Occult")
    names["harvest"] = say("Harvest Glamour")
    names["strength-willpower"] = say("Willpower spent on Strength")
    for group, name in GROUPS.items():
        names[group] = say("{trait} rolls", trait=name)
    for trait in attributes(rules) + skills(rules):
        names[trait.id] = say("{trait} rolls", trait=trait.name)
    return names


def bonus_targets(sheet: Sheet, traits: Sequence[str]) -> list[str]:
    """The names under which a bonus reaches a roll of these traits."""
    targets = ["pool", *traits]
    for trait in traits:
        group, _, kind = sheet.rules.ratings[trait].group.partition("-")
        if kind == "attribute":
            targets.append(group)
    return targets


def attempt(
    sheet: Sheet,
    traits: Sequence[str],
    choices: Choices,
    *,
    title: Text = "",
    targets: Sequence[str] = (),
    extra: Sequence[Part] = (),
) -> Attempt:
    """The traits with all that the sheet and the choices add to them, and then `extra`.

    `targets` are further names under which a bonus reaches this roll.
    """
    names = []
    dots = 0
    parts = []
    for trait in traits:
        rating = sheet.rules.ratings[trait]
        names.append(rating.name)
        dots += sheet.rating(trait)
        if rating.group in UNTRAINED and not sheet.rating(trait):
            parts.append(Part(say("Untrained"), nature.untrained_penalty(sheet, rating.group)))
        parts += pledges.adroitness(sheet, trait)
    if specialty := sheet.find(choices.specialty):
        parts.append(Part(say("Specialty: {name}", name=specialty.detail), 1))
    reached = [*bonus_targets(sheet, traits), *targets]
    parts += sheet.bonuses(*reached)
    parts += sheet.ticked_bonuses(choices.ticked, *reached)
    parts += derived.wound_parts(sheet)
    parts.append(choices.modifier_part)
    parts += _paid_parts(sheet, traits, choices)
    if choices.perception:
        parts.append(wyrd.perception_part(sheet))
    name = joined(names, " + ")
    curses = [sanction.succeeds_on for sanction in pledges.sanctions_in_force(sheet)]
    return Attempt(
        title=title or name,
        dice=Breakdown(name, (Part(name, dots),)).plus(*parts, *extra),
        again=_again(sheet, traits, choices),
        rote=choices.rote,
        willpower=choices.willpower,
        glamour=choices.glamour,
        succeeds_on=max(curses, default=SUCCESS),
    )


def _paid_parts(sheet: Sheet, traits: Sequence[str], choices: Choices) -> list[Part]:
    """The dice that Willpower and Glamour buy. Refuses if there is too little of either."""
    parts = []
    if choices.willpower:
        check_willpower(sheet)
        parts.append(Part(say("Willpower"), 3))
        if "strength" in traits:
            parts += sheet.bonuses("strength-willpower")
    if choices.glamour:
        wyrd.check_glamour(sheet, choices.glamour)
        parts.append(Part(say("Glamour"), choices.glamour))
    return parts


def _again(sheet: Sheet, traits: Sequence[str], choices: Choices) -> int:
    """A curse wins over a blessing, and whatever the player sets by hand wins over both."""
    if choices.again != Choices.again:
        return choices.again_from
    is_cursed = any(sanction.no_again for sanction in pledges.sanctions_in_force(sheet))
    if is_cursed or nature.gifts_to(sheet, traits, "no_again"):
        return NEVER_AGAIN
    if nature.gifts_to(sheet, traits, "eight_again"):
        return 8
    is_nimble = "dexterity" in traits and wyrd.is_blessed(sheet, "dexterity")
    if is_nimble or nature.gifts_to(sheet, traits, "nine_again"):
        return 9
    return choices.again_from
