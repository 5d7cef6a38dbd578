"""The GM's controls for who may see what."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import journal, rule_changes, samples
from frontier_desk.desk.campaign.visibility import visibility_of
from frontier_desk.ui.campaign.rail_items import line_of

EYES = ("Known to players", "Hidden", "Secret")


def chosen_eye(user):
    buttons = user.page.findChildren(QPushButton)
    (name,) = (each.text() for each in buttons if each.isChecked() and each.text() in EYES)
    return name


def in_the_rail(user, title):
    items = [item for item in user.window.rail.model.items if not isinstance(item, str)]
    lines = [line_of(user.session, item) for item in items]
    return next(line.visibility for line in lines if line.title == title)


@pytest.mark.sample("nwod-1875")
def test_a_new_npc_is_hidden_until_one_click_says_otherwise(user):
    user.menu("New NPC", start=user.window.menus.new["cast"])
    user.fill("Name", "Orla")
    assert (chosen_eye(user), in_the_rail(user, "Orla")) == ("Hidden", "hidden")
    user.click("Known to players", within=user.page.header)
    assert (chosen_eye(user), in_the_rail(user, "Orla")) == ("Known to players", "known")
    user.click("Secret", within=user.page.header)
    user.click("Secret", within=user.page.header)
    assert (chosen_eye(user), in_the_rail(user, "Orla")) == ("Secret", "secret")
    assert "Orla\nSecret" in user.text(user.window.rail)
    user.menu("Edit", "Undo")
    assert chosen_eye(user) == "Known to players"


@pytest.mark.sample("nwod-1875")
def test_a_page_is_made_known_in_its_header_and_secret_from_the_rail(user):
    user.menu("Campaign", "New journal page")
    user.fill("Title", "Tonight")
    assert chosen_eye(user) == "Hidden"
    user.click("Known to players", within=user.page)
    assert in_the_rail(user, "Tonight") == "known"
    user.window.rail.view.customContextMenuRequested.emit(QPoint(20, 20))
    user.pick("Make secret")
    assert (chosen_eye(user), in_the_rail(user, "Tonight")) == ("Secret", "secret")


@pytest.mark.sample("nwod-1875")
def test_the_roster_hides_a_selection_in_one_step(user):
    user.press("Ctrl+L")
    model = user.page.model

    def shown():
        return {model.index(row, 0).data(): model.index(row, 1).data() for row in range(7)}

    before = shown()
    user.page.view.selectAll()
    user.menu("Character", "Hide from players")
    assert (shown()["Silas Vane"], shown()["Mack Calloway"]) == ("Hidden", "Known")
    assert not model.index(0, 1).data(Qt.ItemDataRole.DecorationRole).isNull()
    user.menu("Character", "Make secret")
    assert set(shown().values()) == {"Secret"}
    user.menu("Edit", "Undo")
    user.menu("Edit", "Undo")
    assert shown() == before


@pytest.mark.sample("nwod-1875", at="Silas")
def test_a_cover_name_shows_in_the_header_once_there_is_one(user):
    assert "Known to players as" not in user.text(user.page.header)
    user.fill("Cover name", "Mr Grey")
    assert "Known to players as Mr Grey" in user.text(user.page.header)
    assert user.scene.character.public_name == "Mr Grey"


@pytest.mark.sample("nwod-1875", at="Mack")
def test_a_relation_is_made_secret_and_revealed(user):

    def is_secret():
        relations = journal.relations(user.desk, user.session.campaign_id)
        return next(each.secret for each in relations if each.word == "hunts")

    user.click("Change", within=user.page)
    user.pick("Make secret")
    assert is_secret()
    user.click("Change", within=user.page)
    user.pick("Reveal")
    assert not is_secret()


@pytest.mark.parametrize(
    ("kind", "starts_secret"), [("Roll table", True), ("Archetype", True), ("Merit", False)]
)
@pytest.mark.sample("nwod-1875")
def test_a_campaigns_own_rule_can_be_secret(user, kind, starts_secret):
    user.window.rail.show_tab("rules")
    user.menu(kind, start=user.window.menus.new["rules"])
    user.fill("Name", "Night riders")
    assert (in_the_rail(user, "Night riders") == "secret") == starts_secret
    user.fill("Secret", not starts_secret)
    user.click("Apply")
    own = rule_changes.rules_of(user.desk, user.session.campaign_id).amendments
    (rule,) = (*own.entries.values(), *own.tables.values())
    assert rule.secret != starts_secret
    assert (in_the_rail(user, "Night riders") == "secret") == rule.secret


@pytest.mark.sample("nwod-1875", at="Silas")
def test_copying_a_secret_stat_block_asks_first(user):
    user.click("Secret", within=user.page.header)
    QApplication.clipboard().setText("before")
    user.menu("Character", "Copy the stat block")
    user.click("Cancel")
    assert QApplication.clipboard().text() == "before"
    user.menu("Character", "Copy the stat block")
    user.click("Copy")
    assert QApplication.clipboard().text().startswith("Silas Vane")
    assert "shadow" not in QApplication.clipboard().text()
    assert "holds a secret character" in user.text() + user.window.statusBar().currentMessage()


def test_every_sample_shows_each_visibility_and_a_cover_name(desk):
    for campaign in samples.add_samples(desk, list(GAMES)):
        npcs = [each for each in desk.roster.find(campaign.id) if each.role == "npc"]
        things = [*npcs, *journal.pages(desk, campaign.id)]
        assert {visibility_of(desk, each.id) for each in things} == {"known", "hidden", "secret"}
        assert any(each.cover_name and each.visibility == "known" for each in npcs)


@pytest.mark.sample("nwod-1875")
def test_the_export_dialog_asks_who_it_is_for_and_previews_that(user):
    user.menu("Campaign", "Print the campaign book")
    user.fill("Format", "Markdown")
    previews = {"The players": user.find("Preview").toPlainText()}
    for audience in ("Me, without secrets", "Me, with secrets"):
        user.fill("For", audience)
        previews[audience] = user.find("Preview").toPlainText()
    assert ["Left out as unknown" in text for text in previews.values()] == [True, False, False]
    assert ["no shadow" in text for text in previews.values()] == [False, False, True]
    assert user.save("book.md").decode().split() == previews["Me, with secrets"].split()
