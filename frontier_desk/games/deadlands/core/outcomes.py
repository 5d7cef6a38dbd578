"""Gathers the outcome of a roll that goes through several stages."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from frontier_desk.games.deadlands.character import Decision, DecisionOption, Hero, Sheet
from frontier_desk.games.deadlands.core.checks import Check, Result
from frontier_desk.games.deadlands.core.decisions import add_decision, option_buttons
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.dice.throws import R, Throw
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome

S = TypeVar("S")


def in_turn(*changes: Callable[[S], S]) -> Callable[[S], S]:
    """One change that makes all of these, in order."""

    if len(changes) == 1:
        return changes[0]

    def change(scene: S) -> S:
        for each in changes:
            scene = each(scene)
        return scene

    return change


def preceded_by(changes: Sequence[Change[Hero]], outcome: Outcome, **fields: Any) -> Outcome:
    """The outcome with other changes made before its own, and with any `fields` replaced."""
    if outcome.change:
        changes = [*changes, outcome.change]
    return outcome.but(change=in_turn(*changes) if changes else None, **fields)


class OutcomeBuilder:
    """The log lines, changes and choices of one hero's roll so far.

    It is also the `Chance` that the later stages throw with.
    """

    def __init__(self, sheet: Sheet, chance: Chance) -> None:
        self.steps: list[Text] = []
        self.gist: list[Text] = []
        """What has come of the roll, in a few words each, for its headline."""
        self.changes: list[Change[Hero]] = []
        self.has_thrown = False
        self._sheet = sheet
        self._changes_made = 0
        self._chance = chance
        self._is_decided = False
        self._is_due = False
        self._decisions: list[Decision] = []
        self._offers: list[Button] = []

    @property
    def sheet(self) -> Sheet:
        """The sheet after the changes so far. They are made only when it is asked for."""
        while self._changes_made < len(self.changes):
            self._sheet = self.changes[self._changes_made](self._sheet)
            self._changes_made += 1
        return self._sheet

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        """Throws with the roll's own `Chance`."""
        self.has_thrown = self.has_thrown or throw.needs_dice
        return self._chance.throw(throw, purpose, aside=aside or self._is_decided)

    def throw_for(self, id: str, throw: Throw[R], purpose: Text, *, aside: bool = False) -> R:
        """A throw that someone else makes, such as the victim of a hit."""
        thrown_by(self._chance, id)
        reading = self.throw(throw, purpose, aside=aside)
        thrown_by(self._chance, self._sheet.character.id)
        return reading

    def roll_for(self, id: str, check: Check, *, aside: bool = True) -> Result:
        """A check that someone else makes, and that takes no chips."""
        return check.read(self.throw_for(id, check.throw(raises=0), check.name, aside=aside))

    def mark_decided(self) -> None:
        """No later throw can change the outcome's word, so the odds need not follow them."""
        self._is_decided = True

    def tell(self, *steps: Text) -> None:
        """Adds lines to the log. Empty ones are left out."""
        for step in steps:
            if step:
                self.steps.append(step)

    def do(self, change: Change[Hero]) -> None:
        """Adds a change to the hero who rolls."""
        self.changes.append(change)

    def do_to(self, id: str, change: Change[Hero]) -> None:
        """Adds a change to the hero who rolls, or to another fighter."""
        if id == self._sheet.character.id:
            self.do(change)
        else:
            self.do(lambda sheet: sheet.on_member(id, change))

    def offer(self, text: Text, action: Action, *, is_due: bool = False) -> None:
        """Adds a button that stays until the next roll, or if it `is_due` until it is used."""
        self._is_due = self._is_due or is_due
        self._offers.append(Button(text, action))

    def ask(self, question: Text, options: Sequence[DecisionOption]) -> None:
        """Unlike an offer, a decision waits on the sheet until it is made."""
        decision = Decision(question, tuple(options))
        self._decisions.append(decision)
        self.do(partial(add_decision, decision=decision))

    def outcome(self, word: str, headline: Text, values: Mapping[str, Value] = {}) -> Outcome:
        """All that has been gathered. Its buttons start with those of the first decision."""
        buttons = self._offers
        if self._decisions:
            buttons = [*option_buttons(self._decisions[0]), *buttons]
        return Outcome(
            word,
            headline,
            values,
            steps=self.steps,
            change=in_turn(*self.changes) if self.changes else None,
            then=buttons,
            then_is_due=self._is_due and not self._decisions,
        )

    def outcome_of(self, result: Result) -> Outcome:
        """The outcome under a check's own word and headline."""
        return self.outcome(result.word, result.headline, result.values)
