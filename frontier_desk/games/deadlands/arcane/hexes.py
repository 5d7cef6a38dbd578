"""Casting a hex: the roll, the cards and the Jokers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self

from frontier_desk.games.deadlands.arcane.backlash import roll_backlash
from frontier_desk.games.deadlands.arcane.poker import HANDS, Draw, Hand, reaches
from frontier_desk.games.deadlands.arcane.power_effects import follow_with_effect
from frontier_desk.games.deadlands.arcane.powers import (
    FIRST_CARDS,
    MOST_RAISES,
    Hex,
    hand_odds,
    power_field,
    unlearned,
    unlearned_power,
)
from frontier_desk.games.deadlands.character import DecisionOption, Sheet, is_revised
from frontier_desk.games.deadlands.core.checks import Check, Result, skill_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import trait_field
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import aptitude_level, trait_or
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, JOKERS, RED_JOKER, Card, card_name
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, choice, flag
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import read_view, view_values

HEX_OUTCOMES: Mapping[str, Text] = {
    "backlash": say("Backlash"),
    "failure": say("The roll fails"),
    "too-low": say("The hand is too low"),
    "cast": say("Cast without backlash"),
}


def hex_to_cast(sheet: Sheet, held: Held, chosen_trait: str) -> Hex:
    """The hex with the Trait that it is cast with: its own, or else the chosen one."""
    hex = Hex.of(held)
    trait = trait_or(sheet, hex.trait or chosen_trait)
    if trait == hex.trait:
        return hex
    return replace(hex, trait=trait)


def hex_check(sheet: Sheet, hex: Hex) -> Check:
    """The hex's own level in the Original edition, and hexslingin’ in the Revised."""
    level = sheet.level("hexslingin") if is_revised(sheet) else hex.level
    return skill_check(sheet, hex.title, trait=hex.trait, level=level, targets=["hexes"])


def may_discard_red(sheet: Sheet) -> bool:
    """Whether the huckster knows enough to throw the Red Joker away."""
    if is_revised(sheet):
        return sheet.level("hexslingin") >= sheet.options.number("discard-hexslinging")
    return aptitude_level(sheet, "academia", "occult") >= sheet.options.number("discard-occult")


def play_hand(builder: OutcomeBuilder, hex: Hex, hand: Hand) -> tuple[bool, Text]:
    """Rolls backlash for the Jokers in a hand. Gives whether the hex works, and a headline."""
    name = HANDS[hand.best]
    kills = hand.dead_mans and hex.deadly
    if kills:
        builder.tell(say("The Dead Man’s Hand: it kills outright."))
    elif hand.dead_mans:
        builder.tell(say("The Dead Man’s Hand!"))
    survives = True
    for joker in hand.jokers:
        survives &= roll_backlash(builder, hex, card_name(joker))
    if not reaches(hand.best, hex.least_hand):
        return False, say("{hand}, short of {least}", hand=name, least=HANDS[hex.least_hand])
    if not survives:
        return False, say("{hand}, but backlash spoils the hex", hand=name)
    builder.tell(hex.effect_of(hand.best), *hex.description)
    follow_with_effect(builder, hex, hand.best, kills=kills)
    if hand.jokers:
        return True, say("{hand}: cast, with backlash", hand=name)
    return True, say("{hand}: cast", hand=name)


def hand_outcome(builder: OutcomeBuilder, hex: Hex, hand: Hand, headline: Text) -> Outcome:
    """The one of `HEX_OUTCOMES` that a hand makes."""
    word = "too-low"
    if hand.jokers:
        word = "backlash"
    elif reaches(hand.best, hex.least_hand):
        word = "cast"
    return builder.outcome(word, headline, {"hand": hand.best})


def _finish(builder: OutcomeBuilder, hex: Hex, hand: Hand) -> Outcome:
    _, headline = play_hand(builder, hex, hand)
    return hand_outcome(builder, hex, hand, headline)


def cast(builder: OutcomeBuilder, hex: Hex, result: Result) -> Outcome:
    """All that follows the roll: backlash for a bust, or five cards and one for each raise."""
    if result.bust:
        roll_backlash(builder, hex, say("Bust"))
        headline = say("Bust: the hex fails, with backlash")
        return builder.outcome("backlash", headline, {"hand": None})
    if not result.success:
        return builder.outcome("failure", result.headline, {"hand": None})
    builder.tell(result.headline)
    discard_red = may_discard_red(builder.sheet)
    hand = builder.throw(Draw(FIRST_CARDS + result.raises, discard_red), say("Hand"))
    if discard_red and RED_JOKER in hand.jokers:
        return _weigh_red_joker(builder, hex, hand)
    return _finish(builder, hex, hand)


def _weigh_red_joker(builder: OutcomeBuilder, hex: Hex, hand: Hand) -> Outcome:
    safe = hand._replace(jokers=tuple(joker for joker in hand.jokers if joker != RED_JOKER))
    if not hand.with_red:
        builder.tell(say("The Red Joker adds nothing, and is discarded."))
        return _finish(builder, hex, safe)
    kept = hand._replace(best=hand.with_red)
    discard = _option(say("Discard it: {hand}", hand=HANDS[safe.best]), hex, safe)
    keep = _option(say("Keep it: {hand}, and backlash", hand=HANDS[kept.best]), hex, kept)
    question = say("The Red Joker: keep it?")
    builder.ask(joined([hex.title, question]), [discard, keep])
    return hand_outcome(builder, hex, safe, question)


def _option(name: Text, hex: Hex, hand: Hand) -> DecisionOption:
    roll = PlayHand(
        hex=hex.entry.id,
        trait=hex.trait,
        hand=hand.best,
        dead_mans=hand.dead_mans,
        jokers=hand.jokers,
    )
    return DecisionOption(name, "hex-hand", roll.inputs)


@immutable(kw_only=True)
class PlayHand(SheetRoll):
    """Goes on with a hex once the Red Joker is kept or discarded."""

    procedure_id = "hex-hand"
    name = say("Play the hand")
    outcomes = HEX_OUTCOMES
    good = ("cast",)

    hex: str
    """The id of its entry, since a hex cast off the cuff has no pick."""
    trait: str
    hand: str
    dead_mans: bool
    jokers: tuple[Card, ...]

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Only a decision leads to it."""
        return False

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """Each Joker has a flag under its own name."""
        return read_view(cls, inputs, jokers=tuple(filter(inputs.flag, JOKERS)))

    @property
    def inputs(self) -> dict[str, Value]:
        """With the Jokers' flags."""
        inputs = view_values(self)
        for joker in JOKERS:
            inputs[joker] = joker in self.jokers
        return inputs

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """Nothing is asked: hidden fields carry the hand through the roller."""
        known = {held.entry.id: held.title for held in sheet.held("hex")}
        return [
            choice("hex", say("Hex"), known | unlearned(sheet, "hex"), place="hidden"),
            trait_field(sheet).but(place="hidden"),
            choice("hand", say("Hand"), HANDS, place="hidden"),
            flag(RED_JOKER, card_name(RED_JOKER), place="hidden"),
            flag(BLACK_JOKER, card_name(BLACK_JOKER), place="hidden"),
            flag("dead-mans", say("The Dead Man’s Hand"), place="hidden"),
        ]

    def is_stale(self, sheet: Sheet) -> bool:
        """Whether both the hero and the rules have lost the hex."""
        return not sheet.taken(self.hex) and self.hex not in sheet.rules.entries

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Only the backlash is left to roll."""
        held = sheet.taken(self.hex) or unlearned_power(sheet, self.hex)
        hex = hex_to_cast(sheet, held, self.trait)
        hand = Hand(self.hand, self.jokers, dead_mans=self.dead_mans)
        return _finish(OutcomeBuilder(sheet, chance), hex, hand).but(title=hex.title)


@immutable(kw_only=True)
class CastHex(ChipCheck):
    """A hex that the huckster has learned."""

    procedure_id = "hex"
    name = say("Cast a hex")
    outcomes = HEX_OUTCOMES
    while_waiting = {"bust": "backlash", "success": "cast"}
    good = ("cast",)
    watch = ("backlash",)

    hex: str
    trait: str = ""

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(sheet.held("hex"))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The Trait is asked for where the hex leaves it blank."""
        fields = [power_field(sheet, "hex")]
        held = sheet.find(cls.read(inputs).hex)
        if held and not Hex.of(held).trait:
            fields.append(trait_field(sheet))
        return fields

    def _hex(self, sheet: Sheet) -> Hex:
        return hex_to_cast(sheet, sheet.get(self.hex), self.trait)

    def prepare(self, sheet: Sheet) -> Attempt:
        """Each raise is another card."""
        return Attempt(hex_check(sheet, self._hex(sheet)), raises=MOST_RAISES, takes_action=True)

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """The chance of each hand."""
        return hand_odds(self._hex(sheet), check, may_discard_red(sheet))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Deals the hand."""
        return cast(builder, self._hex(builder.sheet), result)
