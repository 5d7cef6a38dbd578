import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QSlider

from frontier_desk.ui.widgets.words import words


@pytest.fixture
def heard(monkeypatch):
    messages = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: messages.append(event.message())
    )
    return messages


def test_dots_that_a_screen_reader_sets_are_stored_and_read_back(user):
    user.begin("nwod-1875")
    dots = user.find("Dexterity", QSlider)
    value = QAccessible.queryAccessibleInterface(dots).valueInterface()
    for wanted, stored in [(3, 3), (0, 3), (2, 2)]:
        value.setCurrentValue(wanted)
        user.settle()
        assert value.currentValue() == user.scene.character.ratings["dexterity"] == stored


def test_text_is_a_button_only_while_it_can_be_clicked(user, qtbot):
    text = words("Firearms")
    qtbot.addWidget(text)
    interface = QAccessible.queryAccessibleInterface(text)
    assert interface.role() == QAccessible.Role.StaticText
    assert interface.text(QAccessible.Text.Name) == "Firearms"
    assert "Press" not in interface.actionNames()
    text.set_use(True, "")
    assert interface.role() == QAccessible.Role.Button
    with qtbot.waitSignal(text.clicked):
        interface.doAction(interface.actionNames()[0])


def test_a_roll_is_announced_once(user, heard):
    user.begin("nwod-1875")
    user.press("Ctrl+R")
    user.mark("Dexterity", 2)
    user.menu("Campaign", "Rules")
    assert heard == [user.window.side.log.cards[0].accessibleName()]


def test_a_banner_is_announced_unless_players_are_looking(user, heard):
    user.begin("twtw")
    user.session.say("The mine is salted.")
    user.press("F9")
    user.session.say("The sheriff did it.")
    assert heard == ["The mine is salted."]
