"""The first page, empty tabs, the banner, the roller's first roll and wide windows."""

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QFileDialog

from frontier_desk.desk.campaign import campaigns, fights
from frontier_desk.ui.icons import icon
from frontier_desk.ui.look import DARK, LIGHT, LOOK
from frontier_desk.ui.session import WELCOME, Route
from frontier_desk.ui.welcome.cards import CampaignTile


def open_new_campaign(user, game_id="nwod-1875", name="Broken Wheel"):
    blank = campaigns.blank_campaign(user.desk, game_id, name)
    campaigns.create(user.desk, blank)
    user.session.open_campaign(blank.id)
    user.settle()


def corner(user, widget):
    return widget.mapTo(user.window, QPoint())


def test_the_first_page_lists_the_campaigns_that_were_open_last(user):
    assert "Recent campaigns" not in user.text()
    for name in ("Bisbee", "Cimarron", "Abilene"):
        open_new_campaign(user, name=name)
    user.menu("Campaign", "Open", "Bisbee")
    user.session.go(WELCOME)
    user.restart()
    tiles = user.all("", CampaignTile)
    assert [tile.accessibleName() for tile in tiles] == ["Bisbee", "Abilene", "Cimarron"]
    user.click("Cimarron")
    assert user.session.campaign.name == "Cimarron"
    assert user.window.rail.isVisible()


def test_a_gm_starts_from_the_first_page(user, tmp_path, monkeypatch):
    notes = tmp_path / "Yuma"
    notes.mkdir()
    (notes / "The ferry.md").write_text("It sank.")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(notes))
    user.click("Move in from notes")
    assert "Yuma" in user.text(user.dialog)
    user.dialog.reject()
    user.click("Start a campaign")
    user.fill("Name", "Yuma")
    user.click("Create")
    assert "An empty town" in user.text(user.page)


def test_each_empty_tab_of_the_rail_leads_to_its_first_thing(user):
    open_new_campaign(user)
    rail = user.window.rail
    for tab, action, page in [
        ("Fights", "Prepare a fight", "fights"),
        ("Journal", "Write a first page", "pages"),
        ("Cast", "Make a character", "characters"),
    ]:
        user.click(tab, within=rail)
        user.click(action, within=rail)
        assert user.session.route.page == page
        assert action not in user.text(rail)
    user.fill("Search", "nobody of this name", within=rail)
    assert rail.model.items == ["Nothing matches that."]
    assert "Make a character" not in user.text(rail)
    user.click("Rules", within=rail)
    user.fill("Show", "Changed by you", within=rail)
    assert "Played by the book" in user.text(rail)


def test_each_empty_page_leads_to_its_first_thing(user):
    open_new_campaign(user)
    for page, action, typed in [
        ("relations", "Add someone", "Ada\n"),
        ("party", "Make the first hero", "Mack\n"),
        ("calendar", "Write the first event", "A hanging\n"),
        ("threads", "Add a thread", "Who rang the bell?\n"),
    ]:
        user.session.go(Route(page))
        user.settle()
        user.click(action, within=user.page)
        user.type(typed)
        user.session.go(Route(page))
        user.settle()
        assert action not in user.text(user.page)
    assert "Who rang the bell?" in user.text(user.page)


@pytest.mark.parametrize(
    ("game_id", "roll"),
    [
        ("nwod-1875", "pool"),
        ("deadlands", "trait"),
        ("lotow", "pluck"),
        ("twtw", "check"),
        ("boot-hill", "shot"),
    ],
)
def test_without_a_sheet_the_roller_opens_on_the_games_own_dice(user, game_id, roll):
    open_new_campaign(user, game_id)
    user.session.go(Route("threads"))
    user.settle()
    assert user.roller.procedure.id == roll
    user.click("Roll", within=user.roller)
    assert len(user.window.side.log.cards) == 1


def test_the_to_do_list_of_a_new_character_leaves_the_pool_in_view(user):
    user.begin("nwod-1875")
    side = user.window.side
    chore = user.find("Mental Attributes", within=side)
    assert corner(user, user.roller.foot).y() < corner(user, chore).y() < user.window.status.y()
    assert not user.roller.chart.geometry().intersects(user.roller.foot.geometry())


def test_good_news_and_a_refusal_look_different(user):
    user.begin("nwod-1875")
    user.menu("Character", "Copy the stat block")
    assert user.window.banner.news == "done"
    user.menu("Character", "Copy to another campaign")
    assert user.window.banner.news == "trouble"


def test_a_wide_window_gets_a_second_column(user):
    user.begin("nwod-1875")
    notes = user.find("In the campaign", within=user.page)
    dots = user.find("Composure", within=user.page)
    assert corner(user, notes).y() > user.window.height()
    user.window.resize(1920, 1050)
    user.settle()
    assert corner(user, notes).y() < user.window.height() // 2
    assert corner(user, notes).x() > corner(user, dots).x() + dots.width()


def test_a_narrow_fight_keeps_its_buttons_beside_its_name(user):
    open_new_campaign(user)
    user.session.go(Route("fights", fights.create(user.desk, user.session.campaign_id)))
    user.window.resize(1080, 600)
    user.settle()
    end = user.find("End the fight", within=user.page)
    assert (end.text(), end.toolTip()) == ("", "End the fight")
    assert corner(user, end).y() < corner(user, user.page.title).y() + user.page.title.height()


def test_an_icon_follows_the_theme_and_the_screen(qapp, monkeypatch):
    square = icon("square")
    for colours in (LIGHT, DARK):
        monkeypatch.setattr(LOOK, "colours", colours)
        image = square.pixmap(QSize(24, 24), 2.0).toImage()
        assert image.size() == QSize(48, 48)
        assert image.pixelColor(6, 24).name() == colours.ink


def test_a_banner_of_one_word_has_room_for_its_button(user):
    user.begin("twtw")
    user.session.say("Done.")
    user.settle()
    close = user.find("Close", within=user.window.banner)
    assert user.window.banner.rect().contains(close.geometry())
    assert close.height() >= close.sizeHint().height()
