"""Procedures that turn on one check, on which Fate Chips can be spent once the dice are seen.

What the attempt costs is paid at the first throw. What follows from it waits for the player's
word only if there is a chip to spend and something at stake.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial

import msgspec

from frontier_desk.games.deadlands import chips
from frontier_desk.games.deadlands.checks import OUTCOMES, Check, Result
from frontier_desk.games.deadlands.hero import Color, Hero, Sheet
from frontier_desk.games.deadlands.tale import Tale, in_turn
from frontier_desk.tabletop.actions import Roll
from frontier_desk.tabletop.blocks import Block, Button, Lines, Name
from frontier_desk.tabletop.breakdown import Breakdown, Part
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.fields import Field, Value, Values, flag, number, words
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.procedure import Outcome, Procedure
from frontier_desk.tabletop.scene import Change
from frontier_desk.tabletop.throws import Aced, Aces, R, Throw
from frontier_desk.tabletop.value import Stored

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


def plainly(result: Result, chance: Chance) -> Outcome:
    return Outcome(result.word, result.headline, {**result.values, "successes": result.successes})


@dataclass(frozen=True)
class Attempt:
    check: Check
    settle: Callable[[Result, Chance], Outcome] = plainly
    pay: Sequence[Change[Hero]] = ()
    rival: Check | None = None
    """The other side of an opposed roll."""
    raises: int | None = 0
    """How many raises the odds must tell apart. None tells every total apart."""
    risky: bool = False
    """Failing does harm, so a player with chips is asked first."""
    obstacle: Refusal | None = None
    """Why it cannot be started."""
    notes: Callable[[], Sequence[Block]] = tuple
    title: Text = ""


class Lying(Stored, frozen=True):
    """Dice on the table, and what has been spent on them."""

    trial: str
    inputs: Mapping[str, Value]
    modifier: int
    best: int
    bust: bool
    rival: tuple[int, bool] | None = None
    colored: bool = False


Prepare = Callable[[Sheet, Values], Attempt]


@lru_cache(maxsize=4)
def _prepared(
    prepare: Prepare, sheet: Sheet, inputs: tuple[tuple[str, Value], ...]
) -> tuple[Attempt, list[Color]]:
    """Odds run a procedure thousands of times on one sheet. Also gives the chips left over."""
    attempt = prepare(sheet, Values(dict(inputs)))
    paid = sheet if attempt.obstacle else in_turn(*attempt.pay)(sheet)
    return attempt, chips.colors_at_hand(paid)


def _chip_uses(lying: Lying, colors: Collection[Color]) -> list[str]:
    """No white follows a higher chip, and only a reroll undoes a bust."""
    uses = ["reroll"] if lying.bust or lying.colored else list(_CHIP_USES)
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
class Trial:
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
    summary: Text = ""
    listed: Callable[[Sheet], bool] = lambda sheet: True

    @cached_property
    def procedure(self) -> Procedure[Hero]:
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
            summary=self.summary,
            listed=self.listed,
        )

    def _inputs(self, sheet: Sheet, inputs: Values) -> Sequence[Field]:
        fields = [*self.inputs(sheet, inputs), MODIFIER]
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
        return [*blocks, *attempt.notes()]

    def _roll(self, sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        attempt, colors = self._attempt(sheet, inputs)
        check, rival = attempt.check, attempt.rival
        aced = chance.throw(check.throw(None if rival else attempt.raises), check.name)
        lying = Lying(self.id, inputs.given, check.modifier, *aced)
        if rival:
            theirs = chance.throw(rival.throw_against(check.read(aced).total), rival.name)
            lying = lying.but(rival=tuple(theirs))
        return _after(attempt.pay, (), self._conclude(attempt, lying, colors, chance))

    def _conclude(
        self, attempt: Attempt, lying: Lying, colors: Collection[Color], chance: Chance
    ) -> Outcome:
        result = attempt.check.read(Aced(lying.best, lying.bust))
        if attempt.rival and lying.rival:
            result = result._replace(rival=attempt.rival.read(Aced(*lying.rival)))
        uses = _chip_uses(lying, colors)
        buttons = [_button(_CHIP_USES[use][1], lying, use) for use in uses]
        at_stake = result.bust or (attempt.risky and not result.success)
        if uses and (at_stake or lying.inputs.get("hold")):
            word = self.waiting[list(OUTCOMES).index(result.word)]
            buttons.append(_button(say("Let it stand"), lying, ""))
            steps = [say("Spend a Fate Chip, or let it stand.")]
            outcome = replace(plainly(result, chance), word=word, steps=steps, then=buttons)
        else:
            watched = _Watched(chance)
            outcome = attempt.settle(result, watched)
            if buttons and outcome.change is None and not watched.used:
                outcome = replace(outcome, then=[*outcome.then, *buttons])
        return replace(outcome, title=attempt.title or attempt.check.name)

    def resume(self, sheet: Sheet, lying: Lying, use: str, chance: Chance) -> Outcome:
        """Spends a chip on the dice, or without `use` lets them stand."""
        tale = Tale(sheet, chance)
        if use:
            lying = _spend(tale, self.prepare(sheet, Values(lying.inputs)).check, lying, use)
        attempt = self.prepare(tale.sheet, Values(lying.inputs))
        as_rolled = Breakdown("", (Part("", lying.modifier),))
        attempt = replace(attempt, check=replace(attempt.check, modifiers=as_rolled))
        colors = chips.colors_at_hand(tale.sheet) if use else []
        return _after(tale.changes, tale.steps, self._conclude(attempt, lying, colors, chance))


def _button(text: Text, lying: Lying, use: str) -> Button:
    inputs = {"lying": msgspec.json.encode(lying).decode(), "use": use}
    return Button(text, Roll("chip", inputs, at_once=True))


def chip_procedure(trials: Sequence[Trial]) -> Procedure[Hero]:
    """What the buttons after any of these trials lead to."""
    name, by_id = say("Spend a Fate Chip"), {trial.id: trial for trial in trials}

    def run(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
        try:
            lying = msgspec.json.decode(inputs.text("lying"), type=Lying)
        except msgspec.DecodeError:
            raise Refusal(say("There is no roll to spend a chip on.")) from None
        return by_id[lying.trial].resume(sheet, lying, inputs.text("use"), chance)

    return Procedure(
        id="chip",
        name=name,
        run=run,
        outcomes={word: text for trial in trials for word, text in trial.outcomes.items()},
        inputs=lambda sheet, inputs: [words(id, name, place="hidden") for id in ("lying", "use")],
        listed=lambda sheet: False,
    )


def _spend(tale: Tale, check: Check, lying: Lying, use: str) -> Lying:
    color, name = _CHIP_USES[use]
    if refusal := chips.lack_of(tale.sheet, color):
        raise refusal
    tale.tell(name)
    if use == "reroll":
        tale.do(chips.burn_legend)
        best, bust = tale.chance.throw(check.throw(), name)
        return lying.but(best=best, bust=bust, colored=False)
    tale.do(partial(chips.spend, color=color))
    die = tale.chance.throw(Aces(1, check.dice.sides), name).best
    if use == "white":
        return lying.but(best=max(lying.best, die))
    if use == "red" and tale.sheet.character.role == "pc":
        chips.draw(tale, marshal=True)
    return lying.but(best=lying.best + die, colored=True)


def _after(changes: Sequence[Change[Hero]], steps: Sequence[Text], outcome: Outcome) -> Outcome:
    if not changes:
        return outcome
    change = in_turn(*changes, *filter(None, [outcome.change]))
    return replace(outcome, change=change, steps=[*steps, *outcome.steps])
