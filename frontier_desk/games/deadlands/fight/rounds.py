"""A round of a fight: dealing Action Cards, the countdown, and what can be done with a card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from frontier_desk.games.deadlands.character import Hero, Sheet, gift
from frontier_desk.games.deadlands.core import afflictions, chips, derived
from frontier_desk.games.deadlands.core.checks import FAIR, trait_check
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, on
from frontier_desk.games.deadlands.fight.state import SURPRISED, ActionCard, Gunfight, shake_off
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.fear import guts_check
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.cards import BLACK_JOKER, RED_JOKER, Card
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.throws import Deal
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import concealed, fight_in, fighter_input
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Part

MOST_CARDS = 5


def gunfight(scene: Sheet) -> Gunfight:
    return fight_in(scene, Gunfight)


def with_fight(scene: Sheet, change: Callable[[Gunfight], Gunfight]) -> Sheet:
    return scene.but(fight=change(gunfight(scene)))


@lru_cache(maxsize=1)
def countdown(scene: Sheet) -> Sequence[ActionCard]:
    """The cards still to be played. The fallen lose theirs."""
    cards = gunfight(scene).countdown
    down = {id for id in {card.holder for card in cards} if harm.is_down(scene.member(id))}
    return [card for card in cards if card.certain or card.holder not in down]


def lasting_circumstances(sheet: Sheet) -> dict[str, Part]:
    """Those that bear on the rolls which a fight makes unasked."""
    return sheet.circumstances("roll", "quickness", "action-cards", "vigor", "stun", "guts")


def _chips_for_jokers(builder: OutcomeBuilder, id: str, cards: Sequence[Card]) -> None:
    name, posse = (
        builder.sheet.members[id].title,
        gunfight(builder.sheet).fighter(id).side == "posse",
    )
    if BLACK_JOKER in cards:
        builder.tell(say("{name} loses the Black Joker, and any card up the sleeve.", name=name))
        if posse:
            chips.draw(builder, marshal=True)
    if RED_JOKER in cards and posse:
        chips.draw(builder, id=id)


def deal_to(builder: OutcomeBuilder, id: str, count: int) -> None:
    """An empty deck takes its discards back at once."""
    side, name = gunfight(builder.sheet).fighter(id).side, builder.sheet.members[id].title
    cards: list[Card] = []
    for reshuffle in (False, True):
        if reshuffle and len(cards) < count:
            builder.do(partial(with_fight, change=lambda fight: fight.reshuffled(side)))
        deck = gunfight(builder.sheet).deck(side)
        if wanted := min(count - len(cards), len(deck)):
            purpose = say("Action Cards for {name}", name=name)
            drawn = builder.chance.throw(Deal(wanted, deck), purpose, aside=True)
            builder.do(partial(with_fight, change=partial(Gunfight.dealt, id=id, cards=drawn)))
            cards += drawn
    _chips_for_jokers(builder, id, cards)


def _is_ready(builder: OutcomeBuilder, id: str) -> bool:
    """Whether a fighter gets to roll for cards. The surprised must first find their nerve."""
    sheet, fighter = builder.sheet.member(id), gunfight(builder.sheet).fighter(id)
    if harm.is_down(sheet) or fighter.has("idle"):
        return False
    if not fighter.has(SURPRISED.id):
        return True
    name = say("{name} shakes off surprise", name=sheet.character.title)
    check = replace(guts_check(sheet, FAIR), name=name)
    result = check.roll(builder.chance, aside=True)
    builder.tell(check.told(result))
    if result.success:
        builder.do(on(id, partial(shake_off, condition=SURPRISED)))
    return result.success


def _roll_in(builder: OutcomeBuilder, id: str) -> None:
    if not _is_ready(builder, id):
        return
    sheet = builder.sheet.member(id)
    name = say("Quickness of {name}", name=sheet.character.title)
    check = replace(trait_check(sheet, "quickness", "action-cards"), name=name)
    result = check.roll(builder.chance, aside=True)
    if result.bust:
        builder.tell(say("{name} goes bust, and gets no card.", name=sheet.character.title))
    else:
        deal_to(builder, id, min(1 + result.successes, MOST_CARDS))


def _end_round(builder: OutcomeBuilder) -> None:
    for id in gunfight(builder.sheet).ids:
        sheet = builder.sheet.member(id)
        if (bleeding := derived.bleeding(sheet)) and sheet.character.status != "dead":
            builder.tell(
                say("{name} bleeds {wind} Wind.", name=sheet.character.title, wind=bleeding)
            )
            builder.do(on(id, partial(harm.lose_wind, points=bleeding)))
        if afflictions.suffers_until(sheet, "round"):
            builder.do(on(id, lambda sheet: afflictions.recover(sheet, "round")))


def _new_round(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    fight, builder = gunfight(scene), OutcomeBuilder(scene, chance)
    if fight.round:
        _end_round(builder)
    builder.do(partial(with_fight, change=lambda fight: fight.cleared().next_round()))
    for id in fight.ids:
        _roll_in(builder, id)
    return builder.outcome("dealt", say("Round {number} is dealt", number=fight.round + 1))


def _round_preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    in_view = (id for id in gunfight(scene).ids if not concealed(scene, id))
    names = tuple(
        scene.members[id].title for id in in_view if lasting_circumstances(scene.member(id))
    )
    hint = say(
        "Circumstances may bear on Action Cards and stun: see “More…” for {names}.", names=names
    )
    return [Remark(hint)] if names else []


NEW_ROUND: Procedure[Scene[Hero]] = Procedure(
    id="round",
    name=say("Deal a round"),
    run=_new_round,
    preview=_round_preview,
    outcomes={"dealt": say("Dealt")},
    summary=say("Quickness gives one card, and one more for a success and for each raise."),
)


def may_swap(scene: Sheet, id: str) -> bool:
    fight = gunfight(scene)
    level_headed = gift(scene.member(id), "level-headed")
    return bool(level_headed and fight.hand(id)) and id not in fight.swapped


def _more_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    reasons = {
        "join": say("Rolls in on Quickness"),
        "swap": say("Level-Headed: swaps the lowest"),
        "one": say("One card, by the Marshal’s word"),
    }
    return [fighter_input(scene, inputs), choice("why", say("What for"), reasons)]


def _more_cards(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    fight, id, builder = gunfight(scene), inputs.text("fighter"), OutcomeBuilder(scene, chance)
    if id not in fight.ids or not fight.round:
        raise Refusal(say("Deal the first round first."))
    if inputs.text("why") == "swap":
        if not may_swap(scene, id):
            raise Refusal(say("{name} cannot swap a card now.", name=scene.members[id].title))
        builder.do(partial(with_fight, change=lambda fight: fight.without_lowest(id)))
    if inputs.text("why") == "join":
        builder.do(partial(with_fight, change=lambda fight: fight.seated(id)))
        _roll_in(builder, id)
    else:
        deal_to(builder, id, 1)
    return builder.outcome("dealt", say("Action Cards for {name}", name=scene.members[id].title))


MORE_CARDS: Procedure[Scene[Hero]] = Procedure(
    id="action-cards",
    name=say("Deal to one fighter"),
    run=_more_cards,
    outcomes={"dealt": say("Dealt")},
    inputs=_more_inputs,
)
