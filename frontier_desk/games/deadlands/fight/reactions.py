"""What a fighter rolls to get into the round: against surprise, out of stun, from the sleeve."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.checks import FAIR, INCREDIBLE, Result, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.fight.rounds import countdown, gunfight
from frontier_desk.games.deadlands.fight.state import (
    STUNNED,
    SURPRISED,
    Gunfight,
    if_fighting,
    lose_round,
    shake_off,
    use_action,
)
from frontier_desk.games.deadlands.rules.healing import healing_tn
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, flag
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


def _surprise_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    return [flag("wary", say("Expects trouble"), True)]


def _prepare_surprise(sheet: Sheet, inputs: Values) -> Attempt:
    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline)
        if result.success:
            return builder.outcome(result.word, say("Not surprised"), result.values)
        builder.do(lose_round)
        builder.do(
            partial(if_fighting, change=lambda fight, id: fight.with_condition(id, SURPRISED))
        )
        return builder.outcome(result.word, say("Surprised"), result.values)

    check = trait_check(sheet, "cognition")
    tn = FAIR if inputs.flag("wary") else INCREDIBLE
    return Attempt(check.against(tn), settle, risky=True, title=say("Surprise"))


SURPRISE = ChipCheck(
    id="surprise", name=say("Surprise"), prepare=_prepare_surprise, inputs=_surprise_inputs
)


def _prepare_recovery(sheet: Sheet, inputs: Values) -> Attempt:
    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance, result.headline)
        if not result.success:
            return builder.outcome(result.word, say("Still stunned"), result.values)
        builder.do(partial(shake_off, condition=STUNNED))
        return builder.outcome(result.word, say("Recovers"), result.values)

    check = trait_check(sheet, "vigor", "stun")
    tn = healing_tn(sheet, derived.worst_wound(sheet))
    return Attempt(check.against(tn), settle, [use_action], title=say("Recovery from stun"))


RECOVER = ChipCheck(id="recover", name=say("Recover from stun"), prepare=_prepare_recovery)

_INTERRUPTIONS: dict[str, Text] = {
    "after": say("Acts just after"),
    "together": say("Acts at the same moment"),
    "first": say("Acts first"),
}


def _prepare_interruption(sheet: Sheet, inputs: Values) -> Attempt:
    id = sheet.character.id
    sleeved, acting = gunfight(sheet).sleeve(id), next(iter(countdown(sheet)), None)
    if sleeved is None or acting is None or acting.holder == id:
        raise Refusal(
            say("Interrupting takes a card up the sleeve, and someone else about to act.")
        )
    card, other = sleeved.but(place="hand"), sheet.member(acting.holder)

    def settle(result: Result, chance: Chance) -> Outcome:
        word = "first" if result.raises else "together" if result.success else "after"

        def cut_in(fight: Gunfight, id: str) -> Gunfight:
            if word == "after":
                return fight.placed(card, acting)
            return fight.placed(acting.but(certain=word == "together")).placed(card)

        change = partial(if_fighting, change=cut_in)
        return Outcome(word, _INTERRUPTIONS[word], result.values, [result.headline], change)

    check = trait_check(sheet, "quickness")
    rival = replace(
        trait_check(other, "quickness"), name=say("Quickness of {name}", name=other.character.title)
    )
    title = say("Interrupting {name}", name=other.character.title)
    return Attempt(check, settle, rival=rival, risky=True, title=title)


INTERRUPT = ChipCheck(
    id="interrupt",
    name=say("Interrupt from the sleeve"),
    prepare=_prepare_interruption,
    outcomes=_INTERRUPTIONS,
    waiting=("after", "after", "together"),
    good=("together", "first"),
    watch=("first",),
)
