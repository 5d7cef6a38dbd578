"""A check whose dice have been thrown, and the Fate Chips that can still be spent on it."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import NamedTuple, Self

from frontier_desk.games.deadlands.character import Color, DecisionOption
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import Check, Result
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.tabletop.dice.throws import Aced, Aces
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.views import read_view, view_values

_CHECK_INPUT = "with-"


class ChipUse(NamedTuple):
    """One way to spend a chip on a roll."""

    color: Color
    name: Text


CHIP_USES = {
    "white": ChipUse("white", say("White chip: another die")),
    "red": ChipUse("red", say("Red chip: add a die")),
    "blue": ChipUse("blue", say("Blue chip: add a die")),
    "legend": ChipUse("legend", say("Legend chip: add a die")),
    "reroll": ChipUse("legend", say("Legend chip: roll again")),
}


class PendingRoll(Frozen, frozen=True, kw_only=True):
    """All that is needed to go on with a check. It is stored as the inputs of a decision."""

    check: str
    """The id of the check's procedure."""
    check_inputs: Mapping[str, Value]
    modifier: int
    """As it was at the throw, whatever has happened to the hero since."""
    best: int
    bust: bool
    rival_best: int | None = None
    rival_bust: bool = False
    colored: bool = False
    """A red or higher chip has been added to it."""
    fight: str = ""
    """The id of the fight in which it was thrown."""

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """The check's own inputs stand among the others, under a prefix."""
        check_inputs = {}
        for id, value in inputs.given.items():
            if id.startswith(_CHECK_INPUT):
                check_inputs[id.removeprefix(_CHECK_INPUT)] = value
        return read_view(cls, inputs, check_inputs=check_inputs)

    @property
    def inputs(self) -> dict[str, Value]:
        """What `read` would read it from."""
        inputs = view_values(self)
        for id, value in self.check_inputs.items():
            inputs[_CHECK_INPUT + id] = value
        return inputs

    @property
    def standing_pat(self) -> DecisionOption:
        """The option that spends nothing."""
        return DecisionOption(say("Let it stand"), "chip", {**self.inputs, "use": ""})

    def chip_options(self, colors: Collection[Color]) -> list[DecisionOption]:
        """No chip follows a red or higher one, and only a reroll undoes a bust."""
        options: list[DecisionOption] = []
        if not colors:
            return options
        inputs = self.inputs
        for id, use in CHIP_USES.items():
            if use.color in colors and (id == "reroll" or not (self.bust or self.colored)):
                options.append(DecisionOption(use.name, "chip", {**inputs, "use": id}))
        return options

    def with_chip(self, builder: OutcomeBuilder, check: Check, use: str) -> Self:
        """Spends a chip, and throws the dice that it buys."""
        color, name = CHIP_USES[use]
        if refusal := chips.lack_of(builder.sheet, color):
            raise refusal
        builder.tell(name)
        if use == "reroll":
            builder.do(chips.burn_legend)
            aced = builder.throw(check.throw(), name)
            return self.but(best=aced.best, bust=aced.bust, colored=False)
        builder.do(partial(chips.spend, color=color))
        die = builder.throw(Aces(1, check.dice.sides), name).best
        if use == "white":
            return self.but(best=max(self.best, die))
        if use == "red" and builder.sheet.character.role == "pc":
            chips.draw_for_marshal(builder)
        return self.but(best=self.best + die, colored=True)

    def result(self, check: Check, rival: Check | None) -> Result:
        """What the dice make as they lie."""
        result = Result(check.unmodified(self.best) + self.modifier, self.bust, check.tn)
        if rival is None or self.rival_best is None:
            return result
        theirs = rival.read(Aced(self.rival_best, self.rival_bust))
        if not rival.is_dodge:
            return result.but(rival=theirs)
        if theirs.bust:
            return result
        return result.but(tn=max(result.tn, theirs.total))
