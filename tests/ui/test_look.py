"""Each game has its own accent."""

from functools import partial

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QSpinBox

from frontier_desk.ui.campaign.campaigns import add_samples
from frontier_desk.ui.look import LOOK


def pictures(user):
    """The window with the focus on each kind of control, and a menu with a lit line."""
    found = []
    for kind in (QLineEdit, QSpinBox, QComboBox, QPushButton):
        next(each for each in user.window.findChildren(kind) if each.isVisible()).setFocus()
        user.settle()
        found.append(user.window.grab().toImage())
    menu = user.window.menus.campaign
    menu.setActiveAction(menu.actions()[0])
    return [*found, menu.grab().toImage()]


@pytest.mark.sample("nwod-1875")
def test_another_games_accent_reaches_every_control(user, request):
    request.addfinalizer(partial(user.app.setCursorFlashTime, user.app.cursorFlashTime()))
    user.app.setCursorFlashTime(0)
    user.window.menus.fill()
    pictures(user)
    add_samples(user.session, ["twtw"])
    user.settle()
    printing = user.find("Print").grab().toImage()
    assert printing.pixelColor(4, printing.height() // 2).name() == LOOK.colours.fill == "#14625f"
    after_the_change = pictures(user)
    style_sheet = user.app.styleSheet()
    user.app.setStyleSheet("")
    user.app.setStyleSheet(style_sheet)
    assert pictures(user) == after_the_change
