"""The roller: any procedure, with its inputs, its parts and its odds before the throw."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from frontier_desk.desk.campaign import rolling
from frontier_desk.tabletop.dice.chance import IsReal, Rolling, all_real
from frontier_desk.tabletop.fields import Field, Value, Values, choice
from frontier_desk.tabletop.fight.scene import AnyScene, FightScene
from frontier_desk.tabletop.game import game_of, procedure_for
from frontier_desk.tabletop.layout.actions import Action, Roll
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.free_dice import EXPRESSION, TABLE
from frontier_desk.tabletop.rolls.odds import Odds, odds_of, odds_of_expression
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS, commit_typed_number
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.chips import ChipLine
from frontier_desk.ui.editors.forms import callback_button, form
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.performing import perform
from frontier_desk.ui.roller.chart import Chart
from frontier_desk.ui.roller.figures import odds_in_words, with_footnote
from frontier_desk.ui.roller.offers import Offers
from frontier_desk.ui.roller.real_dice import RealDice
from frontier_desk.ui.roller.switches import private_chip, real_dice_chip
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, frame
from frontier_desk.ui.widgets.inputs import ChoiceEditor, show_field
from frontier_desk.ui.widgets.job_runner import JobRunner

_ODDS_DELAY_MS = 20
_ODDS_DELAY_IN_A_FIGHT_MS = 120
"""So that the odds of the next step do not hold up the board, or a quick second Space."""


def _own_dice(scene: AnyScene) -> list[Procedure[Any]]:
    game = game_of(scene)
    return [game.procedures_by_id[id] for id in game.own_dice]


@lru_cache(maxsize=1)
def _offered_for(scene: AnyScene, has_subject: bool) -> list[Procedure[Any]]:
    own: list[Procedure[Any]] = list(game_of(scene).procedures_by_id.values())
    if isinstance(scene, FightScene):
        own = [*game_of(scene).board.procedures, TABLE, EXPRESSION]
    elif scene.character.story_only:
        own = [*_own_dice(scene), EXPRESSION, TABLE]
    if not has_subject:
        usual = _own_dice(scene)
        own = usual + [each for each in own if not (each.needs_character or each in usual)]
    return [each for each in own if each.listed(scene)]


class Roller(QFrame):
    """In a fight it rests on the roll that Space would make, so that its odds are already seen."""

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
        self.is_on_next_step = False
        self.offers = Offers(self._perform_for, self.refresh)
        self._given: dict[str, Value] = {}
        self._earlier: tuple[Procedure[Any], dict[str, Value]] = EXPRESSION, {}
        self._form_basis: object = None
        self._filled_form: tuple[Sequence[Field], Values] = (), self.inputs
        self._by_hand = False
        self.is_private = False
        self._ready = False
        self._resting = False
        """While a fight's next step takes no dice it shrinks, so that the log is in view."""
        self._unfolded = False
        self._build()

    def _build(self) -> None:
        context = EditorContext(self._perform, face="plain")
        self._switches = ChipLine(self._perform)
        self._menu = ChoiceEditor()
        self._menu.entered.connect(self._choose)
        self._setting = Stack(context)
        self._figures = Stack(context)
        self._buttons = Stack(context)
        self.chart = Chart()
        self.real_dice = RealDice(self._throw, self._name_of, self._session.desk.random)
        self.real_dice.asked.connect(self._buttons.hide)
        self.real_dice.closed.connect(self._buttons.show)
        self.odds_runner = JobRunner(self)
        self.odds_runner.progressed.connect(self._show_waiting)
        self.odds_runner.refused.connect(self._show_refusal)
        self.foot = frame("foot")
        below = column(self._figures, self._buttons, self.real_dice, on=self.foot, spacing=7)
        below.setContentsMargins(0, LOOK.px(5), 0, LOOK.px(5))
        parts = (self._switches, self._menu, self._setting, self.chart, self.foot)
        column(*parts, on=self, spacing=4).setContentsMargins(*map(LOOK.px, (10, 8, 10, 5)))

    def _choose(self, id: str) -> None:
        if id:
            self.set_up(self.subject, Roll(id))

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self._session, self.subject, action, control)

    def _perform_for(self, subject: str, action: Action) -> None:
        perform(self._session, subject, action, self)

    @property
    def _scene(self) -> AnyScene:
        return self._session.any_scene(self.subject)

    @property
    def _in_a_fight(self) -> bool:
        return isinstance(self._scene, FightScene)

    def _name_of(self, id: str) -> Text:
        character = rolling.thrower_in(self._scene, id)
        return character.title if character else ""

    def _offered(self) -> list[Procedure[Any]]:
        return _offered_for(self._scene, has_subject=bool(self.subject))

    # Setting up

    def follow(self, subject: str) -> None:
        """Turns to whoever is on the page, and in a fight to its next step."""
        self.real_dice.cancel()
        self.offers.forget_choices()
        self.subject = subject
        self.asked = None
        self._given = {}
        self._unfolded = False
        self._resting = self.is_on_next_step = False
        self.procedure = self._offered()[0]
        if self._in_a_fight:
            self._turn_to_next_step()
        self._earlier = self.procedure, {}

    def _turn_to_next_step(self) -> None:
        step = self._session.next_step(self.subject)
        self.is_on_next_step = True
        if step and isinstance(step.act, Roll):
            self.asked = step.act
            self.procedure = procedure_for(self._scene, step.act.procedure)
            self._given = dict(step.act.inputs)
        else:
            self.procedure = EXPRESSION
            self._resting = True

    def set_up(self, subject: str, roll: Roll) -> None:
        """Shows the roll's form and odds, or makes it if it asks for that."""
        procedure = procedure_for(self._session.any_scene(subject), roll.procedure)
        again = subject == self.subject and procedure is self.procedure and self.asked is not None
        if subject != self.subject:
            self._earlier = EXPRESSION, {}
        elif not self._is_one_off():
            self._earlier = self.procedure, self._given
        self._given = dict(roll.merge(self.inputs) if roll.merge and again else roll.inputs)
        self.subject = subject
        self.procedure = procedure
        self.asked = roll
        self._unfolded = self._resting = self.is_on_next_step = False
        self.real_dice.cancel()
        self.refresh()
        self.set_up_changed.emit()
        if roll.at_once and self._by_hand:
            self.enter_my_dice()
        elif roll.at_once:
            self.roll()

    def is_set_up_for(self, subject: str) -> bool:
        """Whether a roll has been asked for and is ready to throw."""
        return self.asked is not None and self.subject == subject and self._ready

    def follow_the_rules(self) -> None:
        """Drops a roll that the campaign's rules have just stopped offering."""
        if not self.procedure.listed(self._scene):
            self.follow(self.subject)

    def _is_one_off(self) -> bool:
        """Such a roll belongs to one moment, and must not be repeated by accident."""
        return all(each is not self.procedure for each in self._offered())

    def _enter(self, id: str, value: Value) -> None:
        self._given = {**self._given, id: value}
        self.real_dice.cancel()
        self.refresh()

    def _unfold(self) -> None:
        self._unfolded = not self._unfolded
        self.refresh()

    def _switch_privacy(self) -> None:
        self.is_private = not self.is_private
        self.refresh()

    # Showing

    def refresh(self) -> None:
        private = private_chip(self.is_private, self._switch_privacy)
        self._switches.display([real_dice_chip(self._session), private])
        self._show_menu()
        self.odds_runner.cancel()
        if self._resting:
            self._setting.display([])
            self._buttons.display(self._offer_blocks())
            self._show_odds(None)
            return
        fields: Sequence[Field] = ()
        try:
            fields, self.inputs = self._filled_in()
            preview = self.procedure.preview(self._scene, self.inputs)
        except Refusal as refusal:
            self._setting.display(self._form(fields))
            self._show_buttons(fields, ready=False)
            self._show_refusal(refusal.message)
            return
        self._setting.display([*self._form(fields), *with_footnote(preview)])
        self._show_buttons(fields, ready=True)
        self._work_out_odds()

    def _filled_in(self) -> tuple[Sequence[Field], Values]:
        """A throw takes the form as it was shown, unless something has changed since."""
        basis = self._scene, self.procedure, dict(self._given)
        if basis != self._form_basis:
            self._filled_form = self.procedure.fill(self._scene, self._given)
            self._form_basis = basis
        return self._filled_form

    def _work_out_odds(self) -> None:
        if not self.procedure.has_odds:
            self._show_odds(None)
            return
        if self.procedure is EXPRESSION:
            job = odds_of_expression(self.inputs.text("expression"))
        else:
            job = odds_of(self.procedure, self._scene, self.inputs)
        delay = _ODDS_DELAY_IN_A_FIGHT_MS if self.is_on_next_step else _ODDS_DELAY_MS
        self.odds_runner.start(job, self._show_odds, delay)

    def _show_menu(self) -> None:
        names = {each.id: each.name for each in (*self._offered(), self.procedure)}
        chosen = self.procedure.id
        if self._resting:
            names = {"": say("Choose a roll…"), **names}
            chosen = ""
        field = choice("", say("What to roll"), names, chosen, summary=self.procedure.summary)
        show_field(self._menu, field)

    def _form(self, fields: Sequence[Field]) -> list[Block]:
        values = self.inputs.given
        # The board already shows who attacks whom with what, so there the whole form is folded.
        in_view = () if self.is_on_next_step else ("form",)
        shown = [field for field in fields if field.place in in_view]
        more = [field for field in fields if field.place in {"form", "more"} - {*in_view}]
        for field in more:
            # What has been changed stays in sight, or it would count unseen.
            if self._unfolded or self._is_changed(field):
                shown.append(field)
        blocks: list[Block] = [form(shown, values, self._enter)]
        if self.subject not in ("", self._session.subject):
            blocks.insert(0, Remark(self._session.scene(self.subject).character.title, "strong"))
        if more:
            text = say("Fewer circumstances") if self._unfolded else say("More circumstances…")
            blocks.append(Buttons([callback_button(text, self._unfold, "link")]))
        return blocks

    def _is_changed(self, field: Field) -> bool:
        usual = field.default
        if self.is_on_next_step and self.asked:
            usual = self.asked.inputs.get(field.id, usual)
        value = self.inputs.given.get(field.id)
        return value != usual and value != field.default

    def _show_buttons(self, fields: Sequence[Field], ready: bool) -> None:
        self._ready = ready
        buttons = [callback_button(say("Roll"), self.roll, "primary", ready)]
        for field in fields:
            if field.place == "button":
                is_on = self.inputs.flag(field.id)
                text = joined(["✓" if is_on else "", field.name], " ")
                buttons.append(callback_button(text, partial(self._enter, field.id, not is_on)))
        buttons.append(callback_button(say("Enter my dice"), self.enter_my_dice, enabled=ready))
        self._buttons.display([Buttons(buttons), *self._offer_blocks()])

    def _offer_blocks(self) -> list[Block]:
        asked = None if self.is_on_next_step else self.asked
        return self.offers.blocks([self.subject, *self._scene.members], asked)

    def _show_waiting(self) -> None:
        self.chart.bars = []
        self.chart.update()
        self._figures.display([Remark(say("Working out the odds…"))])

    def _show_refusal(self, reason: Any) -> None:
        self.chart.display(self.procedure, None)
        self._figures.display([Remark(reason, "warning")])

    def _show_odds(self, odds: Odds | None) -> None:
        self.chart.display(self.procedure, odds)
        self._figures.display(odds_in_words(self.procedure, odds) if odds else [])

    # Throwing

    def roll(self) -> None:
        """Asks for the throws that the campaign makes with real dice, and rolls the rest."""
        self._by_hand = False
        self._begin(rolling.real_throws(self._session.campaign, self._scene))

    def start_answer(self, typed: str) -> None:
        """Opens the roll's first prompt with this in its box, if that throw is a real one."""
        campaign = self._session.campaign
        if rolling.starts_with_real_dice(campaign, self._scene, self.procedure, self.inputs):
            self.roll()
            self.real_dice.box.insert(typed)

    def enter_my_dice(self) -> None:
        """Asks for every throw."""
        self._by_hand = True
        self._begin(all_real)

    def _begin(self, is_real: IsReal) -> None:
        commit_typed_number(self.window())
        with self._session.trying():
            self.real_dice.begin(is_real, rolling.roller_of(self._scene, self.inputs))

    def _throw(self, chance: Rolling) -> None:
        session = self._session
        fields, inputs = self._filled_in()
        # In a fight the roll itself turns the roller to the next step, so these are read first.
        subject = self.subject
        procedure = self.procedure
        asked = self.asked
        spent = [field.id for field in fields if field.place == "button"]
        given = {id: value for id, value in self._given.items() if id not in spent}
        outcome = rolling.roll(
            session.desk,
            session.campaign_id,
            subject,
            procedure,
            inputs,
            chance,
            private=self.is_private,
        )
        self.offers.after_roll(subject, outcome.title or procedure.name, outcome, asked)
        if not isinstance(session.any_scene(subject), FightScene):
            self._rest_after(outcome, fields, given)
        elif outcome.onward or procedure is EXPRESSION:
            self.procedure = procedure
            self._resting = self.is_on_next_step = False
            self._rest_after(outcome, fields, given)
        elif outcome.then:
            self.refresh()
        self.set_up_changed.emit()
        self.rolled.emit()

    def _rest_after(
        self, outcome: Outcome, fields: Sequence[Field], given: dict[str, Value]
    ) -> None:
        """Stays ready for the same roll again, unless it was a one-off."""
        self.asked = None
        self._given = given | dict(outcome.onward)
        for field in fields:
            if field.place == "hidden" and field.kind != "choice":
                self._given.pop(field.id, None)
        if self._is_one_off():
            self.procedure, self._given = self._earlier
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and isinstance(self.focusWidget(), QLineEdit):
            self.roll()
        else:
            super().keyPressEvent(event)
