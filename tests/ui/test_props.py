"""Props, as the GM makes them and the players see them."""

from frontier_desk.desk.campaign import journal
from frontier_desk.tabletop.props.mail import Telegram
from frontier_desk.ui.props.opening import new_prop


def seen(user):
    return user.text(user.session.presenter.window)


def test_a_telegram_is_typed_beside_its_preview_and_shown_without_the_notes(user):
    user.begin("nwod-1875", "Sample campaign")
    new_prop(user.session, Telegram)
    user.settle()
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
