"""The newspaper, from closing the night to the players' window."""

import pytest

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.visibility import setting_visibility
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.session import Route


def paper(user):
    return journal.page(user.desk, user.session.route.id).prop


def headings(user):
    return [piece.heading for piece in paper(user).pieces]


@pytest.mark.sample("nwod-1875")
def test_closing_the_night_opens_a_paper_that_is_edited_and_shown(user):
    user.click("Tonight")
    user.click("Open the night")
    user.click("Close the night")
    user.click("Rumours and advertisements…")
    user.fill("Rumours", "The marshal is paid\nWren Tallow has no shadow")
    assert "what it names: “Wren Tallow has no shadow”" in user.text()
    user.click("Close")
    user.click("Close the night")
    assert "The marshal is paid." in user.find("Preview").accessibleDescription()

    first, second, *others = headings(user)
    user.fill("Text of piece 1", "Typed just before the move.")
    user.click("Move down")
    assert headings(user) == [second, first, *others]
    assert paper(user).pieces[1].text == "Typed just before the move."
    user.click("Remove")
    user.click("Small poster")
    user.fill(f"Name of piece {len(headings(user))}", "Black Bart")
    assert headings(user) == [first, *others, "Wanted"]
    user.fill("Name of the paper", "The Bugle")

    user.click("Show", within=user.page)
    seen = user.text(user.session.presenter.window)
    assert all(words in seen for words in ("The Bugle, No. 8", "Black Bart", "Typed just"))
    assert "Wren" not in seen

    user.menu("Newspaper", start=user.window.menus.new["journal"])
    assert (paper(user).title(), paper(user).pieces) == ("The Bugle, No. 9", ())


@pytest.mark.sample("twtw")
def test_a_night_closed_without_a_paper_can_have_one_later(user):
    user.click("Tonight")
    user.click("Open the night")
    night = journal.night_under_way(user.desk, user.session.campaign_id)
    user.click("Close the night")
    user.fill("Draft the newspaper", False)
    user.click("Close the night")
    assert paper(user) is None
    user.click("Close the night")
    assert not user.find("Draft the newspaper").isChecked()
    user.press("Esc")

    user.session.go(Route("pages", night.id))
    user.settle()
    user.click("Draft the newspaper")
    assert paper(user).title() == "Meridian Crossing Clarion, No. 1"
    issue = user.session.route
    user.click("Go back")
    user.click("Read the newspaper")
    assert user.session.route == issue


def test_text_past_the_limit_is_kept_and_the_form_says_that_it_will_not_print(user):
    user.begin("twtw", "Sample campaign")
    user.menu("Newspaper", start=user.window.menus.new["journal"])
    user.click("Story", within=user.page)
    user.find("Text of piece 1").insertPlainText("dust " * 3010)
    user.type("end", user.find("Text of piece 1"))
    user.session.debouncer.flush()
    user.settle()
    assert "the last 53 of this one are left out" in user.text()
    assert paper(user).pieces[0].text.endswith("end")


@pytest.mark.sample("nwod-1875", at="Dry Gulch Clarion")
def test_what_names_someone_who_is_made_secret_afterwards_is_left_out(user):
    user.fill("Headline", "SILAS VANE’S GUILT")
    user.click("Show", within=user.page)
    assert "Silas Vane" in user.text(user.session.presenter.window)
    silas = next(each for each in user.session.cast() if each.name == "Silas Vane")
    finish(setting_visibility(user.desk, [silas.id], "secret"))
    user.settle()
    assert "is left out: Silas Vane." in user.text(user.page)
    shown = user.text(user.session.presenter.window)
    for words in (shown, user.find("Preview").accessibleDescription()):
        assert "The Sick List" in words
        assert "silas vane" not in words.lower()
    assert "Silas Vane" in paper(user).words()


@pytest.mark.sample("nwod-1875", at="Dry Gulch Clarion")
@pytest.mark.parametrize(
    ("kind", "is_shown"), [("place", False), ("faction", False), ("note", True)]
)
def test_a_secret_place_or_faction_is_left_out_too(user, kind, is_shown):
    user.fill("Headline", "RICHES AT THE LOST DUTCHMAN")
    user.fill("Name of the paper", "Lost Dutchman Nugget")
    user.click("Show", within=user.page)
    page = JournalPage(title="The Lost Dutchman", kind=kind, visibility="secret")
    journal.add_page(user.desk, user.session.campaign_id, page)
    user.settle()
    shown = user.text(user.session.presenter.window)
    assert "The Sick List" in shown
    assert ("dutchman" in shown.lower()) == is_shown
    assert ("is left out: The Lost Dutchman." in user.text(user.page)) != is_shown
