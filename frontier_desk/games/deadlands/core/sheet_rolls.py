"""The base of every roll that is made from one hero's sheet."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import ClassVar, get_args

from frontier_desk.games.deadlands.character import DecidingProcedure, Sheet
from frontier_desk.games.deadlands.core.decisions import settling
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.views import FormView, view_values


@immutable(kw_only=True)
class SheetRoll(FormView, ABC):
    """A roll as a typed value, whose attributes are the inputs of its procedure.

    The roller reads one from its form, and a fight makes one directly. The class variables are
    those of `Procedure`.
    """

    procedure_id: ClassVar[str]
    name: ClassVar[Text]
    outcomes: ClassVar[Mapping[str, Text]]
    good: ClassVar[Collection[str]] = ()
    watch: ClassVar[Collection[str]] = ()
    chart: ClassVar[str] = ""
    chart_top: ClassVar[int | None] = None
    summary: ClassVar[Text] = ""
    needs_character: ClassVar[bool] = True

    @abstractmethod
    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """How it came out. May raise a `Refusal`."""

    def is_stale(self, sheet: Sheet) -> bool:
        """For the option of a decision: whether the sheet has changed too much to roll it."""
        return False

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Whether the roller's menu offers it to this hero."""
        return True

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The roller's fields, which may depend on the values given so far."""
        return []

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """What the roller shows before the throw."""
        return ()

    @property
    def inputs(self) -> dict[str, Value]:
        """What `read` would read this roll from, apart from circumstances."""
        return view_values(self)

    @classmethod
    def run(cls, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        """Rolls what a form asks for, and closes the decision that led to it."""
        roll = partial(cls.read(inputs).roll, sheet, chance)
        if decision_id := inputs.text("decision"):
            return settling(sheet, decision_id, roll)
        return roll()

    @classmethod
    def procedure(cls) -> Procedure[Sheet]:
        """The roll as the roller and the command line know it."""

        def fields(sheet: Sheet, inputs: Values) -> list[Field]:
            found = cls.form(sheet, inputs)
            if cls.procedure_id in get_args(DecidingProcedure):
                found.append(words("decision", cls.name, place="hidden"))
            return found

        def preview(sheet: Sheet, inputs: Values) -> Sequence[Block]:
            return cls.read(inputs).preview(sheet)

        return Procedure(
            id=cls.procedure_id,
            name=cls.name,
            run=cls.run,
            outcomes=cls.outcomes,
            inputs=fields,
            preview=preview,
            good=cls.good,
            watch=cls.watch,
            chart=cls.chart,
            chart_top=cls.chart_top,
            summary=cls.summary,
            needs_character=cls.needs_character,
            listed=cls.is_listed,
        )
