"""Keys and menus as people expect them on Windows and macOS."""

import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QSlider

from frontier_desk.ui.widgets.tab_order import in_reading_order


def shortcuts_of(user):
    user.window.menus.fill()
    actions = user.window.findChildren(QAction)
    return [[keys.toString() for keys in action.shortcuts()] for action in actions]


def test_backspace_beside_a_text_box_stays_on_the_page(user):
    user.begin("nwod-1875")
    user.menu("Campaign", "Rules")
    user.page.setFocus()
    user.press("Backspace")
    assert user.session.route.page == "rules"
    user.press("Alt+Left")
    assert user.session.route.page == "characters"


def test_every_function_key_has_a_second_key_and_no_key_has_two_meanings(user):
    shortcuts = shortcuts_of(user)
    for keys in filter(None, shortcuts):
        assert not all(re.search(r"F\d", key) for key in keys), keys
    uses = Counter(key for keys in shortcuts for key in keys)
    assert [key for key, count in uses.items() if count > 1] == []


def test_table_view_comes_over_a_dialog_and_goes_without_a_function_key(user):
    user.begin("twtw")
    user.press("Ctrl+K")
    user.press("Ctrl+Shift+T")
    assert user.window.table_view and not user.dialog
    user.press("Ctrl+Shift+T")
    assert not user.window.table_view


def test_tab_visits_every_control_where_the_system_would_skip_some(user):
    user.app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    user.restart()
    user.begin("twtw")
    controls = [each for each in in_reading_order(user.page) if each.isEnabled()][:20]
    assert any(each.focusPolicy() == Qt.FocusPolicy.TabFocus for each in controls)
    controls[0].setFocus()
    for control in controls[1:]:
        user.press("Tab")
        assert QApplication.focusWidget() is control


def test_the_edit_menu_cuts_copies_and_pastes_in_the_box_that_has_the_focus(user):
    user.begin("nwod-1875")
    user.press("F2")
    user.type("Ada")
    box = QApplication.focusWidget()
    for command in ("Select all", "Cut"):
        user.menu("Edit", command)
    assert (box.text(), QApplication.clipboard().text()) == ("", "Ada")
    for command in ("Paste", "Paste", "Select all", "Copy"):
        user.menu("Edit", command)
    assert QApplication.clipboard().text() == "AdaAda"


def test_pasting_outside_a_text_box_imports(user):
    user.begin("nwod-1875")
    QApplication.clipboard().setText("Name\tDexterity\nGus\t3")
    user.find("Dexterity", QSlider).setFocus()
    user.press("Ctrl+V")
    assert "Gus" in user.text(user.dialog)


@pytest.mark.sample("twtw")
def test_select_all_still_reaches_the_roster(user):
    user.press("Ctrl+L")
    user.page.view.setFocus()
    user.press("Ctrl+A")
    assert len(user.window.chosen()) == user.page.view.model().rowCount() > 1
