"""In Play, the price shows before the click, to the pointer and to the keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QPushButton, QSlider, QSpinBox

from frontier_desk.__main__ import GAMES
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.messages import english, minus
from frontier_desk.ui.session import Route
from tests.keeping import stored
from tests.playing import given, rated, with_option


def show_in_play(user, scene, balance=100):
    scene = ledger.begin_play(scene.changed(name="Ada"), balance)
    stored(user.desk, [scene])
    user.session.go(Route("characters", scene.character.id))
    user.window.activateWindow()
    user.settle()


def tab_to(user, control):
    control.setFocus(Qt.FocusReason.TabFocusReason)
    user.settle()


@pytest.fixture
def gunslinger(user):
    scene = rated(GAMES["nwod-1875"].blank_scene(), dexterity=4)
    show_in_play(user, given(scene, "striking-looks", 2))


def test_the_pointer_shows_what_each_dot_would_do(user, gunslinger):
    dots = user.find("Dexterity", QSlider)
    before = user.scene.character.ledger
    assert user.point_at(dots, 5) == "To 5: Costs 25 XP, leaving 75."
    assert user.point_at(dots, 4) == "To 3: Nothing is refunded, and raising it again is free."
    user.mark("Dexterity", 4)
    assert user.tooltip == "To 4: Free, since it was given up without a refund."
    user.mark("Dexterity", 4)
    assert (user.scene.rating("dexterity"), user.scene.character.ledger) == (4, before)


def test_the_keyboard_and_a_screen_reader_get_the_prices(user, gunslinger):
    dots = user.find("Dexterity", QSlider)
    tab_to(user, dots)
    assert "To 5: Costs 25 XP, leaving 75." in user.tooltip
    assert "To 5: Costs 25 XP, leaving 75." in dots.accessibleDescription()
    user.press("Right")
    assert "To 4: Refunds 25 XP." in dots.accessibleDescription()
    assert "Costs" not in dots.accessibleDescription()


def test_a_dot_lost_for_good_is_priced_again(user, gunslinger):
    user.mark("Dexterity", 4)
    user.click("Ledger")
    user.click("Lost for good")
    user.click("Close")
    assert user.point_at(user.find("Dexterity", QSlider), 4) == "To 4: Costs 20 XP, leaving 80."


def test_a_picks_level_menu_and_remove_state_their_prices(user, gunslinger):
    user.click("Striking Looks")
    removal = user.point_at(user.find("Remove", QPushButton))
    assert removal == "Removes Striking Looks. Taking it again costs 6 XP."
    menu = user.find("Level", QComboBox)
    tab_to(user, menu)
    user.press("Down")
    assert user.scene.level("striking-looks") == 2
    assert menu.itemText(1) == "4 · Costs 14 XP, leaving 86."
    menu.hidePopup()
    assert menu.itemText(1) == "4"


def test_a_form_prices_its_answers_before_they_are_sent(user, gunslinger):
    user.click("Add a merit", within=user.page)
    user.choose("Add your own")
    user.find("Level", QSpinBox).selectAll()
    user.type("3", user.find("Level", QSpinBox))
    assert "Costs 12 XP, leaving 88." in user.text()


def test_a_number_box_prices_a_step_and_what_is_typed(user):
    game = GAMES["boot-hill"]
    scene = with_option(game.blank_scene(), "ability-price", 5)
    rating = next(iter(scene.rules.ratings.values()))
    show_in_play(user, rated(scene, **{rating.id: 10}))
    user.desk.edit(scene.character.id, "Price", lambda each: each.but(rules=scene.rules))
    box = user.find(english(rating.name), QSpinBox)
    tab_to(user, box)
    assert "To 11: Costs 5 XP" in user.tooltip
    user.press("1")
    user.press("3")
    assert "To 13: Costs 15 XP" in user.tooltip
    assert user.scene.character.balance == 100


def test_hiring_for_a_posse_states_the_dollars(user):
    user.begin("lotow", "Sample campaign")
    posse = next(summary for summary in user.session.cast() if summary.members)
    user.desk.edit(posse.id, "Play", lambda scene: scene.changed(mode="play"))
    user.go(posse.name)
    before = GAMES["lotow"].dollars(user.scene)
    user.click("Hire…", within=user.page)
    user.fill(user.dialog.findChild(QSpinBox).accessibleName(), 1)
    said = user.text()
    user.click("Hire")
    left = GAMES["lotow"].dollars(user.scene)
    assert f"Costs ${before - left}, leaving {minus(left)}." in said
