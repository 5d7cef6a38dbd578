"""The players' window, as the GM works it."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.visibility import visibility_of
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.ui.session import Route
from frontier_desk.ui.widgets.tab_order import in_reading_order
from tests.keeping import change


def window_of(user):
    return user.session.presenter.window


def seen(user):
    return user.text(window_of(user))


def status(user):
    return user.text(user.window.status)


def open_page(user, text):
    page = JournalPage(title="The mine", text=text)
    journal.add_page(user.desk, user.session.campaign_id, page)
    user.session.go(Route("pages", page.id))
    user.settle()
    return page.id


@pytest.mark.sample("nwod-1875", at="Gus")
def test_it_opens_on_the_title_and_shows_only_what_is_sent(user):
    user.click("Open the players’ window")
    title = seen(user)
    assert title.startswith("Dry Gulch\n")
    assert "1875" in title
    user.go("Silas")
    assert seen(user) == title
    user.click("Show", within=user.page)
    assert seen(user) == "Silas Vane"
    assert "Players see: Silas Vane" in status(user)

    user.press("Ctrl+K")
    user.press("F7")
    user.press("Escape")
    assert seen(user) == ""
    assert "Players see: A blank screen" in status(user)
    QTest.keyClick(window_of(user), Qt.Key.Key_F7)
    user.menu("View", "Theme", "Dark")
    user.begin("boot-hill", "Sample campaign")
    assert seen(user) == "Silas Vane"
    user.menu("Players", "Close")
    assert "Open the players’ window" in status(user)


@pytest.mark.sample("nwod-1875")
def test_showing_makes_known_and_undo_takes_it_off_the_screen(user):
    id = open_page(user, "It is dark. %%A bear sleeps here.%%")
    user.press("F5")
    assert visibility_of(user.desk, id) == "known"
    assert seen(user) == "The mine | It is dark."
    user.press("Ctrl+Z")
    assert seen(user).startswith("Dry Gulch")
    user.click("Secret", within=user.page)
    user.click("Show", within=user.page)
    assert "That is secret" in user.window.banner.text
    assert seen(user).startswith("Dry Gulch")


@pytest.mark.sample("nwod-1875")
def test_one_passage_is_shown_without_its_page(user):
    id = open_page(user, "Prep.\n\n%%A bear wakes.%%\n\n%%It is tame.%%")
    user.page.reader.anchorClicked.emit(QUrl("show:0"))
    assert seen(user) == "A bear wakes."
    assert journal.page(user.desk, id).text == "Prep.\n\nA bear wakes.\n\n%%It is tame.%%"
    assert visibility_of(user.desk, id) == "hidden"


@pytest.mark.sample("nwod-1875")
def test_players_do_not_watch_a_shown_page_being_written(user):
    open_page(user, "It is dark.")
    user.press("F5")
    user.click("Write")
    user.type("Gold! ")
    user.session.debouncer.flush()
    assert "Gold" not in seen(user)
    user.click("Write")
    assert "Gold" in seen(user)


@pytest.mark.sample("nwod-1875")
def test_a_picture_is_shown_and_a_broken_one_is_refused(user, tmp_path, monkeypatch):
    path = tmp_path / "the traitor.png"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    Image.new("RGB", (40, 30), "#00ff00").save(path)
    user.menu("Players", "Show a picture")
    drawn = window_of(user).grab().toImage()
    assert drawn.pixelColor(drawn.rect().center()).name() == "#00ff00"
    assert "traitor" not in seen(user)
    path.write_text("no picture")
    user.menu("Players", "Show a picture")
    assert "not a picture that can be read" in user.window.banner.text


@pytest.mark.sample("nwod-1875", at="High noon")
def test_a_shown_fight_follows_the_board(user):
    user.click("Show", within=user.page)
    assert "Silas Vane" in seen(user)
    assert "Round" not in seen(user)
    for _ in range(2):
        user.press("Space")
    assert "Round 1" in seen(user)
    assert seen(user).count("Acting now") == 1


@pytest.mark.sample("nwod-1875", at="Gus")
def test_its_screen_and_text_size_are_remembered_even_while_unplugged(user):
    preferences = user.session.preferences.players_window
    preferences.screen = "The television"
    user.menu("Players", "Text size", "150%")
    user.click("Open the players’ window")
    assert not window_of(user).isFullScreen()
    user.menu("Players", "Screen", "Fill the screen")
    assert window_of(user).isFullScreen()
    user.app.screenRemoved.emit(user.window.screen())
    user.settle()
    assert not window_of(user).isFullScreen()
    assert seen(user).startswith("Dry Gulch")
    user.restart()
    preferences = user.session.preferences.players_window
    assert (preferences.screen, preferences.text_size) == ("The television", 150)
    assert user.session.preferences.text_size == 100


@pytest.mark.sample("nwod-1875", at="High noon")
def test_a_private_roll_stays_out_of_a_shown_fight(user):
    user.press("F5")
    user.press("Space")
    before = seen(user)
    user.click("In the open")
    user.menu("Dice", "Any dice")
    user.press("Ctrl+R")
    assert "private" in user.text(user.window.side.log)
    assert seen(user) == before
    user.click("In private")
    user.press("Ctrl+R")
    assert seen(user) != before


def test_enter_does_not_unblank_it_after_a_button_has_vanished(user):
    user.begin("boot-hill")
    user.click("Open the players’ window")
    user.press("F7")
    user.window.activateWindow()
    vanishing = list(in_reading_order(user.window.centralWidget()))[-1]
    vanishing.setFocus()
    vanishing.hide()
    user.press("Return")
    assert user.window.focusWidget() is user.page
    assert seen(user) == ""


def test_a_past_fight_does_not_tell_what_became_of_the_foes(user):
    user.begin("nwod-1875", "Sample campaign")
    user.go("High noon")
    user.press("F5")
    user.press("Space")
    user.click("End the fight")
    *_, silas = user.scene.fight.ids
    user.menu("Campaign", "Time passes")
    user.click("Let the time pass")
    before = seen(user)
    change(user.desk, silas, status="dead")
    user.settle()
    assert "Silas Vane" in before
    assert seen(user) == before
