"""Asks for what was really thrown at the table, one throw at a time, in one box."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from frontier_desk.tabletop.dice import prompts
from frontier_desk.tabletop.dice.chance import Answer, Asking, IsReal, Rolling, Unanswered
from frontier_desk.tabletop.messages import Refusal, Text, render, tr
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, column, named, row
from frontier_desk.ui.widgets.words import Words


@dataclass
class _Questions:
    """One roll that is being asked for."""

    is_real: IsReal
    thrower: str
    seed: int
    answers: list[Answer] = field(default_factory=list)
    wanted: Unanswered | None = None


class _AnswerBox(QLineEdit):
    left_to_the_program = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self.text():
            if not event.isAutoRepeat():
                self.left_to_the_program.emit()
        else:
            super().keyPressEvent(event)


class RealDice(QWidget):
    """The roll is run again after each answer, until it has no more questions."""

    asked = Signal()
    closed = Signal()

    def __init__(
        self, roll: Callable[[Rolling], None], name_of: Callable[[str], Text], random: Random
    ) -> None:
        super().__init__()
        self._roll = roll
        self._name_of = name_of
        self._random = random
        self._questions: _Questions | None = None
        self._focus_before: QWidget | None = None
        self._so_far = Words("small")
        self._prompt = Words("strong")
        self._label = Words("plain")
        self._hint = Words("small")
        self.box = named(_AnswerBox(), tr("What was thrown"))
        self.box.setFont(LOOK.font("plain", 17))
        self.box.left_to_the_program.connect(self._leave_to_the_program)
        answer = row(self._label, self.box, button(tr("Enter"), self._enter, "primary"))
        answer.setStretch(1, 1)
        links = row(
            button(tr("Roll it for me"), self._leave_to_the_program, "link"),
            None,
            button(tr("Cancel"), self.cancel, "link"),
        )
        column(self._so_far, self._prompt, answer, self._hint, links, on=self, spacing=4)
        self.hide()

    @property
    def is_asking(self) -> bool:
        return self._questions is not None

    def begin(self, is_real: IsReal, thrower: str) -> None:
        """Makes the roll at once if none of its throws is real. May raise a `Refusal`."""
        if not self.is_asking:
            self._focus_before = QApplication.focusWidget()
        self._try(_Questions(is_real, thrower, self._random.getrandbits(48)))

    def cancel(self) -> None:
        """Forgets the answers so far, and gives the focus back to where it came from."""
        self._questions = None
        if self.isHidden():
            return
        before = self._focus_before
        had_focus = self.isAncestorOf(self.window().focusWidget())
        if had_focus and before and isValid(before) and before.isVisible():
            before.setFocus()
        elif had_focus:
            self.window().setFocus()
        self.hide()
        self.closed.emit()

    def _enter(self) -> None:
        questions = self._questions
        if questions and questions.wanted and self.box.text().strip():
            self._answer(questions, prompts.answer_to(questions.wanted.throw, self.box.text()))

    def _leave_to_the_program(self) -> None:
        if self._questions:
            self._answer(self._questions, Answer())

    def _answer(self, questions: _Questions, answer: Answer) -> None:
        questions.answers.append(answer)
        try:
            self._try(questions)
        except Refusal as refusal:
            questions.answers.pop()
            self._hint.set_words(render(refusal.message), tone="warning")
            self.box.selectAll()

    def _try(self, questions: _Questions) -> None:
        chance = Asking(
            questions.answers,
            seed=questions.seed,
            is_real=questions.is_real,
            thrower=questions.thrower,
        )
        try:
            self._roll(chance)
        except Unanswered as wanted:
            questions.wanted = wanted
            self._questions = questions
            self._ask(wanted, prompts.so_far(chance.thrown))
        else:
            self.cancel()

    def _ask(self, wanted: Unanswered, so_far: Text) -> None:
        self._so_far.set_words(render(so_far), tone="quiet")
        self._so_far.setVisible(bool(so_far))
        self._prompt.set_words(render(prompts.question(wanted, self._name_of(wanted.thrower))))
        self._label.set_words(render(prompts.label(wanted.throw)))
        self._hint.set_words(render(prompts.hint(wanted.throw)), tone="quiet")
        self.box.setAccessibleDescription(self._prompt.words)
        self.box.clear()
        self.show()
        self.asked.emit()
        self.box.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancel()
        elif event.key() in ENTER_KEYS and self.box.hasFocus():
            self._enter()
        else:
            super().keyPressEvent(event)
