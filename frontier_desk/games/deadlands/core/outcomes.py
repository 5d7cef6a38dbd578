"""What a procedure of several stages has done so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from frontier_desk.games.deadlands.character import Decision, DecisionOption, Hero, Sheet
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.throws import R, Throw
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.layout.actions import Action, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome


def in_turn(*changes: Change[Hero] | None) -> Change[Hero]:
    def change(sheet: Sheet) -> Sheet:
        for each in filter(None, changes):
            sheet = each(sheet)
        return sheet

    return change


def on(id: str, change: Change[Hero]) -> Change[Hero]:
    """A change to the acting character or to another fighter."""
    return lambda sheet: (
        change(sheet)
        if isinstance(sheet, Scene) and id == sheet.character.id
        else sheet.on_member(id, change)
    )


def buttons_for(decision: Decision, **more: Value) -> list[Button]:
    def action(course: DecisionOption) -> Roll:
        inputs = {**course.inputs, **more, "decision": decision.id}
        return Roll(course.procedure, inputs, at_once=course.at_once)

    return [Button(course.name, action(course)) for course in decision.courses]


@dataclass(frozen=True)
class _Aside:
    chance: Chance

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        return self.chance.throw(throw, purpose, aside=True)


class OutcomeBuilder:
    def __init__(self, sheet: Sheet, chance: Chance, *steps: Text) -> None:
        self.chance = chance
        self.steps = list(steps)
        self.changes: list[Change[Hero]] = []
        self._choices: list[Button] = []
        self._asked: list[Decision] = []
        self._sheet, self._applied = sheet, 0

    @property
    def sheet(self) -> Sheet:
        """The sheet after the changes so far. They are made only when it is asked for."""
        self._sheet = in_turn(*self.changes[self._applied :])(self._sheet)
        self._applied = len(self.changes)
        return self._sheet

    def set_aside(self) -> None:
        """The outcome is decided: the odds need not follow any further throw."""
        self.chance = _Aside(self.chance)

    def tell(self, *steps: Text) -> None:
        self.steps.extend(step for step in steps if step)

    def do(self, change: Change[Hero]) -> None:
        self.changes.append(change)

    def set(self, **fields: object) -> None:
        self.do(lambda sheet: sheet.changed(**fields))

    def offer(self, text: Text, action: Action) -> None:
        self._choices.append(Button(text, action))

    def ask(self, name: Text, courses: Sequence[DecisionOption]) -> None:
        """Unlike an offer, a decision waits on the sheet until it is made."""
        decision = Decision(name, tuple(courses))
        self._asked.append(decision)
        self.do(lambda sheet: sheet.changed(decisions=(*sheet.character.decisions, decision)))

    def outcome(self, word: str, headline: Text, values: Mapping[str, Value] = {}) -> Outcome:
        change = in_turn(*self.changes) if self.changes else None
        first = buttons_for(self._asked[0]) if self._asked else []
        return Outcome(word, headline, values, self.steps, change, [*first, *self._choices])
