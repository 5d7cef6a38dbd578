"""Twelve cards for ten Traits."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.character import Hero, Sheet, TraitDraw, gift
from frontier_desk.games.deadlands.core.dice import at_step, size_of
from frontier_desk.games.deadlands.core.traits import with_dice
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import DECK, JOKERS, SUITS, card_name, rank, suit
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

CARDS, DROPS = 12, 2

_TOP_RANKS = (2, 8, 11, 13, 15)
"""The highest card that gives a d4, a d6 and so on."""
_BEST_FOR = {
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
    step = 1 + sum(rank(draw.card) > top for top in _TOP_RANKS)
    return at_step(1 + SUITS.index(suit(draw.suit_card or draw.card) or SUITS[0]), step)


def worth(draw: TraitDraw) -> tuple[int, int]:
    dice = dice_of(draw)
    return size_of(dice), dice.dice


def may_drop(draw: TraitDraw) -> bool:
    return draw.card not in JOKERS and rank(draw.card) != 2


def deal(chance: Chance) -> tuple[TraitDraw, ...]:
    cards = chance.throw(Deal(CARDS), say("Traits"), aside=True)
    deck, draws = [card for card in DECK if card not in cards], []
    for card in cards:
        extra = card
        while extra in JOKERS:
            purpose = say("The suit of the {joker}", joker=card_name(card))
            (extra,) = chance.throw(Deal(1, tuple(deck)), purpose, aside=True)
            deck.remove(extra)
        draws.append(TraitDraw(card, extra if card in JOKERS else None))
    return tuple(sorted(draws, key=worth, reverse=True))


def _run(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    draws = deal(chance)
    steps = [say("Drop two, and place the rest on the Traits.")]
    return Outcome("dealt", say("Twelve cards"), {}, steps, lambda sheet: sheet.changed(deal=draws))


DEAL: Procedure[Scene[Hero]] = Procedure(
    id="deal-traits",
    name=say("Deal for Traits"),
    run=_run,
    outcomes={"dealt": say("Dealt")},
    listed=lambda sheet: sheet.creating,
)


def drops_left(sheet: Sheet) -> int:
    return DROPS - sum(draw.dropped for draw in sheet.character.deal)


def placed(sheet: Sheet) -> dict[str, TraitDraw]:
    return {draw.trait: draw for draw in sheet.character.deal if draw.trait}


def _with_draw(sheet: Sheet, new: TraitDraw) -> Sheet:
    draws = tuple(new if draw.card == new.card else draw for draw in sheet.character.deal)
    sheet = sheet.changed(deal=draws)
    return with_dice(sheet, new.trait, dice_of(new)) if new.trait else sheet


def toggle_drop(sheet: Sheet, draw: TraitDraw) -> Sheet:
    if not may_drop(draw):
        raise Refusal(say("Deuces and Jokers cannot be dropped."))
    if not draw.dropped and drops_left(sheet) <= 0:
        raise Refusal(say("Two cards are dropped already. Click one of them to take it back."))
    return _with_draw(sheet, draw.but(dropped=not draw.dropped, trait=""))


def place(sheet: Sheet, trait: str, card: str) -> Sheet:
    """A card that is on another Trait changes places with the one that was here."""
    new = next((draw for draw in sheet.character.deal if draw.card == card), None)
    if old := placed(sheet).get(trait):
        sheet = _with_draw(sheet, old.but(trait=new.trait if new else ""))
    return _with_draw(sheet, new.but(trait=trait, dropped=False)) if new else sheet


def finish(sheet: Sheet, order: Sequence[str] = ()) -> Sheet:
    """Drops the worst cards that may go, and lays the rest on the open Traits, best first."""

    def loose() -> list[TraitDraw]:
        draws = (draw for draw in sheet.character.deal if not (draw.dropped or draw.trait))
        return sorted(draws, key=worth)

    for draw in list(filter(may_drop, loose()))[: max(0, drops_left(sheet))]:
        sheet = toggle_drop(sheet, draw)
    callings = (trait for edge, best in _BEST_FOR.items() if gift(sheet, edge) for trait in best)
    wanted = dict.fromkeys([*order, *callings, *_BEST_FOR_ANYONE])
    open_traits = [trait for trait in wanted if trait not in placed(sheet)]
    for trait, draw in zip(open_traits, reversed(loose()), strict=False):
        sheet = place(sheet, trait, draw.card)
    return sheet
