"""The state of a fight: the Action Cards out of each deck, and what is kept about each fighter."""

from collections.abc import Iterable
from itertools import filterfalse
from operator import attrgetter
from typing import Literal, Self

from frontier_desk.games.deadlands.character import Count, Hero, Sheet, StoredCard
from frontier_desk.games.deadlands.core.in_fight import READIED, TurnKeeper, bead, beads_of
from frontier_desk.games.deadlands.rules.wounds import is_down
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, DECK, Card
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Condition, Fight, Side
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.stored import Stored

IDLE = "idle"
"""The id of the condition of one who loses the round."""

_HEIGHTS = {card: height for height, card in enumerate(DECK)}
"""Ace down to deuce, and spades, hearts, diamonds, clubs. A Joker is above them all."""


class ActionCard(Stored, frozen=True):
    """A card that is out of one side's deck."""

    card: StoredCard
    deck: Side
    holder: str = ""
    place: Literal["hand", "sleeve", "discards"] = "hand"
    certain: bool = False
    """Falls at the same moment as the card before it, so it is played even by the fallen."""

    @property
    def height(self) -> int:
        """The higher card is played first."""
        return _HEIGHTS[self.card]


class Stance(Stored, frozen=True):
    """What the fight keeps about one fighter."""

    weapon: str = ""
    """This and the next two are the last attack's, which the next one starts from."""
    target: str = ""
    yards: Count = 5
    swapped: bool = False
    """Cannot swap a card this round."""
    late: bool = False
    """Has joined since the deal, and has not rolled for cards."""
    faced: Count = 0
    """The highest Terror that a guts check has been made against."""


class Gunfight(Fight[Stance], frozen=True, kw_only=True):
    """It is also the `TurnKeeper` through which a sheet's rules spend cards."""

    blank_stance = Stance()

    cards: tuple[ActionCard, ...] = ()
    """Every card that is out of its deck. Those in hand stand in the order of play."""

    def stands(self, sheet: Sheet) -> bool:
        """Neither dead nor Winded."""
        return not is_down(sheet)

    def deck(self, side: Side) -> tuple[Card, ...]:
        """The cards that are left to deal to one side."""
        out = {each.card for each in self.cards if each.deck == side}
        return tuple(filterfalse(out.__contains__, DECK))

    @property
    def in_hands(self) -> list[ActionCard]:
        """Everyone's cards, in the order of play."""
        return [each for each in self.cards if each.place == "hand"]

    def hand(self, id: str) -> list[ActionCard]:
        """One fighter's cards, in the order of play."""
        return [each for each in self.cards if each.holder == id and each.place == "hand"]

    def sleeve(self, id: str) -> ActionCard | None:
        """The card up a fighter's sleeve."""
        for each in self.cards:
            if each.holder == id and each.place == "sleeve":
                return each
        return None

    def _without(self, card: ActionCard) -> list[ActionCard]:
        return [each for each in self.cards if each.card != card.card or each.deck != card.deck]

    def placed(self, card: ActionCard, after: ActionCard | None = None) -> Self:
        """Puts a card straight after another, or else first."""
        cards = self._without(card)
        place = 0
        if after is not None and after in cards:
            place = cards.index(after) + 1
        cards.insert(place, card)
        return self.but(cards=tuple(cards))

    def dealt(self, id: str, cards: Iterable[Card]) -> Self:
        """Gives a fighter cards from the side's deck, each in its place in the order."""
        fight = self
        side = self.fighter(id).side
        for card in cards:
            fight = fight._holding(ActionCard(card, side, id))
        return fight

    def _holding(self, new: ActionCard) -> Self:
        """The Black Joker is lost at once, and takes the sleeved card with it."""
        if new.card == BLACK_JOKER:
            lost = filter(None, [new, self.sleeve(new.holder)])
            return self.discarded(lost).with_stance(new.holder, swapped=True)
        for each in reversed(self.in_hands):
            if each.height >= new.height:
                return self.placed(new, after=each)
        return self.placed(new)

    def discarded(self, cards: Iterable[ActionCard]) -> Self:
        """They stay out of their decks until a reshuffle."""
        fight = self
        for card in cards:
            discard = ActionCard(card.card, card.deck, place="discards")
            fight = fight.but(cards=(*fight._without(card), discard))
        return fight

    def reshuffled(self, side: Side) -> Self:
        """Puts one side's discards back into its deck."""
        kept = tuple(each for each in self.cards if each.deck != side or each.place != "discards")
        return self.but(cards=kept)

    def next_round(self) -> Self:
        """Unplayed cards are lost, and a deck whose Black Joker has come up is reshuffled."""
        fight = super().next_round().discarded(self.in_hands)
        for each in self.cards:
            if each.card == BLACK_JOKER:
                fight = fight.reshuffled(each.deck)
        for id, stance in self.stances.items():
            if stance.swapped or stance.late:
                fight = fight.with_stance(id, swapped=False, late=False)
        return fight

    def without_lowest_card(self, id: str) -> Self:
        """The first half of a Level-Headed swap."""
        lowest = min(self.hand(id), key=attrgetter("height"))
        return self.discarded([lowest]).with_stance(id, swapped=True)

    def after_action(self, id: str) -> Self:
        """Spends the fighter's next card, and with it any bead."""
        fight = self.discarded(self.hand(id)[:1])
        if beads := beads_of(self.fighter(id)):
            fight = fight.without_condition(id, bead(beads).id)
        return fight

    def after_losing_round(self, id: str) -> Self:
        """Takes the fighter's cards, and before the first deal the right to any."""
        idle = Condition(say("Loses the round"), max(1, self.round), IDLE)
        return self.discarded(self.hand(id)).with_condition(id, idle)

    def after_attack(self, id: str, weapon: str, target: str, yards: int) -> Self:
        """Remembers the attack. A weapon that was made ready no longer is."""
        fight = self.with_stance(id, weapon=weapon, target=target, yards=yards)
        if self.fighter(id).has(READIED.id):
            fight = fight.without_condition(id, READIED.id)
        return fight

    def after_facing(self, id: str, terror: int) -> Self:
        """Remembers the worst Terror."""
        return self.with_stance(id, faced=max(terror, self.stance(id).faced))


GunfightScene = FightScene[Hero, Gunfight]

_: type[TurnKeeper] = Gunfight  # Has mypy check that it is one.


def countdown(scene: GunfightScene) -> list[ActionCard]:
    """The cards still to be played. The fallen lose theirs."""
    standing = scene.standing
    return [card for card in scene.fight.in_hands if card.certain or card.holder in standing]


def held_up_by(scene: GunfightScene) -> str | None:
    """The first living fighter who has wounds or a decision waiting."""
    for id in scene.fight.ids:
        hero = scene.members[id]
        if (hero.blows or hero.decisions) and hero.status != "dead":
            return id
    return None
