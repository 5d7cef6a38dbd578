"""The Update dialog, and text that someone else changes while it is being typed."""

from datetime import timedelta

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit

from frontier_desk.desk.campaign import campaigns, journal, trash
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.session import Route
from tests.exchanging import Table, buy
from tests.keeping import change


@pytest.fixture
def table(user, open_desk, tmp_path):
    table = Table(user.desk, open_desk("player"), tmp_path)
    user.session.go(Route("characters", table.id))
    user.settle()
    return table


def test_the_user_picks_line_by_line(user, table):
    change(
        table.gm, table.id, faction="Law", whereabouts="Jail", notes="Owes Gus", status="missing"
    )
    change(table.player, table.id, faction="Outlaws", whereabouts="Hills", notes="Hates Gus")
    buy(table.player, table.id, "dexterity", 4)
    user.drop(table.file_from(table.player, ".pdf"))
    shown = user.text()
    assert "Update Mack Calloway" in shown
    assert "merged into the campaign Dry Gulch" in shown
    assert shown.index("Dexterity | 3 | 4") < shown.index("Status | Missing | Alive")
    user.click("Law")
    assert not user.find("Outlaws", QCheckBox).isChecked()
    user.click("Update")
    merged = user.scene.character
    assert (merged.faction, merged.whereabouts, merged.status) == ("Law", "Hills", "missing")
    assert (merged.notes, merged.ratings["dexterity"]) == ("Owes Gus\nHates Gus", 4)


def test_an_old_file_changes_nothing_unless_the_user_insists(user, table):
    old = table.file_from(table.gm, ".pdf")
    change(table.gm, table.id, faction="Law", status="missing")
    user.drop(old)
    assert "nothing new" in user.text()
    user.click("Choose every line myself")
    user.click("Alive")
    user.click("Update")
    assert (user.scene.character.faction, user.scene.character.status) == ("Law", "alive")


def test_the_copy_on_screen_is_the_one_updated(user, table):
    user.drop(table.file_from(table.player))
    user.click("Keep both")
    assert user.scene.character.name == "Mack Calloway (2)"
    change(table.player, table.id, concept="Deputy")
    user.drop(table.file_from(table.player))
    user.click("Update")
    assert (user.scene.character.name, user.scene.character.concept) == (
        "Mack Calloway (2)",
        "Deputy",
    )
    assert table.gm.character(table.id).concept != "Deputy"


def test_the_open_campaign_is_the_one_updated(user, table):
    user.session.open_campaign(finish(campaigns.duplicating(table.gm, table.campaign.id)))
    user.settle()
    change(table.player, table.id, concept="Deputy")
    user.drop(table.file_from(table.player))
    assert "merged into the campaign Dry Gulch (2)" in user.text()
    user.click("Update")
    assert (user.session.campaign.name, user.scene.character.concept) == ("Dry Gulch (2)", "Deputy")
    assert table.gm.character(table.id).concept != "Deputy"


@pytest.mark.parametrize(("answer", "texts"), [("Update", ["Full."]), ("Keep both", ["", "Full."])])
def test_a_note_may_replace_its_namesake(user, table, tmp_path, answer, texts):
    journal.add_page(table.gm, table.campaign.id, JournalPage(title="The Jail"))
    (tmp_path / "jail.md").write_text("# The Jail\n\nFull.", "utf-8")
    user.drop(tmp_path / "jail.md")
    user.click(answer)
    pages = journal.pages(table.gm, table.campaign.id)
    assert [page.text for page in pages if page.title == "The Jail"] == texts


def test_history_lists_play_state_in_the_same_words(user, table):
    table.gm.clock.now += timedelta(days=1)
    wounds = table.gm.character(table.id).wounds
    change(table.gm, table.id, wounds=wounds.but(aggravated=1))
    user.menu("Character", "History")
    user.press("Down")
    assert "Wounds · Aggravated | 1 | 0" in user.text()


def type_at_end(user, name, text):
    field = user.find(name, QLineEdit | QPlainTextEdit, within=user.page)
    field.setFocus()
    if isinstance(field, QLineEdit):
        field.end(False)
    else:
        field.moveCursor(QTextCursor.MoveOperation.End)
    user.type(text, field)
    return field


@pytest.mark.parametrize("noticed_first", [False, True])
def test_a_page_saved_by_another_writer_keeps_both_texts(user, table, open_desk, noticed_first):
    page = JournalPage(title="Night one", text="We rode in.\nGus")
    journal.add_page(table.gm, table.campaign.id, page)
    user.session.go(Route("pages", page.id))
    user.click("Write")
    field = type_at_end(user, "Text of the page", " drew")
    journal.change_page(open_desk(), page.id, "Write", text="It rained.\nWe rode in.\nGus")
    if noticed_first:
        user.window.keep_watch()
    user.session.debouncer.flush()
    assert "Both are kept" in user.text()
    user.type(" first.", field)
    user.session.debouncer.flush()
    assert journal.page(table.gm, page.id).text == "It rained.\nWe rode in.\nGus drew first."


@pytest.mark.parametrize(
    ("label", "field", "between"),
    [
        ("Name", "name", " / "),
        ("Concept", "concept", " / "),
        ("Faction", "faction", " / "),
        ("Notes", "notes", "\n"),
        ("GM secrets", "secrets", "\n"),
    ],
)
def test_a_sheets_text_saved_by_another_writer_too(user, table, open_desk, label, field, between):
    change(table.gm, table.id, **{field: "Old"})
    user.settle()
    type_at_end(user, label, " mine")
    change(open_desk(), table.id, **{field: "Theirs"})
    assert getattr(user.scene.character, field) == f"Old mine{between}Theirs"
    assert "Both are kept" in user.text()


def test_typing_stays_with_a_character_whom_another_writer_deletes(user, table, open_desk):
    others = {each.id: each.name for each in user.session.cast() if each.id != table.id}
    type_at_end(user, "Name", " Jr")
    trash.throw_away(open_desk(), "characters", [table.id])
    user.window.keep_watch()
    user.session.debouncer.flush()
    assert table.gm.character(table.id).name == "Mack Calloway Jr"
    assert {each.id: each.name for each in user.session.cast()} == others
