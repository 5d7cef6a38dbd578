"""Dealing Action Cards: to everyone for a new round, or to one fighter."""

from collections.abc import Callable, Sequence
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.afflictions import lasting_until, pass_a_round
from frontier_desk.games.deadlands.core.checks import FAIR, trait_check
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.core.in_fight import SURPRISED, end_condition
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import has_gift
from frontier_desk.games.deadlands.fight.state import IDLE, GunfightScene
from frontier_desk.games.deadlands.rules.fear import guts_check
from frontier_desk.games.deadlands.rules.wounds import bleed, is_bleeding
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, RED_JOKER, Card
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part

MOST_CARDS = 5

_CARDS = say("Action Cards")


@lasting
def lasting_circumstances(sheet: Sheet) -> dict[str, Part]:
    """Those that bear on the rolls which a fight makes unasked."""
    return sheet.circumstances("roll", "quickness", "action-cards", "vigor", "stun", "guts")


def may_swap(scene: GunfightScene, id: str) -> bool:
    """Whether a Level-Headed fighter can still swap a card this round. A group's are not theirs."""
    if not has_gift(scene.member(id), "level-headed") or len(scene.fight.group_of(id)) > 1:
        return False
    return bool(scene.fight.hand(id)) and not scene.fight.stance(id).swapped


class _Dealer:
    """Goes round the fighters, and gathers what happens to each into one outcome."""

    def __init__(self, scene: GunfightScene, chance: Chance) -> None:
        self.scene = scene
        self.fight = scene.fight
        """Ahead of the scene's, which is brought up to date only when a sheet's rule needs it."""
        self._told_before = len(scene.fight.story)
        self._chance = chance
        self._steps: list[Text] = []
        self._decks: dict[Side, list[Card]] = {}
        """What is left of each. It is counted again only once it has run out."""

    def apply_to(self, id: str, rule: Callable[[OutcomeBuilder], None]) -> None:
        """Applies a rule that is written for one hero's sheet."""
        self.scene = self.scene.but(fight=self.fight)
        thrown_by(self._chance, id)
        builder = OutcomeBuilder(self.scene.member(id), self._chance)
        rule(builder)
        self._steps += builder.steps
        if builder.changes:
            self.scene = self.scene.on_member(id, lambda _: builder.sheet)
            self.fight = self.scene.fight

    def start_round(self) -> None:
        """Everyone bleeds before the next round begins."""
        for id in self.fight.ids:
            if self.fight.round and _changes_between_rounds(self.scene.sheet(id)):
                self.apply_to(id, _end_round)
        self.fight = self.fight.next_round()
        self.scene = self.scene.but(fight=self.fight)

    def roll_in(self, group: Sequence[str]) -> None:
        """Quickness gives one card, and one more for each success. One rolls for a whole group."""
        ids = list(filter(self._joins_in, group))
        if not ids:
            return
        name = self.scene.group_name(ids[0])
        check = trait_check(self.scene.member(ids[0]), "quickness", "action-cards")
        thrown_by(self._chance, ids[0])
        purpose = say("Quickness of {name}, for Action Cards", name=name)
        result = check.read(self._chance.throw(check.throw(), purpose, aside=True))
        if result.bust:
            self._steps.append(say("{name} goes bust, and gets no card.", name=name))
        else:
            self._deal(ids, name, min(1 + result.successes, MOST_CARDS))

    def _joins_in(self, id: str) -> bool:
        """The surprised roll for it."""
        if not self.scene.stands(id):
            return False
        fighter = self.fight.fighter(id)
        if fighter.has(IDLE):
            return False
        if not fighter.has(SURPRISED.id):
            return True
        self.apply_to(id, _shake_off_surprise)
        return not self.fight.fighter(id).has(SURPRISED.id)

    def deal_one(self, ids: Sequence[str]) -> None:
        """A card that takes no roll."""
        thrown_by(self._chance, ids[0])
        self._deal(ids, self.scene.group_name(ids[0]), count=1)

    def _deal(self, ids: Sequence[str], name: Text, count: int) -> None:
        """A deck that runs out takes its discards back at once."""
        side = self.fight.fighter(ids[0]).side
        purpose = say("Action Cards for {name}", name=name)
        cards = self._draw(side, count, purpose)
        self.fight = self.fight.dealt(ids, cards)
        if len(cards) < count:
            self.fight = self.fight.reshuffled(side)
            more = self._draw(side, count - len(cards), purpose)
            self.fight = self.fight.dealt(ids, more)
            cards += more
        if BLACK_JOKER in cards:
            loss = say("{name} loses the Black Joker, and any card up the sleeve.", name=name)
            self._steps.append(loss)
        if side == "posse" and BLACK_JOKER in cards:
            self.apply_to(ids[0], chips.draw_for_marshal)
        if side == "posse" and RED_JOKER in cards:
            self.apply_to(ids[0], chips.draw_for_hero)

    def _draw(self, side: Side, count: int, purpose: Text) -> tuple[Card, ...]:
        deck = self._decks.get(side) or list(self.fight.deck(side))
        if not deck:
            return ()
        cards = self._chance.throw(Deal(min(count, len(deck)), tuple(deck)), purpose, aside=True)
        for card in cards:
            deck.remove(card)
        self._decks[side] = deck
        return cards

    def outcome(self, title: Text, headline: Text) -> Outcome:
        """All that has been dealt."""

        def change(told: GunfightScene) -> GunfightScene:
            story = told.fight.story + self.fight.story[self._told_before :]
            return self.scene.but(fight=self.fight.but(story=story))

        return Outcome("dealt", headline, steps=self._steps, change=change, title=title)


def _shake_off_surprise(builder: OutcomeBuilder) -> None:
    name = say("{name} shakes off surprise", name=builder.sheet.character.title)
    if is_fearless(builder.sheet):
        builder.do(partial(end_condition, condition=SURPRISED))
        return
    check = guts_check(builder.sheet, FAIR).named(name)
    result = check.roll(builder, aside=True)
    builder.tell(check.told(result))
    if result.success:
        builder.do(partial(end_condition, condition=SURPRISED))


def _changes_between_rounds(sheet: Sheet) -> bool:
    return is_bleeding(sheet) or bool(lasting_until(sheet, "round"))


def _end_round(builder: OutcomeBuilder) -> None:
    bleed(builder)
    if lasting_until(builder.sheet, "round"):
        builder.do(pass_a_round)


@immutable
class DealRound(RolledAction[GunfightScene]):
    """Ends the round, if there was one, and deals the next."""

    procedure_id = "round"
    name = say("Deal a round")

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Each fighter or group rolls once."""
        dealer = _Dealer(scene, chance)
        dealer.start_round()
        for group in scene.fight.groups:
            dealer.roll_in(group)
        headline = say("Round {number} is dealt", number=scene.fight.round + 1)
        return dealer.outcome(_CARDS, headline)


@immutable
class DealCards(RolledAction[GunfightScene]):
    """Deals to one fighter in the middle of a round."""

    procedure_id = "action-cards"
    name = say("Deal to one fighter")

    fighter: str
    why: str
    """To "join" on a roll for cards, to "swap" as Level-Headed, or "one" by the Marshal's word."""

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Refuses before the first round."""
        id = self.fighter
        if id not in scene.fight.ids or not scene.fight.round:
            raise Refusal(say("Deal the first round first."))
        if not scene.stands(id):
            raise Refusal(say("{name} is out of the fight.", name=scene.name_of(id)))
        dealer = _Dealer(scene, chance)
        group = scene.standing_with(id)
        if self.why == "join":
            late = [each for each in group if scene.fight.stance(each).late]
            for each in late:
                dealer.fight = dealer.fight.with_stance(each, late=False)
            dealer.roll_in(late or group)
        elif self.why == "swap":
            if not may_swap(scene, id):
                raise Refusal(say("{name} cannot swap a card now.", name=scene.name_of(id)))
            dealer.fight = dealer.fight.without_lowest_card(id)
            dealer.deal_one(group)
        else:
            dealer.deal_one(group)
        return dealer.outcome(_CARDS, say("Dealt to {name}", name=scene.group_name(id)))
