"""What opens from a derived number: its parts, and the user’s own adjustments to it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character.character import Adjustment
from frontier_desk.tabletop.character.scene import Change, Scene
from frontier_desk.tabletop.fields import Value, filled, number, words
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Block, Cell, Lines, Name, Sum
from frontier_desk.tabletop.messages import render, say, signed, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Breakdown, Part
from frontier_desk.ui.dialogs.dialog import Popover
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.editors.forms import callback_button, form, panel

_FIELDS = (words("name", say("Adjust for")), number("amount", say("By"), 1))


class BreakdownPopover(Popover):
    """A breakdown with a target takes adjustments. Adding or removing one closes the popover."""

    def __init__(
        self,
        control: QWidget,
        breakdown: Breakdown,
        adjustments: Sequence[Adjustment],
        perform: Perform,
    ) -> None:
        super().__init__(control, render(breakdown.name))
        self._breakdown = breakdown
        self._adjustments = adjustments
        self._perform = perform
        self._typed: dict[str, Value] = {}
        self._panel = panel()
        self._refresh()
        self.body.addWidget(self._panel)
        if breakdown.target:
            self.add_buttons(tr("Add the adjustment"), self._add, cancel=tr("Close"))

    def _refresh(self) -> None:
        breakdown = self._breakdown
        parts = tuple(map(_with_origin, breakdown.parts))
        blocks: list[Block] = [Sum(breakdown.but(parts=parts))]
        if breakdown.target:
            own = [each for each in self._adjustments if each.target == breakdown.target]
            blocks.append(Lines(list(map(self._line, own))))
            blocks.append(form(_FIELDS, self._typed, self._enter))
        self._panel.display(blocks)

    def _line(self, adjustment: Adjustment) -> list[Cell]:
        remove = callback_button(say("Remove"), partial(self._remove, adjustment), "link")
        return [Name(adjustment.name), Name(signed(adjustment.amount)), remove]

    def _enter(self, id: str, value: Value) -> None:
        self._typed[id] = value
        self._refresh()

    def _add(self) -> None:
        typed = filled(_FIELDS, self._typed)
        name = typed.text("name").strip() or tr("Adjustment")
        new = Adjustment(self._breakdown.target, name, typed.number("amount"))
        self._finish(partial(_with_adjustment, new))

    def _remove(self, old: Adjustment) -> None:
        self._finish(partial(_without_adjustment, old))

    def _finish(self, change: Change[Any]) -> None:
        self.accept()
        self._perform(Edit(say("Adjust {name}", name=self._breakdown.name), change), self)


def _with_origin(part: Part) -> Part:
    if part.origin != "house":
        return part
    return part.but(name=say("{name} ({detail})", name=part.name, detail=ORIGINS["house"]))


def _with_adjustment(new: Adjustment, scene: Scene[Any]) -> Scene[Any]:
    return scene.changed(adjustments=(*scene.character.adjustments, new))


def _without_adjustment(old: Adjustment, scene: Scene[Any]) -> Scene[Any]:
    adjustments = list(scene.character.adjustments)
    if old in adjustments:
        adjustments.remove(old)
    return scene.changed(adjustments=tuple(adjustments))
