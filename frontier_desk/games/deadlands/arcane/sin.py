"""What the blessed answer for: sins, and miracles taken lightly."""

from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.afflictions import afflict, lose_level
from frontier_desk.games.deadlands.core.checks import (
    Result,
    trait_check,
)
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import has_gift
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.core.tables import TargetNumberRow
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, english, say
from frontier_desk.tabletop.rolls.procedure import Outcome

PENANCES: dict[str, Text] = {
    "shaken": say("−2 on miracles"),
    "faith": say("Lose a level of faith"),
}


@immutable(kw_only=True)
class Penance(SheetRoll):
    """The penance that the Marshal has chosen."""

    procedure_id = "penance"
    name = say("Penance")
    outcomes = {"penance": say("Penance")}

    penance: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "blessed")

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [choice("penance", say("Penance"), PENANCES)]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """No dice are thrown."""
        builder = OutcomeBuilder(sheet, chance)
        if self.penance == "shaken":
            builder.do(partial(afflict, name="shaken-faith"))
        elif faith := sheet.taken("faith"):
            builder.do(partial(lose_level, pick_id=faith.id))
        return builder.outcome("penance", PENANCES[self.penance])


@immutable(kw_only=True)
class AnswerForSin(ChipCheck):
    """A Spirit roll against losing a level of faith."""

    procedure_id = "sin"
    name = say("Answer for a sin")

    sin: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "blessed")

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [choice("sin", say("Sin"), sheet.rules.tables["sins"].choices)]

    def prepare(self, sheet: Sheet) -> Attempt:
        """A worse sin has a higher TN."""
        table = sheet.rules.tables["sins"]
        sin = TargetNumberRow.of(table, table.row(self.sin))
        return Attempt(trait_check(sheet, "spirit").against(sin.tn), risky=True, title=say("Sin"))

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Miracles are withheld for a time, whatever the roll."""
        sheet = builder.sheet
        time = sheet.rules.tables["sins"].row(self.sin).summary
        builder.tell(say("Miracles are withheld for {time}.", time=time))
        builder.do(partial(afflict, name="forsaken", detail=english(time)))
        faith = sheet.taken("faith")
        if faith and not result.success:
            builder.tell(say("A level of faith is lost."))
            builder.do(partial(lose_level, pick_id=faith.id))
        return builder.outcome_of(result)
