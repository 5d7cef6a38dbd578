"""The state of a fight: the Action Cards out of each deck, and what is kept about each fighter."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Literal, Self

from frontier_desk.games.deadlands.character import Count, Hero, Sheet, StoredCard
from frontier_desk.games.deadlands.core.in_fight import (
    MOUNTED,
    RATTLED,
    READIED,
    USUAL_YARDS,
    TurnKeeper,
    bead,
    beads_of,
)
from frontier_desk.games.deadlands.rules.wounds import is_down
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, DECK, Card
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Condition, Fight, Side
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.stored import Stored

ARMS_LENGTH = 1
IDLE = "idle"
"""The id of the condition of one who loses the round."""

_HEIGHTS = {card: height for height, card in enumerate(DECK)}
"""Ace down to deuce, and spades, hearts, diamonds, clubs. A Joker is above them all."""


class ActionCard(Stored, frozen=True):
    """A card that is out of one side's deck. Each member of a group has a copy of the group's."""

    card: StoredCard
    deck: Side
    holder: str = ""
    place: Literal["hand", "sleeve", "discards"] = "hand"
    certain: bool = False
    """Falls at the same moment as the card before it, so it is played even by the fallen."""
    begun: bool = False
    """Someone in the holder's group has played it already."""

    @property
    def height(self) -> int:
        """The higher card is played first."""
        return _HEIGHTS[self.card]

    def is_same(self, other: "ActionCard") -> bool:
        """Whether both are one piece of pasteboard, whoever holds them."""
        return self.card == other.card and self.deck == other.deck


class Stance(Stored, frozen=True):
    """What the fight keeps about one fighter."""

    weapon: str = ""
    """The one in hand, which the last attack was made with."""
    cover: str = ""
    gait: str = ""
    """This and `cover` name a row of their table. Blank is the first."""
    mount: str = ""
    """The id of the one that the fighter sits on."""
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
    """Every card that is out of its deck. Those in hand stand in the order of play, and the
    discards last."""
    fear: Count | None = None
    """The Fear Level, if it is not the campaign's."""

    def stands(self, sheet: Sheet) -> bool:
        """Neither dead nor Winded."""
        return not is_down(sheet)

    def deck(self, side: Side) -> tuple[Card, ...]:
        """The cards that are left to deal to one side."""
        left = _HEIGHTS.copy()
        for each in self.cards:
            if each.deck == side:
                left.pop(each.card, None)
        return tuple(left)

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

    def has_card(self, id: str) -> bool:
        """In hand or up the sleeve."""
        return any(each.holder == id for each in self.cards)

    def cover_of(self, id: str) -> str:
        """A row of the cover table, or a blank."""
        return self.stance(id).cover

    def gait_of(self, id: str) -> str:
        """A row of the movement table, or a blank."""
        stance = self.stance(id)
        return MOUNTED if stance.mount else stance.gait

    def placed(self, card: ActionCard, after: ActionCard | None = None) -> Self:
        """Puts a card straight after another, or else first. Copies in a group's hands go too."""
        moved = [card]
        cards = []
        for each in self.cards:
            if not each.is_same(card) or (each.holder != card.holder and each.place != card.place):
                cards.append(each)
            elif each.holder != card.holder:
                moved.append(each)
        place = 0
        for index, each in enumerate(cards):
            if after and each.is_same(after) and each.place == "hand":
                place = index + 1
        cards[place:place] = moved
        return self.but(cards=tuple(cards))

    def dealt(self, ids: Sequence[str], cards: Sequence[Card]) -> Self:
        """Gives a fighter or a group cards from the side's deck, each in its place in the order."""
        side = self.fighter(ids[0]).side
        out = list(self.cards)
        for card in cards:
            if card != BLACK_JOKER:
                place = self._place_among(out, card, side)
                for id in reversed(ids):
                    out.insert(place, ActionCard(card, side, id))
        fight = self.but(cards=tuple(out))
        if BLACK_JOKER in cards:
            return fight._after_black_joker([ActionCard(BLACK_JOKER, side, id) for id in ids])
        return fight

    def _after_black_joker(self, copies: Sequence[ActionCard]) -> Self:
        """It is lost at once, and takes the sleeved card with it."""
        fight = self.discarded(copies)
        for copy in copies:
            fight = fight.discarded(filter(None, [self.sleeve(copy.holder)]))
            fight = fight.with_stance(copy.holder, swapped=True)
        return fight

    def _place_among(self, out: Sequence[ActionCard], card: Card, side: Side) -> int:
        height = _HEIGHTS[card]
        # When both decks turn up the same card, the sides take turns to go first.
        wins_a_tie = (side == "posse") == (self.round % 2 == height % 2)
        least = height + wins_a_tie
        place = 0
        for index, each in enumerate(out):
            if each.place == "discards":
                break
            if each.place == "hand" and _HEIGHTS[each.card] >= least:
                place = index + 1
        return place

    def discarded(self, cards: Iterable[ActionCard]) -> Self:
        """They stay out of their decks until a reshuffle."""
        left = list(self.cards)
        for card in cards:
            if card in left:
                left.remove(card)
            discard = ActionCard(card.card, card.deck, place="discards")
            if discard not in left:
                left.append(discard)
        return self.but(cards=tuple(left))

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
        """Spends the fighter's next card, and with it any bead and any lost test of will."""
        played = self._next_of(id)
        fight = self.discarded(played)
        fighter = self.fighter(id)
        if played and fighter.group:
            fight = fight._with_copies_begun(played[0])
        if not fighter.conditions:
            return fight
        if beads := beads_of(fighter):
            fight = fight.without_condition(id, bead(beads).id)
        if fighter.has(RATTLED.id):
            fight = fight.without_condition(id, RATTLED.id)
        return fight

    def _next_of(self, id: str) -> list[ActionCard]:
        for each in self.cards:
            if each.holder == id and each.place == "hand":
                return [each]
        return []

    def _with_copies_begun(self, played: ActionCard) -> Self:
        if played.begun:
            return self
        cards = list(self.cards)
        for index, each in enumerate(cards):
            if each.place == "hand" and each.is_same(played):
                cards[index] = each.but(begun=True)
        return self.but(cards=tuple(cards))

    def after_losing_card(self, id: str) -> Self:
        """The one up the sleeve goes only if the hand is empty."""
        highest = max(self.hand(id), key=attrgetter("height"), default=self.sleeve(id))
        return self.discarded(filter(None, [highest]))

    def after_losing_round(self, id: str) -> Self:
        """Takes the fighter's cards, and before the first deal the right to any."""
        idle = Condition(say("Loses the round"), max(1, self.round), IDLE)
        return self.discarded(self.hand(id)).with_condition(id, idle)

    def after_attack(self, id: str, weapon: str, target: str, yards: int | None) -> Self:
        """Remembers the attack. A weapon that was made ready no longer is."""
        fight = self
        fighter = self.fighter(id)
        if weapon != self.stance(id).weapon:
            fight = fight.with_stance(id, weapon=weapon)
        if target != fighter.target:
            fight = fight.with_fighters([id], target=target)
        distance = self.distance_between(id, target, USUAL_YARDS)
        if yards is None:
            yards = min(distance, ARMS_LENGTH)
        if yards != distance:
            fight = fight.with_fighters([id], distance=yards)
        if fighter.has(READIED.id):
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


def next_card(scene: GunfightScene) -> ActionCard | None:
    """The first of the `countdown`."""
    for card in scene.fight.cards:
        if card.place == "hand" and (card.certain or card.holder in scene.standing):
            return card
    return None


def held_up_by(scene: GunfightScene) -> str | None:
    """The first living fighter who has a decision waiting, or wounds once a volley is over."""
    members = scene.members
    for fighter in scene.fight.fighters:
        hero = members[fighter.id]
        if not (hero.blows or hero.decisions) or hero.status == "dead":
            continue
        if hero.decisions or not _is_mid_volley(scene):
            return fighter.id
    return None


def _is_mid_volley(scene: GunfightScene) -> bool:
    card = next_card(scene)
    return card is not None and card.begun


def has_lost_mount(scene: GunfightScene, id: str) -> bool:
    """Whether the fighter sits on a mount that is down or gone."""
    mount = scene.fight.stance(id).mount
    if not mount:
        return False
    return mount not in scene.members or mount in scene.trashed or is_down(scene.member(mount))
