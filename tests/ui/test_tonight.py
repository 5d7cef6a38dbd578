import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QSpinBox

from frontier_desk.desk.campaign import calendar, journal
from frontier_desk.desk.nights import closing, tonight
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.ui.session import Route
from tests.keeping import documents_in


def begin(user):
    user.click("Tonight", within=user.window.side_panel)
    return user.window.side_panel.tonight


def night(user):
    user.session.debouncer.flush()
    return tonight.current(user.desk, user.session.campaign_id)


@pytest.mark.sample("nwod-1875", at="Gus")
def test_one_key_reaches_the_notes_and_leads_back(user):
    user.press("F8")
    user.press("Ctrl+L")
    user.page.search.setFocus()
    for line, way_back in [("Rain", "Esc"), ("Hail", "F4")]:
        user.press("F4")
        user.type(line)
        user.press(way_back)
        assert user.window.focusWidget() is user.page.search
    assert night(user).night.notes == "Rain\nHail"
    assert user.session.route == Route("roster")


@pytest.mark.sample("nwod-1875", at="Gus")
def test_a_roll_brings_the_roller_to_the_front(user):
    panel = begin(user)
    assert not user.roller.isVisible()
    user.click("Firearms", within=user.page)
    assert user.roller.isVisible()
    assert not panel.isVisible()


@pytest.mark.sample("nwod-1875")
def test_someone_pinned_is_shown_and_unpinned(user):
    panel = begin(user)
    user.click("Pin…", within=panel)
    user.choose("Wren")
    user.click("Show Wren Tallow")
    (wren,) = user.session.cast("Wren Tallow")
    assert wren.visibility == "known"
    assert user.session.presenter.showing_in(user.session.campaign_id).id == wren.id
    user.click("Unpin Wren Tallow")
    assert "Wren" not in user.text(panel)


@pytest.mark.sample("nwod-1875", at="Gus")
def test_threads_and_deadlines_are_ticked_where_they_are_listed(user):
    panel = begin(user)
    home = user.session.campaign_id
    page = JournalPage(title="Jail", text="- [x] Done\n- [ ] Ask [[Gus Pruitt]] *why*")
    journal.add_page(user.desk, home, page)
    due = calendar.add_event(user.desk, home, "The loan", user.session.campaign.date, deadline=True)
    user.settle()
    assert "The loan due today" in user.text(panel)
    user.fill("The loan", True, within=panel)
    assert journal.page(user.desk, due).closed
    user.fill("Ask Gus Pruitt why", True, within=panel)
    assert "[ ]" not in journal.page(user.desk, page.id).text
    user.press("Ctrl+Z")
    assert not user.find("Ask Gus Pruitt why", QCheckBox, panel).isChecked()

    user.menu("Campaign", "Open threads")
    user.page.view.selectRow(
        [thread.page.id for thread in user.page.view.model().items].index(page.id)
    )
    user.press("Space")
    assert "Ask Gus Pruitt why · Jail · ticked" in user.text(user.page)
    user.press("Return")
    assert user.session.route == Route("pages", page.id)


@pytest.mark.sample("deadlands")
def test_money_is_shared_evenly_until_a_share_is_typed(user):
    panel = begin(user)
    desk = user.desk
    home = user.session.campaign_id
    user.click("Purse", within=panel)
    user.fill("Dollars put in", "10.50")
    user.click("OK")
    in_purse = user.session.campaign.purse
    first, *others = closing.heroes(desk, home)
    cents = desk.game(home).cents
    held = {hero.id: cents(desk.scene(hero.id)) for hero in (first, *others)}
    user.click("Open the night")
    user.click("Close the night")
    user.fill("Dollars won", 20 * len(held))
    for typed, complaint in [("lots", "takes dollars and cents"), ("9000", "short")]:
        user.fill(f"Share of {first.name}", typed)
        user.click("Close the night")
        assert complaint in user.text(user.dialog.error_line.parentWidget())
    user.fill(f"Share of {first.name}", "5")
    user.click("Close the night")
    assert not user.dialog
    gained = [cents(desk.scene(id)) - before for id, before in held.items()]
    assert gained == [500] + [2000] * len(others)
    assert user.session.campaign.purse == in_purse + 1500


@pytest.mark.sample("nwod-1875")
def test_the_days_after_a_night_kill_nobody_unasked(user):
    begin(user)
    (gus,) = user.session.cast("Gus Pruitt stage guard")
    user.desk.edit(gus.id, "Shot", lambda sheet: derived.hurt(sheet, "lethal", 9))
    user.click("Open the night")
    user.click("Close the night")
    user.fill("Days that pass", 2)
    user.click("Close the night")
    assert "Gus Pruitt dies, untreated." in user.text()
    assert user.session.summary(gus.id).status == "alive"
    user.fill("Nobody treats the dying", True)
    user.click("Close the night")
    assert user.session.summary(gus.id).status == "dead"


@pytest.mark.sample("nwod-1875", at="Gus")
def test_table_view_has_nothing_of_tonight(user):
    begin(user)
    user.press("F4")
    user.type("The doctor did it")
    user.press("F9")
    before = documents_in(user.desk)
    user.press("F4")
    user.press("Shift+F4")
    assert "doctor did it" not in user.text()
    assert documents_in(user.desk) == before


@pytest.mark.sample("nwod-1875")
def test_a_recap_that_was_being_written_outlasts_cancel(user):
    begin(user)
    user.click("Open the night")
    user.click("Close the night")
    user.type("They rode north.")
    user.press("Esc")
    user.press("F4")
    user.type("Rain")
    user.click("Close the night")
    assert "They rode north." in user.text()
    assert "Rain" in user.text()


@pytest.mark.sample("lotow")
def test_a_skirmish_goes_to_the_side_that_was_named_and_gives_its_experience_once(user):
    begin(user)
    user.click("Open the night")
    user.go("The gate of San")
    user.press("Space")
    user.click("End the fight")
    user.click("Run the after-game")
    user.fill("Winner", "Kessler’s company")
    user.click("OK")
    user.click("Tonight", within=user.window.side_panel)
    user.click("Close the night")
    assert "The opposition won." in user.find("Recap", QPlainTextEdit).toPlainText()
    assert user.find("XP for everyone", QSpinBox).value() == 0


@pytest.mark.sample("nwod-1875")
def test_the_notes_and_the_recap_are_styled_like_a_page(user):
    def bold_words(editor):
        line = editor.document().find("noon").block()
        styles = line.layout().formats()
        bold = [each for each in styles if each.format.fontWeight() == QFont.Weight.Bold]
        return "".join(line.text()[each.start :][: each.length] for each in bold).strip("*")

    panel = begin(user)
    user.click("Open the night")
    user.fill("Tonight’s notes", "At **high noon** he came")
    assert bold_words(panel.notes) == "high noon"
    user.click("Close the night")
    assert bold_words(user.find("Recap", QPlainTextEdit)) == "high noon"
