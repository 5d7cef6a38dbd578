"""Writing, reading, finding and filing journal pages, with clicks and keys."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QHelpEvent, QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from frontier_desk.desk.campaign import journal, rolling
from frontier_desk.exchange.pictures import as_picture
from frontier_desk.exchange.prose.spellings import picture_markup, pictures_in
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.ui.session import Route
from frontier_desk.ui.widgets.prose_view import ProseView
from tests.journal import click_in_rail, click_on, has_colour, listed, place_of
from tests.pictures import plain_picture
from tests.window import LEFT


def add(user, title, text="", **fields):
    if not user.session.campaign_id:
        user.begin_empty("nwod-1875")
    page = JournalPage(title=title, text=text, **fields)
    journal.add_page(user.desk, user.session.campaign_id, page)
    return page.id


def open_page(user, text="", **fields):
    id = add(user, "Ferry", text, **fields)
    user.session.go(Route("pages", id))
    user.window.activateWindow()
    user.settle()
    user.page.leave_title()
    return lambda: journal.page(user.desk, id)


def test_the_character_menu_does_nothing_to_a_page(user):
    stored = open_page(user)
    user.window.menus.fill()
    commands = [each for each in user.window.menus.character.actions() if each.text()]
    assert {each.isEnabled() for each in commands} == {False}
    user.menu("Edit", "Make known to players")
    assert stored().visibility == "known"


def test_a_page_is_written_without_typing_a_mark(user):
    stored = open_page(user)
    user.type("A ")
    user.press("Ctrl+B")
    user.type("dry ")
    user.press("Ctrl+B")
    user.type("town\nat dusk\n")
    user.click("Tick box")
    user.type("Lye\nWires\n\n")
    user.click("Read-aloud box")
    user.type("Dust.")
    user.click("Write")
    assert stored().text == "A **dry** town\nat dusk\n- [ ] Lye\n- [ ] Wires\n\n> Dust."
    assert "A dry town\nat dusk" in user.page.reader.toPlainText()
    user.press("Ctrl+Z")
    assert stored().text.endswith("\n\n> ")


def test_a_table_is_made_in_cells_and_rolls(user):
    stored = open_page(user)
    user.click("Table…")
    user.click("d4")
    for words in ["Street", "A | dog", "A dog", "A dog", "A dog"]:
        for letter in words:
            QTest.keyClick(user.dialog.focusWidget(), letter)
        user.press("Return")
    user.click("OK")
    assert stored().text.startswith("| d4 | Street |\n|---|---|\n| 1 | A \\| dog |\n")
    user.click("Write")
    click_on(user, "d4")
    (entry,) = rolling.log(user.desk, user.session.campaign_id, 5)
    assert (entry.title, entry.private) == ("Street", True)
    assert entry.headline.endswith("dog")
    assert user.page.reader.rolled[0] in (1, 2, 3, 4)


def test_boxes_tick_dice_roll_and_words_are_read_aloud(user):
    text = "> Dust hangs. %%A sniper.%%\n\n%%\n- [ ] Lye\n%%\n\n- [ ] Wires\n\nTake 2d1+3 wounds."
    stored = open_page(user, text)
    click_on(user, "Wires", letters_in=-4)
    assert stored().text == text.replace("[ ] Wires", "[x] Wires")
    click_on(user, "2d1+3")
    assert user.window.banner.text == "2d1+3: 5"
    show = user.page.reader.document().find("Show", user.page.reader.document().find("Reveal"))
    place = user.page.reader.cursorRect(show).center() - QPoint(8, 0)
    QTest.mouseClick(user.page.reader.viewport(), LEFT, pos=place)
    user.settle()
    shown = user.session.presenter.window.findChild(ProseView)
    assert shown.toPlainText() == "Dust hangs."
    assert stored().visibility == "hidden"


def test_pictures_are_pasted_and_dropped_and_each_is_one_undo_step(user, tmp_path):
    stored = open_page(user)
    user.type("Map:")
    image = QImage(300, 200, QImage.Format.Format_RGB32)
    image.fill(QColor("lime"))
    QApplication.clipboard().setImage(image)
    user.press("Ctrl+V")
    QApplication.clipboard().clear()
    user.settle()
    assert has_colour(user.page.writer, "lime")
    user.click("Write")
    path = tmp_path / "blue.bmp"
    path.write_bytes(plain_picture("blue", kind="BMP"))
    user.drop(path)
    path.unlink()
    assert len(pictures_in(stored().text)) == 2
    assert has_colour(user.page.reader, "lime")
    assert has_colour(user.page.reader, "blue")
    user.press("Ctrl+Z")
    assert not has_colour(user.page.reader, "blue")
    user.click("Write")
    user.page.writer.moveCursor(QTextCursor.MoveOperation.Start)
    user.page.writer.moveCursor(
        QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.MoveAnchor
    )
    user.press("Down")
    user.press("Ctrl+Shift+X")
    assert stored().text.startswith("Map:\n\n%%![]")
    assert has_colour(user.page.writer, "lime")
    user.press("Backspace")
    user.click("Write")
    assert stored().text.strip() == "Map:"
    path.write_bytes(b"no picture")
    user.drop(path)
    assert user.window.banner.text == "blue.bmp is not a picture that can be read."


def test_players_see_a_pages_pictures_but_not_its_secret_ones(user):
    stored = open_page(user, "Soon.")
    with user.desk.step("Pictures") as step:
        seen = picture_markup(step.attach(as_picture("a", plain_picture("lime"))))
        secret = picture_markup(step.attach(as_picture("b", plain_picture("blue"))))
        journal.put_changed_page(user.desk, step, stored().id, text=f"%%{secret}%%\n\n{seen}")
    user.click("Show")
    user.settle()
    screen = user.session.presenter.window
    assert (has_colour(screen, "lime"), has_colour(screen, "blue")) == (True, False)
    user.press("F9")
    user.click("Journal")
    assert (has_colour(user.window, "lime"), has_colour(user.window, "blue")) == (True, False)


def test_a_link_has_a_preview_and_a_dead_one_makes_its_person(user):
    add(user, "Dry Gulch", "A <b>silver</b> town. %%Poisoned.%%", aliases=("the Gulch",))
    open_page(user, "To [[the Gulch]] with [[Hattie Tolliver]].")
    reader = user.page.reader
    place = place_of(reader, "the Gulch")
    hover = QHelpEvent(QEvent.Type.ToolTip, place, reader.mapToGlobal(place))
    QApplication.sendEvent(reader.viewport(), hover)
    assert user.tooltip.startswith("Dry Gulch")
    assert user.tooltip.endswith("A silver town.")
    click_on(user, "Hattie")
    user.pick("New person")
    assert (user.scene.character.name, user.scene.character.story_only) == ("Hattie Tolliver", True)
    assert "Ferry" in user.text(user.page)


def test_links_in_a_sheets_notes_complete_follow_and_survive_a_rename(user):
    user.begin("nwod-1875")
    id = add(user, "Dry Gulch", "A town.")
    hero = user.session.route.id
    notes = user.find("Notes", QPlainTextEdit)
    notes.setFocus()
    user.type("Born in [[dry", notes)
    QTest.keyClick(notes.completer.popup(), Qt.Key.Key_Return)
    user.type("\nLeft it.", notes)
    click_on(user, "Gulch", notes)
    assert user.session.route == Route("pages", id)
    user.fill("Title", "Wet Gulch")
    assert user.desk.character(hero).notes == "Born in [[Wet Gulch]]\nLeft it."
    assert "Linked from" in user.text(user.page).title().replace("From", "from")


def test_details_search_folders_and_many_at_once(user):
    add(user, "Jail", "First.\nThe keys hang by the crossing bell.")
    stored = open_page(user, "Boats.")
    user.click("Details…")
    user.fill("Folder", " Texas / River/")
    user.fill("Tags", "#water, toll")
    user.fill("Aliases", "the Crossing")
    user.fill("Property", "fare")
    user.fill("Value", "$1")
    user.click("OK")
    page = stored()
    assert (page.folder, page.tags) == ("Texas/River", ("water", "toll"))
    assert "also “the Crossing” · fare $1 · #water" in user.text(user.page)

    user.window.rail.search.setText("crosing")
    found = [(line.title, line.below) for line in listed(user)]
    assert found == [("Ferry", "the Crossing"), ("Jail", "…by the crossing bell.")]
    user.window.rail.search.clear()
    click_in_rail(user, "Jail", Qt.KeyboardModifier.ControlModifier)
    user.menu("Move to a folder", start=user.window.rail.journal.button.menu())
    user.fill("Folder", "Town")
    user.click("OK")
    assert [line.title for line in listed(user)][-3:] == ["Town · 2", "Ferry", "Jail"]
    click_in_rail(user, "Town · 2")
    assert listed(user)[-1].title == "Town · 2"
    user.press("Ctrl+Z")
    assert stored().folder == "Texas/River"


def test_the_history_says_when_a_map_would_go(user):
    stored = open_page(user, "The rope holds.")
    for _ in range(700):
        user.desk.clock()
    journal.change_page(user.desk, stored().id, "Add a map", map="a" * 64)
    user.click("More")
    user.pick("History")
    user.find("Snapshots").setCurrentRow(1)
    assert "The map and its pins go." in user.text()


def test_an_earlier_version_is_restored(user):
    stored = open_page(user, "The rope holds.")
    for _ in range(700):
        user.desk.clock()
    journal.change_page(user.desk, stored().id, "Write", text="Gone.")
    user.click("More")
    user.pick("History")
    user.find("Snapshots").setCurrentRow(1)
    assert "The rope holds." in user.text()
    user.click("Restore this one")
    assert stored().text == "The rope holds."


def test_a_page_fits_a_narrow_window(user):
    open_page(user, visibility="known")
    for _ in range(3):
        user.window.resize(960, 600)
        user.settle()
    assert user.window.width() == 960


@pytest.mark.sample("nwod-1875", at="Townsfolk")
def test_the_rails_menu_does_not_act_on_a_page_that_another_tab_lists(user):
    rail = user.window.rail
    user.click("Fights", within=rail)
    rail.view.customContextMenuRequested.emit(rail.view.rect().center())
    assert user.app.activePopupWidget() is None
    user.go("High noon")
    rail.view.customContextMenuRequested.emit(rail.view.rect().center())
    user.pick("Rename")
    assert user.window.focusWidget().selectedText() == "High noon on Main Street"
