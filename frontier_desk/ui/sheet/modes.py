"""Switching between Create, Play and Free edit, and the bar that says a character is ready."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFrame

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import MODES, Mode
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.fields import Values, number
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, setting
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.widgets.basics import button, row
from frontier_desk.ui.widgets.words import Words


def mode_change(scene: Scene[Any], mode: Mode) -> Action:
    """The first switch to Play asks for the opening balance."""
    if mode != "play":
        return setting(say("Switch to {mode}", mode=MODES[mode]), mode=mode)
    if not _opens_the_ledger(scene):
        return starting_play(scene)

    def begin(answers: Values) -> Edit:
        return starting_play(scene, answers.number("amount"))

    usual = game_of(scene).opening_balance(scene)
    amount = number("amount", scene.game.currency, usual, least=-99_999, most=99_999)
    summary = say(
        "From now on, whatever is raised or added is paid for. "
        "How much is there to spend? For a new character, leave this as it is."
    )
    return Ask(say("Start playing"), [amount], begin, summary)


def starting_play(scene: Scene[Any], balance: int | None = None) -> Edit:
    """A new ledger opens with the game's usual balance, unless another is given."""
    amount = game_of(scene).opening_balance(scene) if balance is None else balance

    def change(scene: Scene[Any]) -> Scene[Any]:
        if _opens_the_ledger(scene):
            scene = ledger.begin_play(scene, amount)
        return game_of(scene).entering_play(scene.changed(mode="play"))

    return Edit(say("Switch to {mode}", mode=MODES["play"]), change)


def _opens_the_ledger(scene: Scene[Any]) -> bool:
    return scene.game.keeps_ledger(scene.character) and not scene.character.uses_ledger


class ReadyBar(QFrame):
    """It stands below the page, so that nothing moves under the pointer when it appears."""

    def __init__(self, play: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._words = Words("strong")
        start = button(tr("Start playing"), play, "primary", "play")
        row(self._words, start, on=self, margin=8).setStretch(0, 1)
        self.hide()

    def display(self, scene: Scene[Any], *, is_member: bool) -> None:
        """Shows when creation leaves nothing to do. A group answers for its members."""
        is_ready = scene.creating and not is_member and not all_problems(scene)
        self.setVisible(is_ready)
        if is_ready:
            name = scene.character.title
            self._words.set_words(tr("✓ {name} is legal, with nothing left to do.", name=name))
