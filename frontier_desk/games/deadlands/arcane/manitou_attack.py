"""The manitou that answers a ritual which has gone bust."""

from frontier_desk.games.deadlands.character import (
    Sheet,
)
from frontier_desk.games.deadlands.core.checks import (
    Result,
    rival_check,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.dice import MOST_DICE
from frontier_desk.games.deadlands.core.forms import RIVAL_DICE, rival_field
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import has_gift
from frontier_desk.games.deadlands.rules.damage import hurt_guts
from frontier_desk.tabletop.fields import Field, Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class FightOffManitou(ChipCheck):
    """An opposed Spirit roll against the manitou that has answered a ritual."""

    procedure_id = "manitou-attack"
    name = say("Fight off a manitou")

    rival: str = RIVAL_DICE

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "shaman")

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [rival_field(say("The manitou’s Spirit"))]

    def prepare(self, sheet: Sheet) -> Attempt:
        """It takes no action."""
        return Attempt(trait_check(sheet, "spirit"), rival=rival_check(self.rival), risky=True)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A manitou that wins deals 3d6 to the guts, and another d6 for each raise."""
        builder.tell(result.headline)
        if result.margin >= 0:
            return builder.outcome("success", say("The manitou is held off"))
        builder.mark_decided()
        hurt_guts(builder, f"{min(2 - result.margin, MOST_DICE)}d6!!")
        return builder.outcome("failure", say("The manitou strikes"))
