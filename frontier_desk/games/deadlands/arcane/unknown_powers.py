"""The house rules for calling to mind a ritual or a miracle that was never learned."""

from dataclasses import replace
from typing import ClassVar, Self

from frontier_desk.games.deadlands.arcane.powers import unlearned, unlearned_power
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import ONEROUS, Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import Gift, has_gift
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Field, Value, Values, choice
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Message, Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import view_values


@immutable(kw_only=True)
class Recall(ChipCheck):
    """An Onerous roll of an Aptitude, whose success leads on to trying the power."""

    kind: ClassVar[str]
    gift: ClassVar[Gift]
    house_rule: ClassVar[str]
    refusal: ClassVar[Message]
    aptitude: ClassVar[str]
    concentration: ClassVar[str]

    entry_id: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """It takes the Arcane Background and the house rule."""
        return sheet.options.flag(cls.house_rule) and has_gift(sheet, cls.gift)

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [choice(cls.kind, sheet.rules.kinds[cls.kind].name, unlearned(sheet, cls.kind))]

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """The power's input is named after its kind."""
        return replace(super().read(inputs), entry_id=inputs.text(cls.kind))

    @property
    def inputs(self) -> dict[str, Value]:
        """With the power under the name of its kind."""
        return {**view_values(self), self.kind: self.entry_id}

    @classmethod
    def power(cls, sheet: Sheet, entry_id: str) -> Held:
        """Refuses a hero who may not try unknown powers."""
        if not cls.is_listed(sheet):
            raise Refusal(cls.refusal)
        return unlearned_power(sheet, entry_id)

    def prepare(self, sheet: Sheet) -> Attempt:
        """It costs nothing, and nothing is at stake."""
        title = say("Recalling {name}", name=self.power(sheet, self.entry_id).title)
        check = aptitude_check(sheet, self.aptitude, self.concentration)
        return Attempt(check.against(ONEROUS), title=title)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """A success offers the attempt itself."""
        if result.success:
            builder.offer(say("Try it"), Roll(f"unknown-{self.kind}", {self.kind: self.entry_id}))
        return builder.outcome_of(result)


class RecallRitual(Recall):
    """A shaman's knowledge of the occult."""

    procedure_id = "recall-ritual"
    name = say("Recall an unknown ritual")
    kind = "ritual"
    gift = "shaman"
    house_rule = "unknown-rituals"
    refusal = say("That takes a shaman, and the house rule for unknown rituals.")
    aptitude = "academia"
    concentration = "occult"


class RecallMiracle(Recall):
    """The theology of one of the blessed."""

    procedure_id = "recall-miracle"
    name = say("Recall an unknown miracle")
    kind = "miracle"
    gift = "blessed"
    house_rule = "unknown-miracles"
    refusal = say("That takes one of the blessed, and the house rule for unknown miracles.")
    aptitude = "professional"
    concentration = "theology"
