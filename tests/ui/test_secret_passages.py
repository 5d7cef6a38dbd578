"""Making passages secret and revealing them, with clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from frontier_desk.desk.campaign import journal
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.ui.session import Route


def open_page(user, text):
    user.begin_empty("nwod-1875")
    page = JournalPage(title="Ferry", text=text)
    journal.add_page(user.desk, user.session.campaign_id, page)
    user.session.go(Route("pages", page.id))
    user.settle()
    return lambda: journal.page(user.desk, page.id).text


def click_on(user, words):
    reader = user.page.reader
    cursor = reader.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 2)
    place = reader.cursorRect(cursor).center()
    QTest.mouseClick(reader.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.settle()


def select(editor, words):
    editor.setFocus()
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    assert editor.find(words)


def test_reveal_opens_one_passage_in_one_undo_step(user):
    text = "At dawn.\n\n> [!secret]\n> The rope is cut.\n\nOr %%never%%."
    stored = open_page(user, text)
    assert "The rope is cut." in user.page.reader.toPlainText()
    click_on(user, "Reveal")
    assert stored() == "At dawn.\n\nThe rope is cut.\n\nOr %%never%%."
    click_on(user, "Reveal")
    assert stored().endswith("Or never.")
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert stored() == text


def test_the_button_makes_a_selection_in_a_page_secret(user):
    stored = open_page(user, "🐎 At dawn, %%or%% never.")
    user.click("Write")
    select(user.page.writer, "dawn, %%o")
    user.click("Make secret")
    assert stored() == "🐎 At %%dawn, or%% never."


def test_the_key_hides_and_reveals_words_in_a_sheets_notes(user):
    user.begin("nwod-1875")
    notes = user.find("Notes", QPlainTextEdit)
    notes.setFocus()
    user.type("Owes rent to Zebulon", notes)
    select(notes, " to Zebulon")
    user.press("Ctrl+Shift+X")
    assert user.scene.character.notes == "Owes rent %%to Zebulon%%"
    select(notes, "Zeb")
    user.press("Ctrl+Shift+X")
    assert user.scene.character.notes == "Owes rent to Zebulon"


def test_a_page_loads_no_file(user, tmp_path):
    picture = QImage(900, 900, QImage.Format.Format_RGB32)
    picture.fill(QColor("lime"))
    path = tmp_path / "lime.png"
    assert picture.save(str(path))
    open_page(user, f'![a map]({path})\n\n<img src="{path}">\n\n![]({path.as_uri()})')
    reader = user.page.reader
    assert "a map" in reader.toPlainText()
    assert "<img" not in reader.toHtml()
    assert user.page.grab().toImage().pixelColor(200, 300) != QColor("lime")
