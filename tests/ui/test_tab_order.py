import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from frontier_desk.desk.campaign import journal
from frontier_desk.tabletop.layout.blocks import Buttons
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.fight.page import new_fight
from frontier_desk.ui.journal.journal_page import new_page
from tests.window import name_of


def buttons(*names, look="plain"):
    return [callback_button(name, print, look) for name in names]


def show_in_dialog(user, *blocks):
    dialog = Dialog(user.window, "Buttons")
    stack = panel()
    stack.display(blocks)
    dialog.body.addWidget(stack)
    dialog.present()
    user.settle()
    return stack


@pytest.mark.sample("nwod-1875", at="Gus")
def test_tab_leads_into_the_page_that_was_jumped_to(user):
    user.go(user.session.cast()[-1].name)
    user.press("Tab")
    assert user.page.header.isAncestorOf(QApplication.focusWidget())


def test_tab_visits_a_new_button_where_it_stands(user):
    stack = show_in_dialog(user, Buttons(buttons("One", "Three")))
    stack.display([Buttons([*buttons("One"), *buttons("Two", look="link"), *buttons("Three")])])
    visited = []
    for _ in range(3):
        user.press("Tab")
        visited.append(name_of(QApplication.focusWidget()))
    assert visited == ["Two", "Three", "One"]


def test_buttons_wrap_and_none_is_hidden(user):
    stack = show_in_dialog(user, Buttons(buttons(*(f"Button {n}" for n in range(12)))))
    areas = [button.geometry() for button in stack.findChildren(QPushButton)]
    assert len({area.top() for area in areas}) > 1
    assert all(stack.rect().contains(area) for area in areas)
    assert not any(a.intersects(b) for a in areas for b in areas if a is not b)


@pytest.mark.sample("nwod-1875")
def test_tab_leads_from_a_new_title_to_the_text_and_not_to_show(user):
    new_page(user.session, "note")
    user.settle()
    user.type("Mae is the killer")
    user.press("Tab")
    user.type("She hid the knife.")
    user.session.debouncer.flush()
    page = journal.page(user.desk, user.session.route.id)
    assert (page.title, page.text) == ("Mae is the killer", "She hid the knife.")
    assert page.visibility == "hidden"
    user.page.title.setFocus()
    user.press("Tab")
    assert name_of(QApplication.focusWidget()) == "Show"


@pytest.mark.sample("nwod-1875")
def test_tab_leads_from_a_new_fights_name_to_adding_fighters(user):
    new_fight(user.session)
    user.settle()
    user.type("Ambush")
    user.press("Tab")
    assert name_of(QApplication.focusWidget()) == "Add"
