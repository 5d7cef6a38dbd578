"""A GM prepares a place, runs a night from it and closes it, with clicks and keys alone."""

from datetime import date

from PySide6.QtWidgets import QFileDialog

from frontier_desk.desk.campaign import journal, rolling
from frontier_desk.ui.widgets.prose_view import ProseView
from tests.journal import click_day, click_in_rail, click_on, has_colour
from tests.pictures import plain_picture

MAP_COLOUR = "#0000ff"
TEXT = """A silver town.

- [ ] Who warned the gang?
Lye sacks behind the jail

| d4 | On the street |
|---|---|
| 1-4 | Nobody but a dog |

The Company fouled the well."""


def prepare(user):
    user.begin("boot-hill")
    user.type("Ike Dunn")
    user.click("Journal", within=user.window.rail)
    user.menu("Place", start=user.window.menus.new["journal"])
    user.type("Red Mesa")
    user.press("Return")
    user.type(TEXT)
    user.press("Ctrl+Shift+X")
    user.click("Write")
    picture = user.folder / "map.png"
    picture.write_bytes(plain_picture(MAP_COLOUR))
    user.monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(picture), ""))
    user.click("Add a map…")
    picture.unlink()
    click_in_rail(user, "Calendar")
    user.page.grid.setFocus()
    user.press("Right")
    user.press("Right")
    user.fill("New event", "The judge arrives")
    user.fill("Deadline", True)
    user.click("Add", within=user.page)
    click_in_rail(user, "Red Mesa")


def play(user):
    """Gives the name of the one who is improvised."""
    user.click("Tonight", within=user.window.side_panel)
    panel = user.window.side_panel.tonight
    user.click("Open the night")
    assert "The judge arrives due in 2 days" in user.text(panel)

    user.click("Show", within=user.page)
    players = user.session.presenter.window
    user.qtbot.waitUntil(lambda: has_colour(players, MAP_COLOUR))
    shown = " ".join(view.toPlainText() for view in players.findChildren(ProseView))
    assert "A silver town." in shown
    assert "Company" not in shown

    click_on(user, "d4")
    assert rolling.log(user.desk, user.session.campaign_id, 1)[0].headline.endswith("a dog")

    place = user.session.route
    user.click("Improvise someone")
    (stranger,) = [each for each in user.session.cast() if each.role == "npc"]
    assert user.session.route == place
    assert stranger.name in user.text(user.page)
    user.click(f"Show {stranger.name}")

    user.fill("Who warned the gang?", True, within=panel)
    user.press("F4")
    user.type("They think the doctor did it.")

    user.click("Time passes…", within=panel)
    user.click("3 days")
    assert "A deadline falls on 3 June" in user.text()
    user.click("Let the time pass")
    assert "The judge arrives 1 day overdue" in user.text(panel)
    return stranger.name


def close(user):
    user.click("Close the night")
    assert "They think the doctor did it." in user.text()
    user.type("A quiet night.\n\n")
    user.fill("Award of Ike Dunn", 4)
    user.fill("Dollars won", "50")
    user.fill("Share of Ike Dunn", "30")
    user.fill("Days that pass", 2)
    user.click("Close the night")


def test_one_evening(user):
    prepare(user)
    stranger = play(user)
    (ike,) = user.session.cast("Ike Dunn")
    dollars = user.desk.character(ike.id).dollars
    close(user)
    assert user.window.width() == 1366
    user.restart()

    panel = user.text(user.window.side_panel)
    for words in ("Night 2", "6 June", "Purse $20", "3 days overdue", "Lye sacks", stranger):
        assert words in panel
    assert "Who warned" not in panel
    assert "doctor" not in panel
    hero = user.desk.character(ike.id)
    assert (hero.ledger[-1].amount, hero.dollars) == (4, dollars + 30)

    click_in_rail(user, "Night 1")
    recap = user.text(user.page)
    for words in ("A quiet night.", f"Met: {stranger}", "Learned of: Red Mesa", "the doctor"):
        assert words in recap
    assert "Played on Sunday 1 March 2026." in recap

    click_in_rail(user, "Red Mesa")
    user.qtbot.waitUntil(lambda: has_colour(user.page, MAP_COLOUR))
    assert stranger in user.text(user.page)
    text = journal.page(user.desk, user.session.route.id).text
    assert "[x] Who warned" in text
    assert "%%The Company fouled the well.%%" in text

    click_in_rail(user, "Calendar")
    year = user.desk.game(user.session.campaign_id).info.year
    click_day(user, date(year, 6, 3))
    assert f"1 June {year} to 4 June {year} · Night 1" in user.text(user.page)
    assert "The judge arrives" in user.text(user.page)
