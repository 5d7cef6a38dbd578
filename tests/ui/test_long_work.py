"""Work on a whole crowd goes behind a progress bar, and the lists catch up by themselves."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from frontier_desk.desk.campaign import cast, journal, npcs, trash
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.campaign.campaigns import new_character
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.journal.journal_page import new_page
from frontier_desk.ui.session import WELCOME, Route
from frontier_desk.ui.widgets.job_runner import ignore
from tests.keeping import crowd


@pytest.fixture
def town(user, monkeypatch):
    monkeypatch.setattr("frontier_desk.ui.dialogs.dialog._AT_ONCE_SECONDS", 0)
    home, ids = crowd(user.desk)
    user.session.show_in_roster(ids, home.id)
    user.settle()
    return home, ids


def test_trashing_everyone_can_be_cancelled_done_and_undone(user, town):
    _, ids = town
    user.window.menus.edit.delete.trigger()
    assert user.dialog.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    assert user.app.activeModalWidget() is user.dialog
    user.dialog.main_button.click()
    user.settle()
    assert len(user.page.model.cast) >= len(ids)
    user.menu("Edit", "Move to the trash")
    assert (user.dialog, user.page.model.cast) == (None, [])
    user.press("Ctrl+Z")
    assert len(user.session.cast()) == len(ids)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_crowds_faction_is_renamed_in_a_dialog(user, town, monkeypatch, by_key):
    monkeypatch.setattr("frontier_desk.ui.journal.page_title._CROWD", 50)
    home, ids = town
    finish(cast.changing_all(user.desk, ids, "Join", lambda scene: scene.changed(faction="Gang")))
    page = JournalPage(title="Gang", kind="faction")
    journal.add_page(user.desk, home.id, page)
    user.session.go(Route("pages", page.id))
    user.settle()
    if by_key:
        user.press("F2")
    else:
        QTest.mouseClick(user.page.title, Qt.MouseButton.LeftButton)
        user.settle()
    user.type("")
    user.press("Return")
    assert "Give it a name." in user.text()
    user.type("Regulators\n")
    user.settle()
    assert (user.dialog, user.page.title.text()) == (None, "Regulators")
    assert {user.desk.character(id).faction for id in ids} == {"Regulators"}
    user.press("Ctrl+Z")
    assert {user.session.summary(id).faction for id in ids} == {"Gang"}


def test_the_lists_follow_a_change_of_rules_in_the_background(user, town):
    home, ids = town
    npcs.save_as_archetype(user.desk, ids[0], "Drover")
    assert user.desk.roster.is_behind(home.id)
    assert user.dialog is None
    user.settle()
    assert not user.desk.roster.is_behind(home.id)
    assert user.page.selected()


def test_a_campaign_without_summaries_opens_behind_a_bar(user, town):
    home, _ = town
    with closing(sqlite3.connect(user.library)) as other, other:
        other.execute("DELETE FROM summaries")
    user.window.keep_watch()
    assert user.session.route == WELCOME
    user.app.processEvents()
    user.dialog.reject()
    user.session.look_again()
    user.settle()
    assert (user.session.route, user.dialog) == (WELCOME, None)
    user.session.go(Route("roster"), home.id)
    user.settle()
    assert (user.session.route, user.session.campaign_id) == (Route("roster"), home.id)


def test_a_large_campaign_is_read_before_it_is_shown(user, town, monkeypatch):
    home, ids = town
    monkeypatch.setattr("frontier_desk.desk.campaign.reading_ahead._QUICK_TO_OPEN", 10)
    user.menu("Campaign", "Duplicate the campaign")
    assert user.session.campaign_id != home.id
    assert len(user.session.cast()) == len(ids)
    user.session.open_campaign(home.id)
    assert user.session.campaign_id != home.id
    user.settle()
    assert user.session.campaign_id == home.id


@pytest.fixture
def renamed_elsewhere(user, town, monkeypatch, open_desk):
    monkeypatch.setattr("frontier_desk.desk.campaign.reading_ahead._QUICK_TO_OPEN", 10)
    _, ids = town
    open_desk(user.library.stem).edit(
        ids[0], "Rename", lambda scene: scene.changed(name="Aaron Zed")
    )
    user.window.keep_watch()
    assert "Aaron Zed" not in user.text()
    return ids


def test_a_large_campaign_follows_another_program_in_the_background(user, renamed_elsewhere):
    user.settle()
    assert user.dialog is None
    assert "Aaron Zed" in user.text()


def test_an_edit_does_not_wait_for_that_and_loses_nothing(user, renamed_elsewhere):
    id = renamed_elsewhere[0]
    user.desk.edit(id, "Edit", lambda scene: scene.changed(concept="Cooper"))
    assert "Aaron Zed" in user.text()
    user.settle()
    summary = user.session.summary(id)
    assert (summary.name, summary.concept) == ("Aaron Zed", "Cooper")


def test_a_large_graph_follows_an_edit_a_moment_later(user, town, monkeypatch):
    monkeypatch.setattr("frontier_desk.ui.places.graph_page._MOST_NODES", 10)
    user.session.go(Route("relations"))
    user.settle()
    id = next(id for id, node in user.page.view.graph.nodes.items() if node.is_character)
    user.desk.edit(id, "Rename", lambda scene: scene.changed(name="Aaron Zed", role="pc"))
    assert user.page.view.names[id] != "Aaron Zed"
    user.settle()
    assert user.page.view.names[id] == "Aaron Zed"


def test_an_old_title_of_a_crowds_faction_is_restored_behind_a_bar(user, town):
    home, ids = town
    finish(cast.changing_all(user.desk, ids, "Join", lambda scene: scene.changed(faction="Gang")))
    page = JournalPage(title="Gang", kind="faction")
    journal.add_page(user.desk, home.id, page)
    user.desk.clock = lambda: datetime(2100, 1, 1)
    finish(journal.renaming(user.desk, page.id, "Regulators"))
    user.session.go(Route("pages", page.id))
    user.settle()
    user.click("More")
    user.pick("History")
    user.find("Snapshots").setCurrentRow(1)
    user.click("Restore this one")
    user.settle()
    assert (user.dialog, user.page.title.text()) == (None, "Gang")
    assert {user.desk.character(id).faction for id in ids} == {"Gang"}


def test_another_tab_of_the_rail_starts_at_its_top(user, town):
    home, _ = town
    for number in range(40):
        journal.add_page(user.desk, home.id, JournalPage(title=f"Note {number}"))
    bar = user.window.rail.view.verticalScrollBar()
    bar.setValue(bar.maximum())
    user.click("Journal")
    assert bar.value() == 0 < bar.maximum()


def test_the_first_sheet_is_built_in_parts_and_ends_as_a_later_one(user, town):
    _, ids = town
    user.session.go(Route("characters", ids[0]))
    begun = user.text(user.page)
    user.settle()
    whole = user.text(user.page)
    assert len(begun) < len(whole)
    user.session.look_again()
    user.settle()
    assert user.text(user.page) == whole


def test_a_first_sheet_can_be_trashed_while_it_is_being_built(user, town):
    _, ids = town
    user.session.go(Route("characters", ids[0]))
    user.session.go(Route("roster"))
    trash.throw_away(user.desk, "characters", ids[:1])
    user.settle()
    user.session.go(Route("characters", ids[1]))
    user.settle()
    assert "Add a relation" in user.text(user.page)


def test_a_long_cast_is_listed_again_after_a_pause(user, town, monkeypatch):
    monkeypatch.setattr("frontier_desk.ui.campaign.rail._LISTED_AT_ONCE", 10)
    new_character(user.session, user.session.campaign)
    user.settle()
    rail = user.window.rail
    assert rail.model.items[rail.view.currentIndex().row()].id == user.session.route.id


def test_pages_that_were_made_ahead_of_any_campaign_work(user):
    finish(user.application.preloading())
    user.begin("nwod-1875")
    assert "Add a relation" in user.text(user.page)
    new_page(user.session, "note")
    user.settle()
    assert user.page.writer.isVisible()


def test_the_window_has_the_keyboard_again_after_a_job_that_was_never_seen(user, monkeypatch):
    monkeypatch.setattr("frontier_desk.ui.dialogs.dialog._UNSEEN_MS", 60_000)

    def losing_the_focus():
        """As on X11, when the dialog that asked for the job closes."""
        monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
        yield None

    activated = []
    monkeypatch.setattr(user.window, "activateWindow", lambda: activated.append(True))
    with_progress(user.window, "Work", losing_the_focus(), ignore)
    user.settle()
    assert activated
