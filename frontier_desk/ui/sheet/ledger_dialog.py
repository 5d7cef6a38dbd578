"""The ledger: awards and purchases, each of which can be corrected or refunded alone."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import LedgerLine
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Values, number, words
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Name,
    Remark,
)
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.live_dialog import keep_showing
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button

_MOST = 99_999


def award_fields(currency: Text) -> list[Field]:
    """The form for an award: how much, and what for."""
    return [number("amount", currency, 1, -_MOST, _MOST), words("note", say("For"))]


def award_note(answers: Values) -> Text:
    """What the ledger says of an award, from the answers to `award_fields`."""
    return answers.text("note").strip() or say("Award")


def _cells(scene: Scene[Any], line: LedgerLine) -> list[Cell]:
    def correct(note: Text, amount: int) -> Edit:
        return Edit(
            say("Correct the ledger"), lambda scene: ledger.correct(scene, line.id, note, amount)
        )

    return [
        Name(line.date, tone="quiet"),
        Input(
            words("note", say("For"), render(line.note)), lambda note: correct(note, line.amount)
        ),
        Input(
            number("amount", say("Amount"), line.amount, -_MOST, _MOST),
            lambda amount: correct(line.note, amount),
        ),
        _command(scene, line),
    ]


def _command(scene: Scene[Any], line: LedgerLine) -> Cell:
    if line.lowers and not line.amount:
        name = say("Lost for good")
        hint = say("Raising it again is free. Once it is lost for good, it has to be bought.")
        return Button(
            name, Edit(name, partial(ledger.lose_for_good, line_id=line.id)), "link", hint
        )
    undone = ledger.line_to_refund(scene, line)
    if undone is None:
        return Name("")
    text = say("Refund {amount}", amount=-undone.amount) if line.purchase else say("Strike out")
    why: Text = ""
    if undone != line:
        text = say("Refund {name} first: {amount}", name=undone.note, amount=-undone.amount)
        why = say("A trait has no gaps, so its top step goes first.")
    return Button(text, Edit(text, partial(ledger.refund, line_id=line.id)), "link", why)


def _blocks(scene: Scene[Any]) -> Sequence[Block]:
    currency = scene.game.currency

    def award(answers: Values) -> Edit:
        note = award_note(answers)
        amount = answers.number("amount")
        return Edit(
            say("Award {currency}", currency=currency),
            lambda scene: ledger.award(scene, note, amount),
        )

    balance = say("Balance: {amount} {currency}", amount=scene.character.balance, currency=currency)
    name = say("Award {currency}", currency=currency)
    rows = [_cells(scene, line) for line in reversed(scene.character.ledger)]
    return [
        Remark(balance, "strong"),
        Buttons([Button(name, Ask(name, award_fields(currency), award), "primary")]),
        Grid([say("Date"), say("For"), say("Amount"), ""], rows, (2, 7, 2, 2)),
    ]


def open_ledger(session: Session, subject: str, parent: QWidget, perform: Perform) -> None:
    """Shows the character's ledger, newest line first."""
    dialog = Dialog(parent, tr("Ledger"), 620, 460)
    dialog.buttons.addWidget(button(tr("Close"), dialog.accept))
    keep_showing(session, dialog, perform, lambda: _blocks(session.scene(subject)))
