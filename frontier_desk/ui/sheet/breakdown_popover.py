"""What opens from a derived number: its parts, and the user’s own adjustments to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character.character import Adjustment
from frontier_desk.tabletop.fields import Value, filled, number, words
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Lines,
    Name,
    Sum,
)
from frontier_desk.tabletop.messages import render, say, signed, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Breakdown, Part
from frontier_desk.ui.dialogs.dialog import Popover
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.editors.forms import callback_button, form, panel
from frontier_desk.ui.session import Session


def explain(
    session: Session, subject: str, breakdown: Breakdown, control: QWidget, perform: Perform
) -> None:
    popover = Popover(control, render(breakdown.name))
    draft: dict[str, Value] = {}
    fields = [words("name", say("Adjust for")), number("amount", say("By"), 1)]

    def add() -> None:
        typed = filled(fields, draft)
        new = Adjustment(
            breakdown.target, typed.text("name").strip() or tr("Adjustment"), typed.number("amount")
        )
        popover.accept()
        perform(_adjusting(breakdown, lambda adjustments: (*adjustments, new)), control)

    def remove(old: Adjustment) -> None:
        popover.accept()
        perform(_adjusting(breakdown, lambda adjustments: _without_one(adjustments, old)), control)

    stack = panel()

    def refresh() -> None:
        blocks: list[Block] = [
            Sum(replace(breakdown, parts=tuple(map(_with_origin, breakdown.parts))))
        ]
        if breakdown.target:
            own = [
                each
                for each in session.scene(subject).character.adjustments
                if each.target == breakdown.target
            ]
            lines: list[list[Cell]] = [
                [
                    Name(each.name),
                    Name(signed(each.amount)),
                    callback_button(say("Remove"), partial(remove, each), "link"),
                ]
                for each in own
            ]
            blocks += [Lines(lines), form(fields, draft, enter)]
        stack.display(blocks)

    def enter(id: str, value: Value) -> None:
        draft[id] = value
        refresh()

    refresh()
    popover.body.addWidget(stack)
    if breakdown.target:
        popover.add_buttons(tr("Add the adjustment"), add, cancel=tr("Close"))
    popover.present()


def _with_origin(part: Part) -> Part:
    if part.origin != "house":
        return part
    return replace(part, name=say("{name} ({detail})", name=part.name, detail=ORIGINS["house"]))


def _without_one(adjustments: tuple[Adjustment, ...], old: Adjustment) -> tuple[Adjustment, ...]:
    place = adjustments.index(old) if old in adjustments else len(adjustments)
    return adjustments[:place] + adjustments[place + 1 :]


def _adjusting(
    breakdown: Breakdown, change: Callable[[tuple[Adjustment, ...]], tuple[Adjustment, ...]]
) -> Edit:
    name = say("Adjust {name}", name=breakdown.name)
    return Edit(name, lambda scene: scene.changed(adjustments=change(scene.character.adjustments)))
