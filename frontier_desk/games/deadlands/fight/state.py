"""The state of a fight: the Action Cards out of each deck, and what is wrong with whom."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, Self

from frontier_desk.games.deadlands.character import Count, Sheet, StoredCard
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, DECK, Card
from frontier_desk.tabletop.fight.scene import fight_of
from frontier_desk.tabletop.fight.state import Condition, Fight, Side
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.stored import Stored

MOST_BEADS = 3

STUNNED = Condition(say("Stunned"), id="stunned")
SURPRISED = Condition(say("Surprised"), id="surprised")
READIED = Condition(say("Ready to fire"), id="readied")


class ActionCard(Stored, frozen=True):
    card: StoredCard
    deck: Side
    holder: str = ""
    place: Literal["hand", "sleeve", "discards"] = "hand"
    certain: bool = False
    """Falls at the same moment as the card before it, so it is played even by the fallen."""


class LastAttack(Stored, frozen=True):
    """What a fighter's next attack starts from."""

    weapon: str = ""
    target: str = ""
    yards: Count = 5


def height(card: Card) -> int:
    """Ace down to deuce, and spades, hearts, diamonds, clubs. A Joker is above them all."""
    return DECK.index(card)


class Gunfight(Fight[Any], frozen=True, kw_only=True):
    cards: tuple[ActionCard, ...] = ()
    """Every card that is out of its deck. Those in hand stand in the order of play."""
    swapped: tuple[str, ...] = ()
    """Who cannot swap a card this round."""
    latecomers: tuple[str, ...] = ()
    """Who has joined since the deal, and has not rolled for cards."""
    attacks: Mapping[str, LastAttack] = {}

    def deck(self, side: Side) -> tuple[Card, ...]:
        out = {each.card for each in self.cards if each.deck == side}
        return tuple(card for card in DECK if card not in out)

    @property
    def countdown(self) -> list[ActionCard]:
        ids = set(self.ids)
        return [each for each in self.cards if each.place == "hand" and each.holder in ids]

    def hand(self, id: str) -> list[ActionCard]:
        return [each for each in self.cards if each.holder == id and each.place == "hand"]

    def sleeve(self, id: str) -> ActionCard | None:
        found = (each for each in self.cards if each.holder == id and each.place == "sleeve")
        return next(found, None)

    def _without(self, card: ActionCard) -> list[ActionCard]:
        return [each for each in self.cards if (each.card, each.deck) != (card.card, card.deck)]

    def placed(self, card: ActionCard, after: ActionCard | None = None) -> Self:
        """Puts a card straight after another, or else first."""
        others = self._without(card)
        place = others.index(after) + 1 if after in others else 0
        return self.but(cards=(*others[:place], card, *others[place:]))

    def dealt(self, id: str, cards: Iterable[Card]) -> Self:
        fight = self
        for card in cards:
            fight = fight._holding(ActionCard(card, self.fighter(id).side, id))
        return fight

    def _holding(self, new: ActionCard) -> Self:
        """The Black Joker is lost at once, and takes the sleeved card with it."""
        if new.card == BLACK_JOKER:
            lost = self.discarded(filter(None, [new, self.sleeve(new.holder)]))
            return lost.but(swapped=(*self.swapped, new.holder))
        in_hand = (each for each in reversed(self.cards) if each.place == "hand")
        higher = (each for each in in_hand if height(each.card) >= height(new.card))
        return self.placed(new, next(higher, None))

    def discarded(self, cards: Iterable[ActionCard]) -> Self:
        gone = {(each.card, each.deck): None for each in cards}
        kept = (each for each in self.cards if (each.card, each.deck) not in gone)
        return self.but(cards=(*kept, *(ActionCard(*each, place="discards") for each in gone)))

    def reshuffled(self, side: Side) -> Self:
        kept = (each for each in self.cards if (each.deck, each.place) != (side, "discards"))
        return self.but(cards=tuple(kept))

    def cleared(self) -> Self:
        """The end of a round. A deck whose Black Joker has come up is reshuffled."""
        fight = self.discarded(each for each in self.cards if each.place == "hand")
        for each in self.cards:
            if each.card == BLACK_JOKER:
                fight = fight.reshuffled(each.deck)
        return fight.but(swapped=(), latecomers=())

    def without_lowest(self, id: str) -> Self:
        lowest = sorted(self.hand(id), key=lambda each: height(each.card))[:1]
        return self.discarded(lowest).but(swapped=(*self.swapped, id))

    def seated(self, id: str) -> Self:
        return self.but(latecomers=tuple(each for each in self.latecomers if each != id))

    def beads(self, id: str) -> int:
        fighter = self.fighter(id)
        return next((n for n in range(MOST_BEADS, 0, -1) if fighter.has(f"bead-{n}")), 0)

    def played(self, id: str) -> Self:
        """Spends the fighter's next card, and with it any bead."""
        bead = f"bead-{self.beads(id)}"
        return self.discarded(self.hand(id)[:1]).without_condition(id, bead)

    def with_bead(self, id: str) -> Self:
        count = min(self.beads(id) + 1, MOST_BEADS)
        bead = Condition(say("Bead drawn × {count}", count=count), id=f"bead-{count}")
        return self.played(id).with_condition(id, bead).with_condition(id, READIED)

    def attacked(self, id: str, attack: LastAttack) -> Self:
        return self.without_condition(id, READIED.id).but(attacks={**self.attacks, id: attack})

    def out_of_round(self, id: str) -> Self:
        idle = Condition(say("Loses the round"), max(1, self.round), "idle")
        return self.discarded(self.hand(id)).with_condition(id, idle)


def gunfight_of(sheet: Sheet) -> Gunfight | None:
    """The fight that the sheet's character is in."""
    fight = fight_of(sheet, Gunfight)
    return fight if isinstance(fight, Gunfight) and sheet.character.id in fight.ids else None


def if_fighting(sheet: Sheet, change: Callable[[Gunfight, str], Gunfight]) -> Sheet:
    fight = gunfight_of(sheet)
    return sheet.but(fight=change(fight, sheet.character.id)) if fight else sheet


def use_action(sheet: Sheet) -> Sheet:
    return if_fighting(sheet, Gunfight.played)


def lose_round(sheet: Sheet) -> Sheet:
    return if_fighting(sheet, Gunfight.out_of_round)


def stun(sheet: Sheet) -> Sheet:
    return if_fighting(sheet, lambda fight, id: fight.with_condition(id, STUNNED))


def shake_off(sheet: Sheet, condition: Condition) -> Sheet:
    return if_fighting(sheet, lambda fight, id: fight.without_condition(id, condition.id))


def is_under(sheet: Sheet, condition_id: str) -> bool:
    fight = gunfight_of(sheet)
    return fight is not None and fight.fighter(sheet.character.id).has(condition_id)
