"""Procedures that turn on one check, on which Fate Chips can be spent once the dice are seen.

What the attempt costs is paid at the first throw. What follows from it waits for the player's
word, as a decision on the sheet, only if there is a chip to spend and something at stake.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial

import msgspec

from frontier_desk.games.deadlands.character import Color, DecisionOption, Hero, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import (
    OUTCOMES,
    Check,
    Result,
    circumstance_flags,
    in_circumstances,
)
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder, in_turn
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.dice.chance import Chance, Rolling
from frontier_desk.tabletop.dice.throws import Aced, Aces, R, Throw
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag, number, words
from frontier_desk.tabletop.fight.scene import fight_of
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Name
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.stored import Stored

MODIFIER = number("modifier", say("Modifier"))

_CHIP_USES: dict[str, tuple[Color, Text]] = {
    "white": ("white", say("White chip: another die")),
    "red": ("red", say("Red chip: add a die")),
    "blue": ("blue", say("Blue chip: add a die")),
    "legend": ("legend", say("Legend chip: add a die")),
    "reroll": ("legend", say("Legend chip: roll again")),
}


def modifier_part(inputs: Values) -> Part:
    return Part(say("Circumstances"), inputs.number("modifier"), "yours")


def _values(result: Result) -> dict[str, int]:
    return {**result.values, "successes": result.successes}


def _plainly(result: Result, chance: Chance) -> Outcome:
    return Outcome(result.word, result.headline, _values(result))


@dataclass(frozen=True)
class Attempt:
    check: Check
    settle: Callable[[Result, Chance], Outcome] = _plainly
    pay: Sequence[Change[Hero]] = ()
    rival: Check | None = None
    """The other side of an opposed roll."""
    raises: int | None = 0
    """How many raises the odds must tell apart. None tells every total apart."""
    risky: bool = False
    """Failing does harm, so a player with chips is asked first."""
    obstacle: Refusal | None = None
    """Why it cannot be started."""
    notes: Callable[[Check], Sequence[Block]] = lambda check: ()
    forecast: Callable[[Result, Chance], Outcome] | None = None
    """A quicker `settle` with the same chances, for the odds."""
    title: Text = ""


class PendingRoll(Stored, frozen=True):
    """Dice on the table, and what has been spent on them."""

    trial: str
    inputs: Mapping[str, Value]
    modifier: int
    best: int
    bust: bool
    rival: tuple[int, bool] | None = None
    colored: bool = False
    fight: str = ""


Prepare = Callable[[Sheet, Values], Attempt]


@lru_cache(maxsize=4)
def _prepared(
    prepare: Prepare, sheet: Sheet, inputs: tuple[tuple[str, Value], ...]
) -> tuple[Attempt, list[Color]]:
    """Odds run a procedure thousands of times on one sheet. Also gives the chips left over."""
    given = Values(dict(inputs))
    attempt = prepare(sheet, given)
    check = in_circumstances(sheet, attempt.check, given).plus(modifier_part(given))
    attempt = replace(attempt, check=check)
    paid = sheet if attempt.obstacle else in_turn(*attempt.pay)(sheet)
    return attempt, chips.colors_at_hand(paid)


def _chip_uses(pending: PendingRoll, colors: Collection[Color]) -> list[str]:
    """No white follows a higher chip, and only a reroll undoes a bust."""
    uses = ["reroll"] if pending.bust or pending.colored else list(_CHIP_USES)
    return [use for use in uses if _CHIP_USES[use][0] in colors]


@dataclass
class _Watched:
    """Notes whether anything more is thrown, after which it is too late for a chip."""

    chance: Chance
    used: bool = False

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        self.used = True
        return self.chance.throw(throw, purpose, aside=aside)


def _no_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    return ()


@dataclass(frozen=True, kw_only=True)
class ChipCheck:
    id: str
    name: Text
    prepare: Prepare
    inputs: Callable[[Sheet, Values], Sequence[Field]] = _no_inputs
    outcomes: Mapping[str, Text] = field(default_factory=lambda: OUTCOMES)
    waiting: tuple[str, str, str] = ("bust", "failure", "success")
    """The outcomes for a bust, a failure and a success that are not settled yet."""
    good: Collection[str] = ("success",)
    watch: Collection[str] = ()
    chart: str = ""
    listed: Callable[[Sheet], bool] = lambda sheet: True

    @cached_property
    def procedure(self) -> Procedure[Scene[Hero]]:
        return Procedure(
            id=self.id,
            name=self.name,
            run=self._roll,
            outcomes=self.outcomes,
            inputs=self._inputs,
            preview=self._preview,
            good=self.good,
            watch=self.watch,
            chart=self.chart,
            chart_top=5 if self.chart == "successes" else None,
            listed=self.listed,
        )

    def _inputs(self, sheet: Sheet, inputs: Values) -> Sequence[Field]:
        fields = list(self.inputs(sheet, inputs))
        if any(bonus.when for held in sheet.everything_held for bonus in held.entry.bonuses):
            with suppress(Refusal):
                check = self.prepare(sheet, filled(fields, inputs.given)).check
                fields += circumstance_flags(sheet, check)
        fields.append(MODIFIER)
        if chips.colors_at_hand(sheet):
            hint = say("Stops after a success too, so that chips can buy raises.")
            fields.append(flag("hold", say("Stop for chips"), place="more", summary=hint))
        return fields

    def _attempt(self, sheet: Sheet, inputs: Values) -> tuple[Attempt, list[Color]]:
        attempt, colors = _prepared(self.prepare, sheet, tuple(inputs.given.items()))
        if attempt.obstacle:
            raise Refusal(attempt.obstacle.message)
        return attempt, colors

    def _preview(self, sheet: Sheet, inputs: Values) -> Sequence[Block]:
        attempt, _ = self._attempt(sheet, inputs)
        blocks = attempt.check.blocks
        if attempt.rival:
            blocks.append(Lines([[Name(attempt.rival.name), Name(attempt.rival.code)]]))
        return [*blocks, *attempt.notes(attempt.check)]

    def _roll(self, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        attempt, colors = self._attempt(sheet, inputs)
        if attempt.forecast and not isinstance(chance, Rolling):
            attempt = replace(attempt, settle=attempt.forecast)
        check, rival = attempt.check, attempt.rival
        aced = chance.throw(check.throw(None if rival else attempt.raises), check.name)
        pending = PendingRoll(self.id, inputs.given, check.modifier, *aced, fight=_fight_id(sheet))
        if rival:
            theirs = chance.throw(rival.throw_against(check.read(aced).total), rival.name)
            pending = pending.but(rival=tuple(theirs))
        return _after(
            attempt.pay, (), self._conclude(OutcomeBuilder(sheet, chance), attempt, pending, colors)
        )

    def _conclude(
        self,
        builder: OutcomeBuilder,
        attempt: Attempt,
        pending: PendingRoll,
        colors: Collection[Color],
    ) -> Outcome:
        result = attempt.check.read(Aced(pending.best, pending.bust))
        if attempt.rival and pending.rival:
            result = result._replace(rival=attempt.rival.read(Aced(*pending.rival)))
        uses = _chip_uses(pending, colors)
        courses = [_course(_CHIP_USES[use][1], pending, use) for use in uses]
        title = attempt.title or attempt.check.name
        at_stake = result.bust or (attempt.risky and not result.success)
        if courses and (at_stake or pending.inputs.get("hold")):
            builder.tell(say("Spend a Fate Chip, or let it stand."))
            stand = _course(say("Let it stand"), pending, "")
            builder.ask(joined([title, result.headline]), [stand, *courses])
            word = self.waiting[list(OUTCOMES).index(result.word)]
            outcome = builder.outcome(word, result.headline, _values(result))
        else:
            watched = _Watched(builder.chance)
            outcome = attempt.settle(result, watched)
            if courses and outcome.change is None and not watched.used:
                offers = (Button(c.name, Roll("chip", c.inputs, at_once=True)) for c in courses)
                outcome = replace(outcome, then=[*outcome.then, *offers])
        return replace(outcome, title=title)

    def resume(self, sheet: Sheet, pending: PendingRoll, use: str, chance: Chance) -> Outcome:
        """Spends a chip on the dice, or without `use` lets them stand."""
        inputs, paying = Values(pending.inputs), OutcomeBuilder(sheet, chance)
        menus = (each for each in self.inputs(sheet, inputs) if each.kind == "choice")
        if not all(menu.accepts(inputs.text(menu.id)) for menu in menus):
            raise Refusal(say("Too much has changed since that roll to go on with it."))
        if use:
            pending = _spend(paying, self.prepare(sheet, inputs).check, pending, use)
        attempt = self.prepare(paying.sheet, inputs)
        as_rolled = Breakdown("", (Part("", pending.modifier),))
        attempt = replace(attempt, check=replace(attempt.check, modifiers=as_rolled))
        colors = chips.colors_at_hand(paying.sheet) if use else []
        outcome = self._conclude(OutcomeBuilder(paying.sheet, chance), attempt, pending, colors)
        return _after(paying.changes, paying.steps, outcome)


def _fight_id(sheet: Sheet) -> str:
    return fight.id if (fight := fight_of(sheet, Fight)) else ""


def _course(name: Text, pending: PendingRoll, use: str) -> DecisionOption:
    return DecisionOption(
        name, "chip", {"lying": msgspec.json.encode(pending).decode(), "use": use}
    )


def chip_procedure(trials: Sequence[ChipCheck]) -> Procedure[Scene[Hero]]:
    """What the buttons after any of these trials lead to."""
    name, by_id = say("Spend a Fate Chip"), {trial.id: trial for trial in trials}
    uses = dict.fromkeys(["", *_CHIP_USES], name)
    fields = [words("lying", name, place="hidden"), choice("use", name, uses, place="hidden")]

    def run(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        try:
            pending = msgspec.json.decode(inputs.text("lying"), type=PendingRoll)
        except msgspec.DecodeError:
            raise Refusal(say("There is no roll to spend a chip on.")) from None
        if pending.fight not in ("", _fight_id(sheet)) or pending.trial not in by_id:
            raise Refusal(say("That roll was made in a fight, and is settled on its board."))
        return by_id[pending.trial].resume(sheet, pending, inputs.text("use"), chance)

    return Procedure(
        id="chip",
        name=name,
        run=run,
        outcomes={word: text for trial in trials for word, text in trial.outcomes.items()},
        inputs=lambda sheet, inputs: fields,
        listed=lambda sheet: False,
    )


def _spend(builder: OutcomeBuilder, check: Check, pending: PendingRoll, use: str) -> PendingRoll:
    color, name = _CHIP_USES[use]
    if refusal := chips.lack_of(builder.sheet, color):
        raise refusal
    builder.tell(name)
    if use == "reroll":
        builder.do(chips.burn_legend)
        best, bust = builder.chance.throw(check.throw(), name)
        return pending.but(best=best, bust=bust, colored=False)
    builder.do(partial(chips.spend, color=color))
    die = builder.chance.throw(Aces(1, check.dice.sides), name).best
    if use == "white":
        return pending.but(best=max(pending.best, die))
    if use == "red" and builder.sheet.character.role == "pc":
        chips.draw(builder, marshal=True)
    return pending.but(best=pending.best + die, colored=True)


def _after(changes: Sequence[Change[Hero]], steps: Sequence[Text], outcome: Outcome) -> Outcome:
    if not changes:
        return outcome
    change = in_turn(*changes, outcome.change)
    return replace(outcome, change=change, steps=[*steps, *outcome.steps])
