"""The roster, the journal, and secrets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from frontier_desk.desk.campaign import journal
from tests.keeping import documents_in
from tests.paper import page_texts, text_of


def test_a_gms_evening(user, tmp_path):
    user.menu("File", "New campaign")
    user.fill("Name", "Red Mesa")
    user.click("Create")
    start = documents_in(user.desk)

    (tmp_path / "town.csv").write_text(
        "Townsfolk\nName;Wits;Post\nAda;3;Telegrapher\nJubal;2;Sheriff"
    )
    user.drop(tmp_path / "town.csv")
    user.fill("Read Post as", "Concept")
    user.click("Import")
    assert [(each.name, each.concept) for each in user.session.cast()] == [
        ("Ada", "Telegrapher"),
        ("Jubal", "Sheriff"),
    ]

    user.press("Ctrl+G")
    user.fill("Archetype", "Rustler")
    user.fill("How many", 12)
    user.fill("Faction", "The gang")
    first, second = user.dialog.drafts[:2]
    user.fill("Keep", True)
    user.click("Reroll the rest")
    assert user.dialog.drafts[0].name == first.name
    assert user.dialog.drafts[0].seed != first.seed
    assert user.dialog.drafts[1].name != second.name
    user.click("Add to the cast")
    user.menu("Character", "Tag")
    user.fill("Add tags", "wanted")
    user.click("OK")
    gang = user.session.cast("wanted")
    assert len(gang) == 12

    user.menu("Campaign", "New journal page")
    user.type("The hold-up")
    user.page.writer.setFocus()
    user.type(f"Led by [[{first.name[:-1]}")
    QTest.keyClick(user.page.writer.completer.popup(), Qt.Key.Key_Return)
    user.click("Write")
    assert f"Led by {first.name}" in user.text(user.page)
    user.go(first.name)
    assert "The hold-up" in user.text(user.page)

    user.press("Ctrl+L")
    user.fill("Search names", "WANTED")
    user.page.view.selectAll()
    user.menu("Character", "Print cards")
    assert "GM secrets are left out" in user.text()
    pages = page_texts(user.save("cards.pdf"))
    assert len(pages) <= 4
    assert all(each.name in " ".join(pages) for each in gang)
    assert "Horse" in pages[0]
    assert first.motive not in " ".join(pages) and "GM secrets" not in " ".join(pages)

    for _ in range(len(user.desk.store.undoable) - 1):
        user.press("Ctrl+Z")
    assert documents_in(user.desk) == start


@pytest.mark.sample("nwod-1875", at="Gus")
def test_pasted_cells_without_a_header_ask_for_the_name(user):
    QApplication.clipboard().setText(
        "# who is in the saloon\nAda Whitlock\tspy\nJubal Dade\tsheriff"
    )
    user.menu("File", "Import from the clipboard")
    assert "Which column is the name?" in user.text()
    user.fill("Read Column 1 as", "Name")
    assert "Update the 1 character that matches" in user.text()
    user.click("Import")
    assert "1 added, 1 updated" in user.text()
    user.click("Close")
    user.go("Ada")
    assert user.scene.character.secrets.endswith("Column 2: spy")


@pytest.mark.sample("nwod-1875")
def test_the_roster_sorts_previews_and_acts_on_many(user, qtmodeltester):
    user.press("Ctrl+L")
    qtmodeltester.check(user.page.model)
    qtmodeltester.check(user.window.rail.model)
    user.page.view.horizontalHeader().setSortIndicator(5, Qt.SortOrder.DescendingOrder)
    user.page.view.selectRow(0)
    assert "Silas Vane, Gunfighter" in user.text(user.page)
    assert "Health 7 · Willpower 6" in user.text(user.page)
    user.menu("Character", "Copy the stat block")
    assert "Gunslinger 3" in QApplication.clipboard().text()
    assert "shadow" not in QApplication.clipboard().text()
    user.page.view.selectAll()
    user.menu("Character", "Award experience")
    user.click("OK")
    assert all(user.desk.character(each.id).balance for each in user.session.cast())
    everyone = user.session.cast()
    user.menu("Character", "Move to the trash")
    assert user.session.cast() == []
    user.press("Ctrl+Z")
    assert user.session.cast() == everyone


@pytest.mark.sample("nwod-1875", at="The stage to")
def test_a_game_night_prints_what_is_pinned_and_a_dated_note_reaches_the_calendar(user, tmp_path):
    user.click("Pin…")
    user.choose("Ada")
    user.click("Print the pinned")
    text = text_of(user.save("tonight.pdf"))
    assert all(words in text for words in ("$500", "Silas Vane", "Ada Whitlock"))
    (tmp_path / "well.md").write_text(
        "---\ndate: 1875-05-01\n---\n# The well\n[[Gus Pruitt]] fell in."
    )
    user.drop(tmp_path / "well.md")
    user.window.rail.view.selectRow(0)
    user.click("List")
    assert "1 May 1875 · The well · Note" in user.text(user.page)


@pytest.mark.sample("nwod-1875", at="Gus")
def test_relations_and_history(user):
    user.click("Add a relation")
    user.choose("Ada")
    user.fill("Relation", "owes")
    user.click("Add")
    assert "Gus Pruitt owes Ada Whitlock" in user.text(user.page)
    user.clock.now = user.clock.now.replace(hour=21)
    user.mark("Ride", 1)
    user.menu("Character", "History")
    user.find("Snapshots").setCurrentRow(1)
    assert "Ride | 1 | 3" in user.text()
    user.click("Restore this one")
    assert user.scene.rating("ride") == 3


@pytest.mark.sample("nwod-1875")
def test_backing_up_a_campaign_says_that_it_has_secrets(user):
    user.menu("Campaign", "Back up the campaign")
    assert "This file includes GM secrets" in user.text()
    assert b"no shadow" in user.save("all.frontier")
    user.drop(user.folder / "all.frontier")
    assert user.session.campaign.name == "Dry Gulch (2)"


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_long_job_can_be_cancelled(user, tmp_path):
    before = documents_in(user.desk)
    (tmp_path / "city.csv").write_text("Name\n" + "\n".join(f"Person {n}" for n in range(5000)))
    user.drop(tmp_path / "city.csv")
    user.dialog.main_button.click()
    user.qtbot.waitUntil(lambda: user.find("Progress").value() > 0)
    user.dialog.reject()
    user.settle()
    assert documents_in(user.desk) == before


@pytest.mark.sample("nwod-1875")
def test_extras_join_take_conditions_and_leave(user):
    user.menu("Campaign", "New fight")
    user.click("Add from the cast")
    user.choose("Gus")
    user.click("Add extras")
    user.fill("Archetype", "Rustler")
    user.fill("How many", 4)
    user.click("Add")
    assert "Rustler × 4" in user.text(user.page)
    assert user.session.cast("rustler 4") == []
    user.press("Space")
    rustlers = user.find("Target Rustler × 4", within=user.page)
    user.click("1 · ", within=rustlers)
    user.pick("Condition…")
    user.fill("Condition", "Dazed")
    user.click("OK")
    assert "Dazed" in user.find("1 · ", within=rustlers).toolTip()
    user.click("More for this fight")
    user.pick("Sides and leaving…")
    user.click("Leave the fight", nth=4)
    user.click("Close")
    assert "Rustler × 3" in user.text(user.page)
    for _ in range(2):
        user.click("More ▾", within=user.page)
        user.pick("End the turn")
    user.press("Space")
    assert user.scene.fight.round == 2
    assert "Dazed" not in user.find("1 · ", within=user.page).toolTip()


def test_the_roster_fits_a_small_screen_in_every_game(user):
    for game in user.desk.games:
        user.begin(game, "Sample campaign")
        user.press("Ctrl+L")
        assert user.page.view.horizontalScrollBar().maximum() == 0, game


@pytest.mark.sample("nwod-1875", at="Silas Vane")
def test_the_words_under_a_name_lead_to_where_they_are_changed(user):
    user.fill("Cover name", "A masked rider")
    user.click("Prudence / Pride", within=user.page.header)
    assert user.window.focusWidget() is user.find("Virtue")
    user.click("Known to players as")
    assert user.window.focusWidget() is user.find("Cover name", QLineEdit)


@pytest.mark.sample("nwod-1875", at="Gus")
def test_the_roster_exported_and_imported_again_doubles_nobody(user):
    before = documents_in(user.desk)
    faults = [each.faults for each in user.session.cast()]
    user.press("Ctrl+L")
    user.page.view.selectAll()
    user.menu("Character", "Export a spreadsheet")
    user.save("cast.csv")
    user.drop(user.folder / "cast.csv")
    user.click("Import")
    assert documents_in(user.desk).keys() == before.keys()
    assert [each.faults for each in user.session.cast()] == faults


@pytest.mark.sample("nwod-1875")
def test_enter_leads_from_a_new_pages_title_to_its_text(user):
    user.menu("Campaign", "New journal page")
    user.type("Title\n")
    user.type("Some words")
    user.session.debouncer.flush()
    page = journal.page(user.desk, user.session.route.id)
    assert (page.title, page.text) == ("Title", "Some words")


@pytest.mark.sample("nwod-1875", at="Gus")
def test_undo_says_when_it_reaches_into_another_campaign(user):
    gulch = user.session.campaign_id
    user.begin("boot-hill", "Sample campaign")
    tombstone = user.session.campaign_id
    user.session.open_campaign(gulch)
    user.settle()
    user.go("Silas Vane")
    silas = user.session.route
    user.mark("Wits", 5)
    user.session.open_campaign(tombstone)
    user.settle()
    user.press("Ctrl+Z")
    assert user.window.banner.text == "Undone in Dry Gulch."
    user.session.open_campaign(gulch)
    user.settle()
    assert user.session.route == silas
    user.press("Ctrl+Z")
    assert user.window.banner.text == "Undone in Tombstone."
    user.mark("Wits", 1)
    user.press("Ctrl+Z")
    assert not user.window.banner.isVisible()


@pytest.mark.sample("nwod-1875")
def test_jumping_finds_the_calendar(user):
    user.go("Calendar")
    assert user.session.route.page == "calendar"


@pytest.mark.sample("nwod-1875", at="High noon")
def test_one_click_in_the_rail_makes_a_fight(user):
    earlier = user.session.route
    user.click("New fight", within=user.window.rail)
    assert user.session.route.page == "fights"
    assert user.session.route != earlier
