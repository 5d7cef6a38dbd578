"""Asks for what was really thrown at the table, one throw at a time."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from frontier_desk.tabletop.dice.chance import Answer, Asking, Rolling, Unanswered
from frontier_desk.tabletop.messages import Refusal, joined, render, tr
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.widgets.basics import button, column, named, row
from frontier_desk.ui.widgets.words import Words


class RealDice(QWidget):
    def __init__(self, roll: Callable[[Rolling], None], random: Random) -> None:
        super().__init__()
        self._roll = roll
        self._random = random
        self._answers: list[Answer] = []
        self._prompt, self._trouble = Words("strong"), Words("small")
        self.faces = named(QLineEdit(), tr("Faces or cards"))
        self.result = named(QLineEdit(), tr("Announced result"))
        self.faces.textEdited.connect(self.result.clear)
        self.result.textEdited.connect(self.faces.clear)
        buttons = row(
            button(tr("Enter"), self._enter, "primary"),
            button(
                tr("Roll this one"),
                lambda: self._answer(Answer(seed=random.getrandbits(48))),
                "link",
            ),
            None,
            button(tr("Cancel"), self.hide, "link"),
        )
        column(self._prompt, self.faces, self.result, self._trouble, buttons, on=self, spacing=5)
        self.hide()

    def begin(self) -> None:
        self._answers = []
        self._try()

    def _enter(self) -> None:
        faces, result = self.faces.text().strip(), self.result.text().strip()
        if faces or result:
            self._answer(Answer(faces, result))

    def _answer(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._try()

    def _try(self) -> None:
        try:
            self._roll(Asking(self._answers))
        except Unanswered as wanted:
            self._ask(wanted)
        except Refusal as refusal:
            if not self._answers:
                raise
            self._answers.pop()
            self._trouble.set_words(render(refusal.message), tone="warning")
            self._trouble.show()
        else:
            self.hide()

    def _ask(self, wanted: Unanswered) -> None:
        throw = wanted.throw
        self._prompt.set_words(render(joined([wanted.purpose, throw.name], ": ")))
        cards, dice = tr("Cards, such as AS 10H RJ"), tr("Faces, then any thrown again")
        self.faces.setPlaceholderText(cards if throw.of_cards else dice)
        self.result.setPlaceholderText(tr("Or only: {result}", result=throw.result_name or ""))
        self.result.setVisible(throw.result_name is not None)
        self.faces.clear()
        self.result.clear()
        self._trouble.hide()
        self.show()
        self.faces.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        elif event.key() in ENTER_KEYS and isinstance(self.focusWidget(), QLineEdit):
            self._enter()
        else:
            super().keyPressEvent(event)
