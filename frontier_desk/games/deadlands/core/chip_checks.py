"""Rolls that turn on one check, on which Fate Chips can be spent once the dice are seen.

What the attempt costs is paid at the first throw. What follows from it waits for the player's
word, as a decision on the sheet, only if there is a chip to spend and something at stake.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar, Self

from frontier_desk.games.deadlands.character import Color, Hero, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import (
    CHECK_OUTCOMES,
    Check,
    Result,
    in_circumstances,
    modifier_part,
)
from frontier_desk.games.deadlands.core.forms import (
    MODIFIER_FIELD,
    check_preview,
    circumstance_fields,
)
from frontier_desk.games.deadlands.core.in_fight import RATTLED, is_under, use_action
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, preceded_by
from frontier_desk.games.deadlands.core.pending_rolls import CHIP_USES, PendingRoll
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag
from frontier_desk.tabletop.fight.scene import fight_of
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Name
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import read_view


class Attempt(Frozen, frozen=True):
    """A check that is about to be rolled, and what it costs."""

    check: Check
    rival: Check | None = None
    """The other side of an opposed roll."""
    rival_id: str = ""
    """Who throws for the other side, if not the Marshal."""
    title: Text = ""
    raises: int | None = 0
    """How many raises the odds must tell apart. None tells every total apart."""
    risky: bool = False
    """Failing does harm, so a player with chips is asked first."""
    obstacle: Refusal | None = None
    """Why it cannot be started. Once the dice are thrown, it no longer counts."""
    takes_action: bool = False
    chip: Color | None = None
    other_costs: Sequence[Change[Hero]] = ()

    @property
    def costs(self) -> list[Change[Hero]]:
        """All that is paid at the first throw."""
        costs = list(self.other_costs)
        if self.chip:
            costs.append(partial(chips.spend, color=self.chip))
        if self.takes_action:
            costs.append(use_action)
        return costs

    def colors_left(self, sheet: Sheet) -> list[Color]:
        """The chips that the hero still has after paying."""
        colors = chips.colors_at_hand(sheet)
        if self.chip and chips.at_hand(sheet, self.chip) == 1:
            colors.remove(self.chip)
        return colors


@immutable(kw_only=True)
class ChipCheck(SheetRoll):
    """A subclass says what is rolled in `prepare`, and what follows from it in `settle`."""

    outcomes = CHECK_OUTCOMES
    good: ClassVar[Collection[str]] = ("success",)
    while_waiting: ClassVar[Mapping[str, str]] = {}
    """Its own outcomes for a bust, a failure or a success that is not settled yet."""

    modifier: int = 0
    hold: bool = False

    @abstractmethod
    def prepare(self, sheet: Sheet) -> Attempt:
        """Refuses if what the roll is about, such as its hex or its target, is gone."""

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """What follows once no more chips are spent."""
        return builder.outcome(result.word, result.headline, _values_of(result))

    def blanks(self, sheet: Sheet) -> list[Text]:
        """The names of numbers that neither the rules nor the form have. The roller waits."""
        return []

    def _check_filled_in(self, sheet: Sheet) -> None:
        if blanks := self.blanks(sheet):
            message = say("Fill these in from your book, just once: {names}.", names=tuple(blanks))
            raise Refusal(message)

    @classmethod
    def run(cls, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        """Refuses while a number is left blank."""
        cls.read(inputs)._check_filled_in(sheet)
        return super().run(sheet, inputs, chance)

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The fields that come before the circumstances and the modifier."""
        return []

    def notes(self, sheet: Sheet, check: Check) -> Sequence[Block]:
        """What the preview shows below the dice."""
        return ()

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The check's own fields, then those that all checks have."""
        fields = cls.own_fields(sheet, inputs)
        if _has_circumstances(sheet):
            # The preview shows the refusal, beside a form in which to put it right.
            with suppress(Refusal):
                attempt = cls.read(filled(fields, inputs.given)).prepare(sheet)
                fields += circumstance_fields(sheet, attempt.check)
        fields.append(MODIFIER_FIELD)
        if chips.colors_at_hand(sheet):
            hint = say("Stops after a success too, so that chips can buy raises.")
            fields.append(flag("hold", say("Stop for chips"), place="more", summary=hint))
        return fields

    def preview(self, sheet: Sheet) -> Sequence[Block]:
        """Both sides' dice, then the notes."""
        self._check_filled_in(sheet)
        attempt, check = self._start(sheet)
        blocks = check_preview(check)
        if attempt.rival:
            blocks.append(Lines([[Name(attempt.rival.name), Name(attempt.rival.code)]]))
        return [*blocks, *self.notes(sheet, check)]

    def _start(self, sheet: Sheet) -> tuple[Attempt, Check]:
        """Also gives the check with the roller's circumstances and modifier."""
        attempt = self.prepare(sheet)
        if attempt.obstacle:
            raise attempt.obstacle
        check = in_circumstances(sheet, attempt.check, self.ticked)
        if attempt.takes_action and is_under(sheet, RATTLED.id):
            check = check.plus(sheet.option_part("rattled", RATTLED.name))
        if self.modifier:
            check = check.plus(modifier_part(self.modifier))
        return attempt, check

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Pays, throws, and then settles or waits for a chip."""
        attempt, check = self._start(sheet)
        rival = attempt.rival
        raises = None if rival else attempt.raises
        aced = chance.throw(check.throw(raises), check.name)
        colors = attempt.colors_left(sheet)
        pending = PendingRoll(
            check=self.procedure_id,
            check_inputs=self.inputs if colors else {},
            modifier=check.modifiers.total,
            best=aced.best,
            bust=aced.bust,
            fight=_fight_id(sheet),
        )
        if rival:
            thrown_by(chance, attempt.rival_id)
            theirs = chance.throw(rival.throw_against(check.read(aced).total), rival.name)
            thrown_by(chance, sheet.character.id)
            pending = pending.but(rival_best=theirs.best, rival_bust=theirs.bust)
        return self._conclude(
            OutcomeBuilder(sheet, chance), attempt, pending, colors, attempt.costs
        )

    def resume(self, sheet: Sheet, pending: PendingRoll, use: str, chance: Chance) -> Outcome:
        """Spends a chip on the dice, or without `use` lets them stand."""
        attempt = self.prepare(sheet)
        spending = OutcomeBuilder(sheet, chance)
        colors = []
        if use:
            pending = pending.with_chip(spending, attempt.check, use)
            colors = chips.colors_at_hand(spending.sheet)
        builder = OutcomeBuilder(spending.sheet, chance)
        builder.tell(*spending.steps)
        return self._conclude(builder, attempt, pending, colors, spending.changes)

    def _conclude(
        self,
        builder: OutcomeBuilder,
        attempt: Attempt,
        pending: PendingRoll,
        colors: Collection[Color],
        costs: Sequence[Change[Hero]],
    ) -> Outcome:
        result = pending.result(attempt.check, attempt.rival)
        title = attempt.title or attempt.check.name
        at_stake = result.bust or (attempt.risky and not result.success)
        if (at_stake or self.hold) and (options := pending.chip_options(colors)):
            builder.tell(say("Spend a Fate Chip, or let it stand."))
            builder.ask(joined([title, result.headline]), [pending.standing_pat, *options])
            word = self.while_waiting.get(result.word, result.word)
            outcome = builder.outcome(word, result.headline, _values_of(result))
            return preceded_by(costs, outcome, title=title)
        outcome = self.settle(builder, result)
        buttons = list(outcome.then)
        # Once anything has been changed or thrown, it is too late for a chip.
        if colors and outcome.change is None and not builder.has_thrown:
            for option in pending.chip_options(colors):
                roll = Roll(option.procedure, option.inputs, at_once=True)
                buttons.append(Button(option.name, roll))
        return preceded_by(costs, outcome, title=title, then=buttons)


def _values_of(result: Result) -> dict[str, Value]:
    return {**result.values, "successes": result.successes}


def _fight_id(sheet: Sheet) -> str:
    fight = fight_of(sheet, Fight)
    return fight.id if fight else ""


@lasting
def _has_circumstances(sheet: Sheet) -> bool:
    return any(bonus.when for held in sheet.everything_held for bonus in held.entry.bonuses)


@immutable(kw_only=True)
class SpendChip(SheetRoll):
    """Goes on with a pending roll. The sheet and the board each have a subclass."""

    procedure_id = "chip"
    name = say("Spend a Fate Chip")
    checks: ClassVar[Mapping[str, type[ChipCheck]]]
    """Those that it can go on with, by the ids of their procedures."""

    use: str
    pending: PendingRoll

    def __init_subclass__(cls, among: Iterable[type[SheetRoll]]) -> None:
        cls.checks = {roll.procedure_id: roll for roll in among if issubclass(roll, ChipCheck)}
        cls.outcomes = {}
        for check in cls.checks.values():
            cls.outcomes = {**cls.outcomes, **check.outcomes}

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Only the buttons after a check lead to it."""
        return False

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """Reads the pending roll from the same inputs."""
        return read_view(cls, inputs, pending=PendingRoll.read(inputs))

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """Nothing is asked: hidden fields carry the pending roll through the roller."""
        uses = dict.fromkeys(["", *CHIP_USES], cls.name)
        fields = [choice("use", cls.name, uses, place="hidden")]
        for id, value in PendingRoll.read(inputs).inputs.items():
            fields.append(Field(id, cls.name, "text", default=value, place="hidden"))
        return fields

    def _check(self, sheet: Sheet) -> ChipCheck:
        pending = self.pending
        if not pending.check:
            raise Refusal(say("There is no roll to spend a chip on."))
        if pending.fight not in ("", _fight_id(sheet)) or pending.check not in self.checks:
            raise Refusal(say("That roll was made in a fight, and is settled on its board."))
        check = self.checks[pending.check].read(Values(pending.check_inputs))
        try:
            check.prepare(sheet)
        except Refusal:
            raise Refusal(say("Too much has changed since that roll to go on with it.")) from None
        return check

    def is_stale(self, sheet: Sheet) -> bool:
        """Whether it belongs to another fight, or its weapon or target is gone."""
        try:
            self._check(sheet)
        except Refusal:
            return True
        return False

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The check goes on from its dice as they lie, and is not paid for again."""
        return self._check(sheet).resume(sheet, self.pending, self.use, chance)
