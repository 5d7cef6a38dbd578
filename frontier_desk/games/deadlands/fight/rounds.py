"""Dealing Action Cards: to everyone for a new round, or to one fighter."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.core.afflictions import lasting_until, pass_a_round
from frontier_desk.games.deadlands.core.checks import FAIR, trait_check
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.core.in_fight import SURPRISED, end_condition
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, in_turn
from frontier_desk.games.deadlands.core.picks import has_gift
from frontier_desk.games.deadlands.fight.state import IDLE, Gunfight, GunfightScene
from frontier_desk.games.deadlands.rules.fear import guts_check
from frontier_desk.games.deadlands.rules.wounds import drain_wind
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, RED_JOKER, Card
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part

MOST_CARDS = 5


def lasting_circumstances(sheet: Sheet) -> dict[str, Part]:
    """Those that bear on the rolls which a fight makes unasked."""
    return sheet.circumstances("roll", "quickness", "action-cards", "vigor", "stun", "guts")


def may_swap(scene: GunfightScene, id: str) -> bool:
    """Whether a Level-Headed fighter can still swap a card this round."""
    if not has_gift(scene.member(id), "level-headed"):
        return False
    return bool(scene.fight.hand(id)) and not scene.fight.stance(id).swapped


def _with_gunfight(scene: GunfightScene, change: Callable[[Gunfight], Gunfight]) -> GunfightScene:
    return scene.but(fight=change(scene.fight))


class _Dealer:
    """Goes round the fighters, and gathers what happens to each into one outcome."""

    def __init__(self, scene: GunfightScene, chance: Chance) -> None:
        self.scene = scene
        self._chance = chance
        self._steps: list[Text] = []
        self._changes: list[Callable[[GunfightScene], GunfightScene]] = []

    def _do(self, change: Callable[[GunfightScene], GunfightScene]) -> None:
        self._changes.append(change)
        self.scene = change(self.scene)

    def change_fight(self, change: Callable[[Gunfight], Gunfight]) -> None:
        """Changes the fight alone."""
        self._do(partial(_with_gunfight, change=change))

    def apply_to(self, id: str, rule: Callable[[OutcomeBuilder], None]) -> None:
        """Applies a rule that is written for one hero's sheet."""
        builder = OutcomeBuilder(self.scene.member(id), self._chance)
        rule(builder)
        self._steps += builder.steps
        if builder.changes:
            self._do(lambda scene: scene.on_member(id, in_turn(*builder.changes)))

    def roll_in(self, id: str) -> None:
        """Quickness gives one card, and one more for each success."""
        if not self._is_able(id):
            return
        if self.scene.fight.fighter(id).has(SURPRISED.id):
            self.apply_to(id, _shake_off_surprise)
            if self.scene.fight.fighter(id).has(SURPRISED.id):
                return
        name = self.scene.name_of(id)
        check = trait_check(self.scene.member(id), "quickness", "action-cards")
        check = check.named(say("Quickness of {name}", name=name))
        result = check.roll(self._chance, aside=True)
        if result.bust:
            self._steps.append(say("{name} goes bust, and gets no card.", name=name))
        else:
            self.deal(id, min(1 + result.successes, MOST_CARDS))

    def _is_able(self, id: str) -> bool:
        fight = self.scene.fight
        return fight.stands(self.scene.member(id)) and not fight.fighter(id).has(IDLE)

    def deal(self, id: str, count: int) -> None:
        """A deck that runs out takes its discards back at once."""
        side = self.scene.fight.fighter(id).side
        cards = self._deal_from_deck(id, count)
        if len(cards) < count:
            self.change_fight(partial(Gunfight.reshuffled, side=side))
            cards += self._deal_from_deck(id, count - len(cards))
        if BLACK_JOKER in cards:
            name = self.scene.name_of(id)
            loss = say("{name} loses the Black Joker, and any card up the sleeve.", name=name)
            self._steps.append(loss)
        if side == "posse" and BLACK_JOKER in cards:
            self.apply_to(id, chips.draw_for_marshal)
        if side == "posse" and RED_JOKER in cards:
            self.apply_to(id, chips.draw_for_hero)

    def _deal_from_deck(self, id: str, count: int) -> tuple[Card, ...]:
        fight = self.scene.fight
        deck = fight.deck(fight.fighter(id).side)
        if not deck:
            return ()
        purpose = say("Action Cards for {name}", name=self.scene.name_of(id))
        cards = self._chance.throw(Deal(min(count, len(deck)), deck), purpose, aside=True)
        self.change_fight(partial(Gunfight.dealt, id=id, cards=cards))
        return cards

    def outcome(self, title: Text, headline: Text) -> Outcome:
        """All that has been dealt."""
        change = in_turn(*self._changes)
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


def _end_round(builder: OutcomeBuilder) -> None:
    sheet = builder.sheet
    bleeding = derived.bleeding(sheet)
    if bleeding and sheet.character.status != "dead":
        builder.tell(say("{name} bleeds {wind} Wind.", name=sheet.character.title, wind=bleeding))
        drain_wind(builder, sheet, bleeding)
    if lasting_until(sheet, "round"):
        builder.do(pass_a_round)


@dataclass(frozen=True)
class DealRound(RolledAction[GunfightScene]):
    """Ends the round, if there was one, and deals the next."""

    procedure_id = "round"
    name = say("Deal a round")

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Everyone bleeds before anyone is dealt to."""
        dealer = _Dealer(scene, chance)
        if scene.fight.round:
            for id in scene.fight.ids:
                dealer.apply_to(id, _end_round)
        dealer.change_fight(Gunfight.next_round)
        for id in scene.fight.ids:
            dealer.roll_in(id)
        headline = say("Round {number} is dealt", number=scene.fight.round + 1)
        return dealer.outcome(self.name, headline)


@dataclass(frozen=True)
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
        name = scene.name_of(id)
        dealer = _Dealer(scene, chance)
        if self.why == "join":
            dealer.change_fight(lambda fight: fight.with_stance(id, late=False))
            dealer.roll_in(id)
        elif self.why == "swap":
            if not may_swap(scene, id):
                raise Refusal(say("{name} cannot swap a card now.", name=name))
            dealer.change_fight(partial(Gunfight.without_lowest_card, id=id))
            dealer.deal(id, 1)
        else:
            dealer.deal(id, 1)
        return dealer.outcome(self.name, say("Action Cards for {name}", name=name))
