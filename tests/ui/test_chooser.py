import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from tests.window import LEFT

NAMES = ("Ada", "Bat", "Cal")


@pytest.fixture
def chosen():
    return []


def open_chooser(user, chosen, many):
    offers = among([Offer(name, name) for name in NAMES])
    Chooser(user.window, "Who", offers, chosen.extend, "Add", many).present()
    user.settle()


def click_row(user, row):
    view = user.dialog.view
    QTest.mouseClick(
        view.viewport(), LEFT, pos=view.visualRect(view.model().index(row, 0)).center()
    )


@pytest.mark.parametrize("many", [False, True])
def test_enter_takes_the_match_of_a_capital_letter(user, chosen, many):
    open_chooser(user, chosen, many)
    shift = Qt.KeyboardModifier.ShiftModifier
    QTest.keyClick(user.dialog.windowHandle(), Qt.Key.Key_B, shift)
    user.press("Return")
    assert chosen == ["Bat"]


def test_a_second_search_keeps_what_was_clicked(user, chosen):
    open_chooser(user, chosen, many=True)
    user.fill("Search", "Bat")
    click_row(user, 0)
    user.fill("Search", "Cal")
    assert "Also chosen: Bat" in user.text()
    user.press("Return")
    assert chosen == ["Bat", "Cal"]


def test_space_picks_the_suggested_row_and_it_is_selected_when_it_shows_again(user, chosen):
    open_chooser(user, chosen, many=True)
    user.fill("Search", "Cal")
    user.press("Tab")
    user.press("Space")
    user.fill("Search", "")
    user.press("Return")
    assert chosen == ["Cal"]


def test_a_second_search_drops_what_was_only_suggested(user, chosen):
    open_chooser(user, chosen, many=True)
    user.fill("Search", "Bat")
    user.choose("Cal")
    assert chosen == ["Cal"]


def test_earlier_picks_can_be_left_out(user, chosen):
    open_chooser(user, chosen, many=True)
    click_row(user, 1)
    user.fill("Search", "Cal")
    user.click("Leave them out")
    user.click("Add")
    assert chosen == ["Cal"]
