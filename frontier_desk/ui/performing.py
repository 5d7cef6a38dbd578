"""Carries out what a click on a sheet, a board or the roller asks for."""

from functools import partial
from typing import Any, assert_never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.tabletop.actions import (
    Action,
    Ask,
    Choose,
    Do,
    Edit,
    Enlist,
    Explain,
    ForMember,
    Inspect,
    Menu,
    Open,
    Roll,
)
from frontier_desk.tabletop.messages import render
from frontier_desk.tabletop.scene import Scene
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.seat import Place, Seat
from frontier_desk.ui.sheet import cards, picker
from frontier_desk.ui.widgets.basics import caption
from frontier_desk.ui.widgets.dialogs import ask


def perform(seat: Seat, subject: str, action: Action, anchor: QWidget) -> None:
    """`subject` is the character or the fight that the action is about."""
    gesture = f"{subject} {id(anchor)}" if seat.typist.field is anchor else ""
    with seat.trying():
        _perform(seat, subject, action, anchor, gesture)


def _perform(seat: Seat, subject: str, action: Action, anchor: QWidget, gesture: str = "") -> None:
    match action:
        case Edit():
            seat.desk.edit(subject, action.name, action.change, gesture)
        case Roll():
            seat.roll_asked.emit(subject, action)
        case Choose():
            picker.choose(seat, subject, action, anchor)
        case Inspect():
            cards.inspect(seat, subject, action.pick, anchor, partial(perform, seat, subject))
        case Explain():
            cards.explain(seat, subject, action.breakdown, anchor, partial(perform, seat, subject))
        case Ask(name, fields, then, summary):
            window = anchor.window()
            ask(
                window,
                name,
                fields,
                lambda answers: _perform(seat, subject, then(answers), window),
                summary=summary,
            )
        case Open():
            seat.go(Place("characters", action.character))
        case ForMember():
            _perform(seat, action.member, action.action, anchor, gesture)
        case Enlist():
            enlist = partial(_enlist, seat, subject, action)
            choose_characters(
                seat,
                anchor,
                render(action.name),
                enlist,
                without={subject, *seat.scene(subject).members},
            )
        case Menu():
            menu = QMenu(anchor.window())
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for name, item in action.items:
                chosen = partial(perform, seat, subject, item, anchor.window())
                menu.addAction(caption(render(name))).triggered.connect(chosen)
            menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))
            menu.setActiveAction(menu.actions()[0])
        case Do():
            action.call()
        case _:
            assert_never(action)


def _enlist(seat: Seat, subject: str, action: Enlist, ids: list[str]) -> None:
    def change(scene: Scene[Any]) -> Scene[Any]:
        for id in ids:
            scene = action.then(id).change(scene.with_member(seat.desk.character(id)))
        return scene

    seat.desk.edit(subject, action.name, change)
