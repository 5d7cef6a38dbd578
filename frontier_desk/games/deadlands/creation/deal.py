"""Twelve cards for ten Traits."""

from bisect import bisect_left
from collections.abc import Sequence

from frontier_desk.games.deadlands.character import Sheet, TraitDraw
from frontier_desk.games.deadlands.core.dice import at_step, size_of
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import Gift, has_gift
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.traits import with_dice
from frontier_desk.tabletop.dice.cards import DECK, JOKERS, SUITS, Card, card_name, rank, suit
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_CARDS = 12
_DROPS = 2
_TOP_RANKS = (2, 8, 11, 13, 15)
"""The highest card that gives a d4, a d6 and so on."""
_BEST_FOR: dict[Gift, tuple[str, ...]] = {
    "huckster": ("smarts", "spirit"),
    "mad-scientist": ("knowledge", "smarts"),
    "blessed": ("spirit",),
    "shaman": ("spirit",),
    "harrowed": ("spirit",),
}
_BEST_FOR_ANYONE = (
    "deftness",
    "quickness",
    "cognition",
    "smarts",
    "vigor",
    "knowledge",
    "spirit",
    "nimbleness",
    "mien",
    "strength",
)


def dice_of(draw: TraitDraw) -> DieTrait:
    """The rank gives the die, and the suit the number of dice."""
    step = 1 + bisect_left(_TOP_RANKS, rank(draw.card))
    card_suit = suit(draw.suit_card or draw.card) or SUITS[0]
    return at_step(1 + SUITS.index(card_suit), step)


def _worth(draw: TraitDraw) -> tuple[int, int]:
    dice = dice_of(draw)
    return size_of(dice), dice.dice


def _may_drop(draw: TraitDraw) -> bool:
    return draw.card not in JOKERS and rank(draw.card) != 2


def deal_twelve(chance: Chance) -> tuple[TraitDraw, ...]:
    """The best first. Each Joker takes the suit of a further card."""
    cards = chance.throw(Deal(_CARDS), say("Traits"), aside=True)
    deck = [card for card in DECK if card not in cards]
    draws = []
    for card in cards:
        suit_card = None
        while (suit_card or card) in JOKERS:
            purpose = say("The suit of the {joker}", joker=card_name(card))
            (suit_card,) = chance.throw(Deal(1, tuple(deck)), purpose, aside=True)
            deck.remove(suit_card)
        draws.append(TraitDraw(card, suit_card))
    return tuple(sorted(draws, key=_worth, reverse=True))


@immutable(kw_only=True)
class DealTraits(SheetRoll):
    """The first step of making a hero."""

    procedure_id = "deal-traits"
    name = say("Deal for Traits")
    outcomes = {"dealt": say("Dealt")}

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return sheet.creating

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The new cards replace any earlier deal."""
        draws = deal_twelve(chance)
        builder = OutcomeBuilder(sheet, chance)
        builder.tell(say("Drop two, and place the rest on the Traits."))
        builder.do(lambda sheet: sheet.changed(deal=draws))
        return builder.outcome("dealt", say("Twelve cards"))


def drops_left(sheet: Sheet) -> int:
    """How many cards must still be dropped."""
    return _DROPS - sum(draw.dropped for draw in sheet.character.deal)


def placed(sheet: Sheet) -> dict[str, TraitDraw]:
    """The card on each Trait that has one."""
    return {draw.trait: draw for draw in sheet.character.deal if draw.trait}


def _draws_by_card(sheet: Sheet) -> dict[Card, TraitDraw]:
    return {draw.card: draw for draw in sheet.character.deal}


def _with_draw(sheet: Sheet, new: TraitDraw) -> Sheet:
    draws = _draws_by_card(sheet)
    if new.card in draws:
        draws[new.card] = new
    sheet = sheet.changed(deal=tuple(draws.values()))
    if new.trait:
        sheet = with_dice(sheet, new.trait, dice_of(new))
    return sheet


def toggle_drop(sheet: Sheet, draw: TraitDraw) -> Sheet:
    """Drops a card, or takes a dropped one back."""
    if not _may_drop(draw):
        raise Refusal(say("Deuces and Jokers cannot be dropped."))
    if not draw.dropped and drops_left(sheet) <= 0:
        raise Refusal(say("Two cards are dropped already. Click one of them to take it back."))
    return _with_draw(sheet, draw.but(dropped=not draw.dropped, trait=""))


def place(sheet: Sheet, trait: str, card: str) -> Sheet:
    """A card that is on another Trait changes places with the one that was here."""
    new = _draws_by_card(sheet).get(card)
    if old := placed(sheet).get(trait):
        sheet = _with_draw(sheet, old.but(trait=new.trait if new else ""))
    if new:
        sheet = _with_draw(sheet, new.but(trait=trait, dropped=False))
    return sheet


def _loose_draws(sheet: Sheet) -> list[TraitDraw]:
    """Those that are neither dropped nor placed, the worst first."""
    draws = [draw for draw in sheet.character.deal if not (draw.dropped or draw.trait)]
    return sorted(draws, key=_worth)


def place_the_rest(sheet: Sheet, best_traits: Sequence[str] = ()) -> Sheet:
    """Drops the worst cards that may go, and lays the rest on the open Traits, best first."""
    for draw in _loose_draws(sheet):
        if _may_drop(draw) and drops_left(sheet) > 0:
            sheet = toggle_drop(sheet, draw)
    order = list(best_traits)
    for gift, traits in _BEST_FOR.items():
        if has_gift(sheet, gift):
            order += traits
    order += _BEST_FOR_ANYONE
    loose = _loose_draws(sheet)
    for trait in order:
        if loose and trait not in placed(sheet):
            sheet = place(sheet, trait, loose.pop().card)
    return sheet
