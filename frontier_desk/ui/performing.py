"""Carries out what a click on a sheet, a board or the roller asks for."""

from functools import partial
from typing import Any, assert_never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.actions import (
    Action,
    Ask,
    Choose,
    Do,
    Edit,
    Enlist,
    Explain,
    ForMember,
    Inspect,
    Later,
    Menu,
    Open,
    Roll,
)
from frontier_desk.tabletop.layout.prices import price_of
from frontier_desk.tabletop.messages import Refusal, Text, joined, render
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet.breakdown_popover import BreakdownPopover
from frontier_desk.ui.widgets.basics import caption


def perform(session: Session, subject: str, action: Action, control: QWidget) -> None:
    """`subject` is the character or the fight that the action is about."""
    gesture = f"{subject} {id(control)}" if session.debouncer.field is control else ""
    with session.trying():
        _perform(session, subject, action, control, gesture)


def _perform(
    session: Session, subject: str, action: Action, control: QWidget, gesture: str = ""
) -> None:
    match action:
        case Edit():
            session.desk.edit(subject, action.name, action.change, gesture)
        case Roll():
            session.roll_asked.emit(subject, action)
        case Choose():
            from frontier_desk.ui.sheet import picker

            picker.Picker(session, subject, action, control).present()
        case Inspect():
            from frontier_desk.ui.sheet import pick_popover

            pick_popover.inspect(
                session, subject, action.pick, control, partial(perform, session, subject)
            )
        case Explain():
            scene = session.any_scene(subject)
            adjustments = scene.character.adjustments if isinstance(scene, Scene) else ()
            performer = partial(perform, session, subject)
            BreakdownPopover(control, action.breakdown, adjustments, performer).present()
        case Ask(name, fields, then, summary):
            window = control.window()
            ask(
                window,
                name,
                fields,
                lambda answers: _perform(session, subject, then(answers), window),
                summary=summary,
                verb=render(action.verb),
                layout=action.layout,
                price=partial(_price_of_answers, session, subject, action),
            )
        case Open() if session.route.page == "fights":
            session.sheet_asked.emit(action.character)
        case Open():
            session.go(Route("characters", action.character))
        case ForMember():
            _perform(session, action.member, action.action, control, gesture)
        case Enlist():
            from frontier_desk.ui.campaign.choosing import choose_characters

            enlist = partial(_enlist, session, subject, action)
            choose_characters(
                session,
                control,
                render(action.name),
                enlist,
                without={subject, *session.any_scene(subject).members},
                only_creatures=action.only_creatures,
            )
        case Menu():
            menu = QMenu(control.window())
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            _fill_menu(menu, session, subject, action, control.window())
            menu.popup(control.mapToGlobal(control.rect().bottomLeft()))
            if not isinstance(action.items[0][1], Menu):
                menu.setActiveAction(menu.actions()[0])
        case Later():
            _perform(session, subject, action.build(session.any_scene(subject)), control)
        case Do():
            action.call()
        case _:
            assert_never(action)


def _fill_menu(menu: QMenu, session: Session, subject: str, action: Menu, window: QWidget) -> None:
    """An item that is itself a menu opens beside it."""
    for name, item in action.items:
        if isinstance(item, Menu):
            inner = QMenu(caption(render(name)), menu)
            menu.addMenu(inner)
            _fill_menu(inner, session, subject, item, window)
            continue
        text = joined([name, price_of(session.any_scene(subject), item)])
        chosen = partial(perform, session, subject, item, window)
        menu.addAction(caption(render(text))).triggered.connect(chosen)


def _price_of_answers(session: Session, subject: str, form: Ask, answers: Values) -> Text:
    try:
        return price_of(session.any_scene(subject), form.then(answers))
    except Refusal:
        return ""


def _enlist(session: Session, subject: str, action: Enlist, ids: list[str]) -> None:
    def change(scene: Scene[Any]) -> Scene[Any]:
        for id in ids:
            scene = action.then(id).change(scene.with_member(session.desk.character(id)))
        return scene

    session.desk.edit(subject, action.name, change)
