"""Casting a hex: the roll, the cards and the Jokers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.arcane import power_damage, powers
from frontier_desk.games.deadlands.arcane.backlash import backlash
from frontier_desk.games.deadlands.arcane.poker import HANDS, Draw, Hand, reaches
from frontier_desk.games.deadlands.character import DecisionOption, Hero, Sheet, revised
from frontier_desk.games.deadlands.core.checks import Check, Result, skill_check, trait_of
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.games.deadlands.fight.state import use_action
from frontier_desk.games.deadlands.rules.rolls import trait_input
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import JOKERS, RED_JOKER, card_name
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, choice, flag
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

OUTCOMES: dict[str, Text] = {
    "backlash": say("Backlash"),
    "failure": say("The roll fails"),
    "too-low": say("The hand is too low"),
    "cast": say("Cast without backlash"),
}


def hex_trait(sheet: Sheet, hex: Held, inputs: Values) -> str:
    return trait_of(sheet, hex.text("trait") or inputs.text("trait"))


def hex_check(sheet: Sheet, hex: Held, trait: str) -> Check:
    level = sheet.level("hexslingin") if revised(sheet) else hex.level
    return skill_check(sheet, hex.title, trait, level, "hexes")


def may_discard_red(sheet: Sheet) -> bool:
    if revised(sheet):
        return sheet.level("hexslingin") >= sheet.options.number("discard-hexslinging")
    return aptitude_level(sheet, "academia", "occult") >= sheet.options.number("discard-occult")


def play_hand(builder: OutcomeBuilder, hex: Held, trait: str, hand: Hand) -> tuple[bool, Text]:
    """Rolls backlash for the Jokers in a hand. Gives whether the hex works, and a headline."""
    name = HANDS[hand.best]
    if hand.dead_mans:
        deadly = say("The Dead Man’s Hand: it kills outright.") if hex.flag("deadly") else ""
        builder.tell(deadly or say("The Dead Man’s Hand!"))
    survived = [backlash(builder, hex, trait, card_name(joker)) for joker in hand.jokers]
    if not reaches(hand.best, least := powers.least_hand(hex)):
        return False, say("{hand}, short of {least}", hand=name, least=HANDS[least])
    if not all(survived):
        return False, say("{hand}, but backlash spoils the hex", hand=name)
    builder.tell(powers.effect_of(hex, hand.best), *powers.described(hex))
    power_damage.follow_up(builder, hex, hand.best, kills=hand.dead_mans and hex.flag("deadly"))
    if hand.jokers:
        return True, say("{hand}: cast, with backlash", hand=name)
    return True, say("{hand}: cast", hand=name)


def word_for(hex: Held, hand: Hand) -> str:
    if hand.jokers:
        return "backlash"
    return "cast" if reaches(hand.best, powers.least_hand(hex)) else "too-low"


def _finish(builder: OutcomeBuilder, hex: Held, trait: str, hand: Hand) -> Outcome:
    _, headline = play_hand(builder, hex, trait, hand)
    return builder.outcome(word_for(hex, hand), headline, {"hand": hand.best})


def cast(
    builder: OutcomeBuilder, hex: Held, trait: str, result: Result, discard_red: bool
) -> Outcome:
    if result.bust:
        backlash(builder, hex, trait, say("Bust"))
        return builder.outcome(
            "backlash", say("Bust: the hex fails, with backlash"), {"hand": None}
        )
    if not result.success:
        return builder.outcome("failure", result.headline, {"hand": None})
    builder.tell(result.headline)
    hand = builder.chance.throw(Draw(powers.FIRST_CARDS + result.raises, discard_red), say("Hand"))
    if not (discard_red and RED_JOKER in hand.jokers):
        return _finish(builder, hex, trait, hand)
    safe = hand._replace(jokers=tuple(joker for joker in hand.jokers if joker != RED_JOKER))
    if not hand.with_red:
        builder.tell(say("The Red Joker adds nothing, and is discarded."))
        return _finish(builder, hex, trait, safe)
    kept = hand._replace(best=hand.with_red)
    discard = _playing(say("Discard it: {hand}", hand=HANDS[safe.best]), hex, trait, safe)
    keep = _playing(say("Keep it: {hand}, and backlash", hand=HANDS[kept.best]), hex, trait, kept)
    question = say("The Red Joker: keep it?")
    builder.ask(joined([hex.title, question]), [discard, keep])
    return builder.outcome(word_for(hex, safe), question, {"hand": safe.best})


def _playing(name: Text, hex: Held, trait: str, hand: Hand) -> DecisionOption:
    inputs: dict[str, Value] = {"hex": hex.entry.id, "trait": trait, "hand": hand.best}
    inputs |= {joker: joker in hand.jokers for joker in JOKERS}
    return DecisionOption(name, "hex-hand", inputs | {"dead-mans": hand.dead_mans})


def _hand_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    known = {held.entry.id: held.title for held in sheet.held("hex")}
    fields = [
        choice("hex", say("Hex"), known | powers.unlearned(sheet, "hex")),
        trait_input(sheet),
        choice("hand", say("Hand"), HANDS),
        *(flag(joker, card_name(joker)) for joker in JOKERS),
        flag("dead-mans", say("The Dead Man’s Hand")),
    ]
    return [field.but(place="hidden") for field in fields]


def _play_chosen(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hex = sheet.taken(inputs.text("hex")) or powers.entry_of(sheet, inputs.text("hex"))
    jokers = tuple(filter(inputs.flag, JOKERS))
    hand = Hand(inputs.text("hand"), jokers, dead_mans=inputs.flag("dead-mans"))
    return replace(
        _finish(OutcomeBuilder(sheet, chance), hex, inputs.text("trait"), hand), title=hex.title
    )


PLAY_HAND: Procedure[Scene[Hero]] = Procedure(
    id="hex-hand",
    name=say("Play the hand"),
    run=_play_chosen,
    outcomes=OUTCOMES,
    inputs=_hand_inputs,
    good=("cast",),
    listed=lambda sheet: False,
)


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    hex = sheet.find(inputs.text("hex"))
    return [
        powers.power_input(sheet, "hex"),
        *([trait_input(sheet)] if hex and not hex.text("trait") else []),
    ]


def _prepare(sheet: Sheet, inputs: Values) -> Attempt:
    hex = sheet.get(inputs.text("hex"))
    trait, discard_red = hex_trait(sheet, hex, inputs), may_discard_red(sheet)
    return Attempt(
        hex_check(sheet, hex, trait),
        lambda result, chance: cast(OutcomeBuilder(sheet, chance), hex, trait, result, discard_red),
        [use_action],
        raises=powers.MOST_RAISES,
        notes=partial(powers.hand_odds, hex, discard_red),
    )


CAST = ChipCheck(
    id="hex",
    name=say("Cast a hex"),
    prepare=_prepare,
    inputs=_inputs,
    outcomes=OUTCOMES,
    waiting=("backlash", "failure", "cast"),
    good=("cast",),
    watch=("backlash",),
    listed=lambda sheet: bool(sheet.held("hex")),
)
