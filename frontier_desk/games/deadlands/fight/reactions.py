"""What a fighter rolls out of need: against surprise, stun or a fall, or from the sleeve."""

from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.checks import (
    FAIR,
    INCREDIBLE,
    ONEROUS,
    Result,
    aptitude_check,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck, SpendChip
from frontier_desk.games.deadlands.core.in_fight import (
    STUNNED,
    SURPRISED,
    add_condition,
    end_condition,
    lose_round,
)
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.fight.state import ActionCard, Gunfight, countdown
from frontier_desk.games.deadlands.fight.wills import WillContest
from frontier_desk.games.deadlands.procedures import FOR_ANYONE, FOR_SOME, Rolls
from frontier_desk.games.deadlands.rules.damage import deal_typed_damage
from frontier_desk.games.deadlands.rules.wounds import Victim
from frontier_desk.tabletop.fields import Field, Values, flag
from frontier_desk.tabletop.fight.scene import whole_fight, with_fight
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class Surprise(ChipCheck):
    """Cognition, to see trouble coming."""

    procedure_id = "surprise"
    name = say("Surprise")

    wary: bool

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [flag("wary", say("Expects trouble"), True)]

    def prepare(self, sheet: Sheet) -> Attempt:
        """Fair for the wary, and Incredible for anyone else."""
        tn = FAIR if self.wary else INCREDIBLE
        return Attempt(trait_check(sheet, "cognition").against(tn), risky=True, title=self.name)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """The surprised lose this round, and need guts to join a later one."""
        builder.tell(result.headline)
        if result.success:
            return builder.outcome(result.word, say("Not surprised"), result.values)
        builder.do(lose_round)
        builder.do(partial(add_condition, condition=SURPRISED))
        return builder.outcome(result.word, say("Surprised"), result.values)


@immutable(kw_only=True)
class RecoverFromStun(ChipCheck):
    """All that a stunned fighter can do with a card."""

    procedure_id = "recover"
    name = say("Recover from stun")

    def prepare(self, sheet: Sheet) -> Attempt:
        """Vigor against the worst present wound."""
        tn = wound_level(sheet, derived.worst_wound(sheet)).tn
        check = trait_check(sheet, "vigor", "stun").against(tn)
        return Attempt(check, takes_action=True, title=say("Recovery from stun"))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A success ends the stun."""
        builder.tell(result.headline)
        if not result.success:
            return builder.outcome(result.word, say("Still stunned"), result.values)
        builder.do(partial(end_condition, condition=STUNNED))
        return builder.outcome(result.word, say("Recovers"), result.values)


def _sleeved_and_acting(sheet: Sheet) -> tuple[ActionCard, ActionCard]:
    scene = whole_fight(sheet)
    if scene:
        sleeved = scene.fight.sleeve(sheet.character.id)
        cards = countdown(scene)
        if sleeved and cards and cards[0].holder != sheet.character.id:
            return sleeved, cards[0]
    raise Refusal(say("Interrupting takes a card up the sleeve, and someone else about to act."))


@immutable(kw_only=True)
class Interrupt(ChipCheck):
    """Plays the sleeved card against someone who is about to act."""

    procedure_id = "interrupt"
    name = say("Interrupt from the sleeve")
    outcomes = {
        "after": say("Acts just after"),
        "together": say("Acts at the same moment"),
        "first": say("Acts first"),
    }
    while_waiting = {"bust": "after", "failure": "after", "success": "together"}
    good = ("together", "first")
    watch = ("first",)

    def prepare(self, sheet: Sheet) -> Attempt:
        """Quickness against Quickness."""
        _, acting = _sleeved_and_acting(sheet)
        other = sheet.member(acting.holder)
        name = other.character.title
        rival = trait_check(other, "quickness").named(say("Quickness of {name}", name=name))
        title = say("Interrupting {name}", name=name)
        return Attempt(
            trait_check(sheet, "quickness"),
            rival=rival,
            rival_id=acting.holder,
            risky=True,
            title=title,
        )

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """It takes a raise to act first. A bare success leaves both to act, whoever falls."""
        sleeved, acting = _sleeved_and_acting(builder.sheet)
        card = sleeved.but(place="hand")
        word = "after"
        if result.raises:
            word = "first"
        elif result.success:
            word = "together"

        def cut_in(fight: Gunfight) -> Gunfight:
            if word == "after":
                return fight.placed(card, after=acting)
            return fight.placed(acting.but(certain=word == "together")).placed(card)

        builder.tell(result.headline)
        builder.do(partial(with_fight, change=cut_in))
        return builder.outcome(word, self.outcomes[word], result.values)


@immutable(kw_only=True)
class LeapClear(ChipCheck):
    """A rider whose mount has gone down."""

    procedure_id = "leap-clear"
    name = say("Leap from a falling mount")

    def prepare(self, sheet: Sheet) -> Attempt:
        """Onerous horse ridin’. Either way, the rider ends up on foot."""
        check = aptitude_check(sheet, "horse-ridin").against(ONEROUS)
        return Attempt(check, risky=True, title=self.name, other_costs=[_on_foot])

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A failure is a fall."""
        builder.tell(result.headline)
        if result.success:
            return builder.outcome(result.word, say("Lands unhurt"), result.values)
        dice = f"{builder.sheet.options.number('fall-dice')}d6"
        fall = deal_typed_damage(builder, Victim(builder.sheet), dice, area_id="")
        return builder.outcome(result.word, joined([say("Falls"), fall.headline]), result.values)


def _on_foot(sheet: Sheet) -> Sheet:
    return with_fight(sheet, lambda fight: fight.with_stance(sheet.character.id, mount=""))


_FIGHTERS_OWN: Rolls = (
    *FOR_ANYONE,
    Surprise,
    RecoverFromStun,
    Interrupt,
    WillContest,
    LeapClear,
    *FOR_SOME,
)


class _SpendChipInFight(SpendChip, among=_FIGHTERS_OWN):
    pass


_ON_THE_BOARD: Rolls = (*_FIGHTERS_OWN, _SpendChipInFight)

FIGHTER_ROLLS = {roll.procedure_id: roll for roll in _ON_THE_BOARD}
"""Every roll that one fighter can make from the board, in the order of the roller's menu."""
