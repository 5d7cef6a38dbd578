"""The roller: any procedure, with its inputs, its parts and its odds before the throw."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from frontier_desk.desk.campaign import rolling
from frontier_desk.tabletop.dice.chance import Asking, Rolling
from frontier_desk.tabletop.fields import Field, Value, Values, choice
from frontier_desk.tabletop.fight.scene import AnyScene, FightScene
from frontier_desk.tabletop.game import game_of, procedure_for
from frontier_desk.tabletop.layout.actions import Action, Do, Edit, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Sum,
)
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION, TABLE
from frontier_desk.tabletop.rolls.odds import Odds, odds_of, odds_of_expression
from frontier_desk.tabletop.rolls.procedure import Procedure
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS, commit_typed_number
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button, form
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.performing import perform
from frontier_desk.ui.roller.chart import Chart, percent
from frontier_desk.ui.roller.real_dice import RealDice
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, frame
from frontier_desk.ui.widgets.inputs import ChoiceEditor, show_field
from frontier_desk.ui.widgets.job_runner import JobRunner


class Roller(QFrame):
    rolled = Signal()
    set_up_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session = session
        self.subject = ""
        self.procedure: Procedure[Any] = EXPRESSION
        self.inputs = Values({})
        self.asked: Roll | None = None
        """What last set the roller up, until it is rolled."""
        self._given: dict[str, Value] = {}
        self._earlier: tuple[Procedure[Any], dict[str, Value]] = EXPRESSION, {}
        self._by_hand = False
        self._ready = False
        self._resting = False
        """Between the rolls of a fight it shrinks, so that the log is in view."""
        self._unfolded = False
        self._follow_ups: tuple[str, Sequence[Button]] = "", ()
        self._last_roll: Text = ""
        self._menu = ChoiceEditor()
        self._menu.entered.connect(self._choose)
        self._setting, self._figures, self._buttons = (
            Stack(EditorContext(self._perform, face="plain")) for _ in range(3)
        )
        self.chart = Chart()
        self.real_dice = RealDice(self._throw, session.desk.random)
        self.stepper = JobRunner(self)
        self.stepper.progressed.connect(self._show_waiting)
        self.stepper.refused.connect(self._show_refusal)
        self.foot = frame("foot")
        below = column(self._figures, self._buttons, self.real_dice, on=self.foot, spacing=7)
        below.setContentsMargins(0, LOOK.px(5), 0, LOOK.px(5))
        whole = column(self._menu, self._setting, self.chart, self.foot, on=self, spacing=4)
        whole.setContentsMargins(*map(LOOK.px, (10, 10, 10, 5)))

    def _choose(self, id: str) -> None:
        if id:
            self.set_up(self.subject, Roll(id))

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self._session, self.subject, action, control)

    @property
    def _scene(self) -> AnyScene:
        return self._session.any_scene(self.subject)

    @property
    def _in_a_fight(self) -> bool:
        return isinstance(self._scene, FightScene)

    def _offered(self) -> list[Procedure[Any]]:
        scene = self._scene
        own: list[Procedure[Any]] = list(game_of(scene).procedures_by_id.values())
        if self._in_a_fight:
            own = [*game_of(scene).board.procedures, TABLE, EXPRESSION]
        return [
            each
            for each in own
            if (self.subject or not each.needs_character) and each.listed(scene)
        ]

    def follow(self, subject: str) -> None:
        """Turns to whoever is on the page."""
        self.subject, self._given, self.asked = subject, {}, None
        self._follow_ups = "", ()
        self.procedure = self._offered()[0] if subject and not self._in_a_fight else EXPRESSION
        self._earlier = self.procedure, {}
        self._resting, self._by_hand = bool(subject and self._in_a_fight), False
        self.real_dice.hide()

    def set_up(self, subject: str, roll: Roll) -> None:
        procedure = procedure_for(self._session.any_scene(subject), roll.procedure)
        again = subject == self.subject and procedure is self.procedure and self.asked is not None
        if subject != self.subject:
            self._earlier = EXPRESSION, {}
        elif not self._is_one_off():
            self._earlier = self.procedure, self._given
        self._given = dict(roll.merge(self.inputs) if roll.merge and again else roll.inputs)
        self.subject, self.procedure, self.asked = subject, procedure, roll
        self._unfolded = self._resting = False
        self.real_dice.hide()
        self.refresh()
        self.set_up_changed.emit()
        if roll.at_once and self._by_hand:
            self.real_dice.begin()
        elif roll.at_once:
            self.roll()

    def is_set_up_for(self, subject: str) -> bool:
        """Whether a roll has been asked for and is ready to throw."""
        return self.asked is not None and self.subject == subject and self._ready

    def _is_one_off(self) -> bool:
        """Such a roll belongs to one moment, and must not be repeated by accident."""
        return all(each is not self.procedure for each in self._offered())

    def _enter(self, id: str, value: Value) -> None:
        self._given = {**self._given, id: value}
        self.real_dice.hide()
        self.refresh()

    def _unfold(self) -> None:
        self._unfolded = not self._unfolded
        self.refresh()

    def refresh(self) -> None:
        scene, procedure = self._scene, self.procedure
        names = {each.id: each.name for each in (*self._offered(), procedure)}
        if self._resting:
            names = {"": say("Choose a roll…"), **names}
        show_field(
            self._menu,
            choice(
                "",
                say("What to roll"),
                names,
                "" if self._resting else procedure.id,
                summary=procedure.summary,
            ),
        )
        fields: Sequence[Field] = ()
        if self._resting:
            self.stepper.cancel()
            self._setting.display([])
            self._buttons.display(self._after_the_roll())
            self._show_odds(None)
            return
        try:
            fields, self.inputs = procedure.fill(scene, self._given)
            preview = procedure.preview(scene, self.inputs)
        except Refusal as refusal:
            self.stepper.cancel()
            self._setting.display(self._form(fields))
            self._show_buttons(fields, ready=False)
            self._show_refusal(refusal.message)
            return
        self._setting.display([*self._form(fields), *_footnoted(preview)])
        self._show_buttons(fields, ready=True)
        if procedure is EXPRESSION:
            self.stepper.start(
                odds_of_expression(self.inputs.text("expression")), self._show_odds, 20
            )
        else:
            self.stepper.start(odds_of(procedure, scene, self.inputs), self._show_odds, 20)

    def _form(self, fields: Sequence[Field]) -> list[Block]:
        values = self.inputs.given
        shown = [field for field in fields if field.place == "form"]
        more = [field for field in fields if field.place == "more"]
        # What has been changed stays in sight, or it would count unseen.
        shown += [
            field for field in more if self._unfolded or values.get(field.id) != field.default
        ]
        blocks: list[Block] = [form(shown, values, self._enter)]
        if self.subject not in ("", self._session.subject):
            blocks.insert(0, Remark(self._session.scene(self.subject).character.title, "strong"))
        if more:
            text = say("Fewer circumstances") if self._unfolded else say("More circumstances…")
            blocks.append(Buttons([callback_button(text, self._unfold, "link")]))
        return blocks

    def _show_buttons(self, fields: Sequence[Field], ready: bool) -> None:
        self._ready = ready
        buttons = [callback_button(say("Roll"), self.roll, "primary", ready)]
        for field in (field for field in fields if field.place == "button"):
            on = self.inputs.flag(field.id)
            buttons.append(
                callback_button(
                    joined(["✓" if on else "", field.name], " "),
                    partial(self._enter, field.id, not on),
                )
            )
        buttons.append(callback_button(say("Enter my dice"), self.real_dice.begin, enabled=ready))
        self._buttons.display([Buttons(buttons), *self._after_the_roll()])

    def _after_the_roll(self) -> list[Block]:
        subject, follow_ups = self._follow_ups
        once = [
            replace(each, act=Do(partial(self._follow_up, subject, each.act)))
            for each in follow_ups
            if each.act != self.asked
        ]
        after = say("After that roll:")
        if self._in_a_fight:
            after = say("After “{roll}”:", roll=self._last_roll)
        return [Remark(after), Buttons(once)] if once else []

    def _follow_up(self, subject: str, action: Action) -> None:
        """An offer that follows a roll is good only once."""
        if isinstance(action, Edit):
            self._follow_ups = "", ()
        perform(self._session, subject, action, self)

    def stand_down(self) -> None:
        """The fight has moved on, so what was set up or offered before no longer holds."""
        self.asked = None
        self.forget_follow_ups()

    def forget_follow_ups(self) -> None:
        self._follow_ups = "", ()

    def _show_waiting(self) -> None:
        self.chart.bars = []
        self.chart.update()
        self._figures.display([Remark(say("Working out the odds…"))])

    def _show_refusal(self, reason: Any) -> None:
        self.chart.display(self.procedure, None)
        self._figures.display([Remark(reason, "warning")])

    def _show_odds(self, odds: Odds | None) -> None:
        self.chart.display(self.procedure, odds)
        self._figures.display(_figures(self.procedure, odds) if odds else [])

    def roll(self) -> None:
        commit_typed_number(self.window())
        with self._session.trying():
            self.real_dice.hide()
            self._throw(rolling.dice(self._session.desk.random))

    def _throw(self, chance: Rolling) -> None:
        session = self._session
        fields, inputs = self.procedure.fill(self._scene, self._given)
        subject = self.subject
        outcome = rolling.roll(
            session.desk, session.campaign_id, subject, self.procedure, inputs, chance
        )
        spent = [field.id for field in fields if field.place == "button"]
        self._given = {id: value for id, value in self._given.items() if id not in spent}
        self._given |= outcome.onward
        self._follow_ups, self.asked = (subject, outcome.then if subject else ()), None
        self._last_roll = outcome.title or self.procedure.name
        self._by_hand = isinstance(chance, Asking)
        if self._is_one_off():
            self.procedure, self._given = self._earlier
            self._resting = self._in_a_fight
        elif self._in_a_fight and self.procedure is not EXPRESSION and not outcome.onward:
            self.procedure, self._given, self._resting = EXPRESSION, {}, True
        else:
            hidden = {
                field.id for field in fields if field.place == "hidden" and field.kind != "choice"
            }
            self._given = {id: value for id, value in self._given.items() if id not in hidden}
        self.refresh()
        self.set_up_changed.emit()
        self.rolled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and isinstance(self.focusWidget(), QLineEdit):
            self.roll()
        else:
            super().keyPressEvent(event)


def _footnoted(preview: Sequence[Block]) -> list[Block]:
    parts = (part for block in preview if isinstance(block, Sum) for part in block.breakdown.parts)
    marked = any(part.origin == "default" for part in parts)
    return [*preview, *([Remark(joined(["†", ORIGINS["default"]], " "))] if marked else [])]


def _figures(procedure: Procedure[Any], odds: Odds) -> list[Block]:
    mean = format(odds.average, ".1f") if odds.chart else ""
    average = Name(say("average {value}", value=mean) if mean else "", tone="quiet")
    lines: list[list[Cell]] = []
    if procedure.good:
        chance = percent(sum(odds.outcomes[word] for word in procedure.good))
        lines.append([Name(say("{chance} to succeed", chance=chance), tone="strong"), average])
    elif odds.chart:
        lines.append([Name(""), average])
    lines += [
        [Name(procedure.outcomes[word]), Name(percent(odds.outcomes[word]), tone="strong")]
        for word in procedure.watch
        if odds.chart or max(odds.outcomes.values()) == 1  # Or else the bars give each outcome.
    ]
    return [
        Lines(lines),
        *([Remark(say("These figures are an estimate."))] if odds.estimate else []),
    ]
