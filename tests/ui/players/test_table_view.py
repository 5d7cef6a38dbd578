"""Table view, with the GM's widgets, menus and dialogs out of reach."""

import pytest
from PIL import Image
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QPlainTextEdit

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from tests.keeping import documents_in


def look_up(user, tab, name):
    user.click(tab)
    user.fill("Search", name)
    return user.text()


@pytest.mark.sample("nwod-1875", at="High noon")
def test_it_closes_dialogs_hides_a_prepared_fight_and_outlasts_a_restart(user):
    user.press("Ctrl+K")
    assert user.dialog
    user.press("F9")
    assert user.dialog is None
    assert "High noon" not in user.text()
    user.restart()
    assert "Leave Table view" in user.text()
    assert "High noon" not in user.text()
    user.press("F9")
    assert "High noon" in user.text()


@pytest.mark.sample("nwod-1875", at="High noon")
def test_no_shortcut_or_file_reaches_the_gms_side(user, tmp_path):
    before = documents_in(user.desk)
    user.press("F9")
    for keys in ("Ctrl+K", "Ctrl+P", "Ctrl+Z", "Ctrl+N", "Ctrl+R", "Ctrl+G", "F5", "Space"):
        user.press(keys)
        assert user.dialog is None
    (tmp_path / "gang.csv").write_text("Name\nThe traitor")
    user.application.come_forward([tmp_path / "gang.csv"])
    user.settle()
    assert user.dialog is None
    assert documents_in(user.desk) == before
    user.click("Leave Table view")
    user.qtbot.waitUntil(lambda: user.dialog is not None)
    assert "The traitor" in user.text()


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_heros_sheet_can_be_read_but_not_changed(user):
    before = documents_in(user.desk)
    user.press("F9")
    assert "Firearms" in look_up(user, "People", "Gus")
    user.mark("Wits", 5)
    assert documents_in(user.desk) == before
    for kind in (QAbstractSpinBox, QComboBox, QPlainTextEdit):
        assert user.window.table_view.findChildren(kind) == []
    assert "Firearms" not in look_up(user, "People", "Silas")


@pytest.mark.sample("nwod-1875", at="Gus")
def test_new_npcs_and_pages_are_not_listed(user, tmp_path):
    (tmp_path / "gang.csv").write_text("Name,Faction\nJubal Crake,The Night Riders")
    user.drop(tmp_path / "gang.csv")
    user.click("Import")
    journal.add_page(user.desk, user.session.campaign_id, JournalPage(title="The double cross"))
    user.press("F9")
    seen = look_up(user, "People", "") + look_up(user, "Journal", "")
    assert "Gus Pruitt" in seen
    assert [words for words in ("Crake", "Night Riders", "double cross") if words in seen] == []


@pytest.mark.sample("nwod-1875", at="Silas")
def test_a_cover_name_holds_in_old_rolls(user):
    user.click("Known", within=user.page)
    user.press("Ctrl+R")
    silas = [user.session.route.id]
    finish(
        cast.changing_all(
            user.desk, silas, "Mask", lambda scene: scene.changed(cover_name="El Gato")
        )
    )
    user.press("F9")
    seen = look_up(user, "Rolls", "")
    assert "El Gato" in seen
    assert "Silas" not in seen


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_link_leads_to_a_known_person(user):
    page = JournalPage(title="The well", text="[[Gus Pruitt]] fell in.", visibility="known")
    journal.add_page(user.desk, user.session.campaign_id, page)
    user.press("F9")
    assert "Gus Pruitt fell in." in look_up(user, "Journal", "well")
    text = user.find("Text of the page")
    text.setFocus()
    text.focusNextChild()
    user.press("Return")
    assert "Firearms" in user.text()


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_page_loads_no_picture_from_the_disk(user, tmp_path):
    Image.new("RGB", (90, 90), "#00ff00").save(tmp_path / "map.png")
    text = f"Look: ![x]({tmp_path}/map.png) <img src='{tmp_path}/map.png'>"
    page = JournalPage(title="The well", text=text, visibility="known")
    journal.add_page(user.desk, user.session.campaign_id, page)
    user.press("F9")
    assert "Look:" in look_up(user, "Journal", "well")
    assert "<img" not in user.find("Text of the page").toHtml()
