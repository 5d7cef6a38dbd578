import pytest
from PySide6.QtWidgets import QAbstractButton

from frontier_desk.desk.campaign import campaigns, fights, party, rolling
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.clock import DAY
from frontier_desk.tabletop.messages import english
from frontier_desk.ui.session import Route
from tests.keeping import change


def at_the_party(user):
    user.window.rail.show_tab("cast")
    user.click("Party")
    return party.heroes(user.desk, user.session.campaign_id)


def card_of(user, hero):
    return user.find(hero.name, within=user.page)


def log(user):
    return rolling.log(user.desk, user.session.campaign_id, 20)[::-1]


@pytest.mark.sample("nwod-1875")
def test_wounds_are_marked_in_place_and_heal_as_time_passes(user):
    first, second, *_ = at_the_party(user)
    user.mark("Health", 1, within=card_of(user, first))
    assert user.desk.character(first.id).wounds == Wounds(bashing=1)
    change(user.desk, second.id, wounds=Wounds(lethal=second.numbers[0]))
    before = user.session.campaign
    user.click("Let time pass from")
    assert f"Without treatment, {second.name} will die." in user.text()
    assert "Wounds: 1 bashing → none" in user.text()
    user.press("Return")
    assert not user.find("Let the time pass", QAbstractButton).isEnabled()
    assert user.session.campaign == before
    user.fill("Nobody treats the dying", True)
    user.click("Let the time pass")
    assert user.session.campaign.date > before.date
    assert user.desk.character(first.id).wounds == Wounds()
    assert "Dead" in user.text(card_of(user, second))
    user.press("Ctrl+Z")
    assert user.session.summary(second.id).injury == "down"


@pytest.mark.sample("twtw")
def test_the_time_can_be_typed_and_the_clock_set(user):
    user.menu("Campaign", "Name and date…")
    user.fill("Time of day", "11:30 pm")
    user.press("Return")
    assert user.session.campaign.minute == DAY - 30
    user.menu("Campaign", "Time passes…")
    user.click("Until dawn")
    assert "6 hours, 30 minutes later" in user.text()
    user.fill("How many", 45)
    user.press("Return")
    assert user.session.campaign.minute == 15


@pytest.mark.sample("nwod-1875")
def test_those_who_are_here_call_out_their_real_dice(user):
    first, absent, *others = at_the_party(user)
    campaigns.change(user.desk, user.session.campaign_id, "Dice", real_dice="players")
    user.fill("Here", False, within=card_of(user, absent))
    user.click("Notice")
    for successes, hero in enumerate([first, *others], 2):
        assert hero.name in user.text(user.page.real_dice)
        assert not log(user)
        user.type(str(successes))
        user.press("Return")
    assert [entry.by for entry in log(user)] == [hero.id for hero in (first, *others)]
    assert "2 successes" in user.text(card_of(user, first))
    balances = [user.desk.character(hero.id).balance for hero in (first, absent)]
    user.click("Award…")
    user.type("3")
    user.press("Return")
    assert user.desk.character(first.id).balance == balances[0] + 3
    assert user.desk.character(absent.id).balance == balances[1]


@pytest.mark.sample("deadlands")
def test_the_night_starts_with_chips_and_dominion(user):
    heroes = at_the_party(user)
    for hero in heroes:
        change(user.desk, hero.id, chips={})
    user.click("Start the night")
    for hero in heroes:
        assert sum(user.desk.character(hero.id).chips.values()) >= 3
    assert sum(user.session.campaign.stock.values()) >= 3
    assert "Dominion test" in [english(entry.title) for entry in log(user)]
    user.press("Ctrl+Z")
    assert not log(user)
    assert not any(user.desk.character(hero.id).chips for hero in heroes)


@pytest.mark.sample("nwod-1875")
def test_a_dying_hero_who_is_ticked_as_stabilised_lives(user):
    hero, *_ = at_the_party(user)
    change(user.desk, hero.id, wounds=Wounds(lethal=hero.numbers[0]))
    user.settle()
    user.fill("Stabilised", True)
    user.click("Time passes…")
    user.click("3 days")
    user.press("Return")
    assert user.session.summary(hero.id).injury == "badly-hurt"


@pytest.mark.sample("boot-hill")
def test_time_passes_from_a_finished_fight(user):
    id = fights.create(user.desk, user.session.campaign_id)
    user.desk.edit(id, "End", lambda scene: scene.but(fight=scene.fight.but(stage="finished")))
    user.session.go(Route("fights", id))
    user.settle()
    user.click("Time passes…")
    user.click("1 hour")
    user.click("Let the time pass")
    assert user.session.campaign.minute == 13 * 60


@pytest.mark.sample("deadlands")
def test_a_pool_rolls_for_one_hero_and_chips_are_typed_on_the_card(user):
    hero, *_ = at_the_party(user)
    user.fill("Red chips", 2, within=card_of(user, hero))
    user.press("Tab")
    assert user.desk.character(hero.id).chips["red"] == 2
    user.click("Search ", within=card_of(user, hero))
    user.click("Roll", within=user.roller)
    assert [(entry.by, english(entry.title)) for entry in log(user)] == [(hero.id, "Search")]


@pytest.mark.sample("deadlands")
def test_bleeding_is_stopped_from_the_card(user):
    hero, *_ = at_the_party(user)
    change(user.desk, hero.id, wounds={"guts": 3})
    user.click("Time passes…")
    assert f"Without treatment, {hero.name} will die." in user.text()
    user.click("Cancel")
    user.click("Stop the bleeding")
    user.click("Time passes…")
    user.press("Return")
    assert user.dialog is None
    assert user.session.summary(hero.id).injury == "badly-hurt"
