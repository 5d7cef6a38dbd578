"""Props, as the GM makes them and the players see them."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLineEdit

from frontier_desk.desk.campaign import journal
from frontier_desk.tabletop.props.mail import Telegram
from frontier_desk.ui.props.opening import new_prop
from tests.pictures import plain_picture


def seen(user):
    return user.text(user.session.presenter.window)


@pytest.mark.sample("nwod-1875")
def test_a_telegram_is_typed_beside_its_preview_and_shown_without_the_notes(user):
    new_prop(user.session, Telegram)
    first = user.session.route.id
    new_prop(user.session, Telegram)
    user.settle()
    assert user.window.focusWidget() is user.find("From", QLineEdit)
    user.fill("Title", "The forgery")
    user.fill("To", "Mack")
    user.fill("Message", "Come at once. %%It is a trap.%%")
    user.fill("Your notes", "Vane sent it.")
    assert "Come at once." in user.find("Preview").accessibleDescription()
    user.click("Show")
    assert "To Mack" in seen(user)
    assert user.session.presenter.slide.name() == "Telegram to Mack"
    assert not {"trap.%%", "Vane", "forgery"} & set(seen(user).split())
    assert journal.page(user.desk, user.session.route.id).text == "Vane sent it."
    assert journal.page(user.desk, first).prop == Telegram.started("14 June 1875")


@pytest.mark.sample("nwod-1875", at="Hattie")
def test_a_poster_goes_from_a_sheet_to_the_players_a_picture_and_back(user, tmp_path):
    hattie = user.session.route
    user.click("Wanted poster")
    user.fill("Wanted for", "arson")
    user.fill("Reward", "1500")
    photograph = tmp_path / "hattie.png"
    photograph.write_bytes(plain_picture())
    user.drop(photograph)
    assert journal.page(user.desk, user.session.route.id).prop.portrait
    user.click("Show")
    assert "The woman with the lasso\nFor arson" in seen(user)
    assert "Hattie" not in seen(user)
    view = user.session.presenter.window.view
    for screenfuls, passed in [(0.2, 0), (0.2, 0.2), (-0.2, 0), (-0.2, None)]:
        view.scroll_by(screenfuls)
        assert view.passed == passed
    path = user.will_save("poster.png")
    user.click("Save as a picture…")
    picture = QImage(str(path))
    assert 1400 < picture.width() < picture.height()
    user.session.go(hattie)
    user.settle()
    user.click("Bounty $1,500")
    user.click("Lift the bounty")
    assert user.desk.character(hattie.id).bounty == 0
