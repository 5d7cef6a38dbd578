import pytest
from PySide6.QtWidgets import QLineEdit, QSlider, QSpinBox

from frontier_desk.desk.campaign import fights
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.ui.session import Route
from tests.keeping import change


def new(user, what):
    user.menu(what, start=user.window.menus.new["cast"])


def new_story_npc(user):
    new(user, "New NPC without numbers")
    user.fill("Name", "Ada Pike")
    user.fill("Concept", "Town doctor")


@pytest.mark.sample("nwod-1875")
def test_an_npc_is_written_without_numbers_and_gains_them_in_one_click(user):
    new_story_npc(user)
    assert not user.all("Strength", QSlider)
    user.fill("Want", "The deed")
    user.fill("Aliases", "Black Meg; Mrs Gray")
    user.click("Add a field of your own")
    user.fill("Name", "Price")
    user.fill("Text", "$40")
    user.press("Return")
    user.fill("Price", "$50")
    user.click("Give numbers")
    ada = user.scene.character
    assert (ada.want, ada.aliases) == ("The deed", ("Black Meg", "Mrs Gray"))
    assert [(field.name, field.text) for field in ada.own_fields] == [("Price", "$50")]
    assert user.scene.rating("medicine") >= 2
    page = user.page
    look = user.find("Look", QLineEdit)
    strength = user.find("Strength", QSlider)
    assert look.mapTo(page, look.pos()).y() < strength.mapTo(page, strength.pos()).y()
    user.click("Price")
    user.fill("Name", "")
    user.press("Return")
    assert user.scene.character.own_fields == ()


@pytest.mark.sample("nwod-1875")
def test_joining_a_fight_offers_numbers(user):
    new_story_npc(user)
    ada = user.session.subject
    user.session.go(Route("fights", fights.create(user.desk, user.session.campaign_id)))
    user.settle()
    user.click("Add from the cast")
    user.choose("Ada Pike")
    user.click("Give numbers")
    assert ada in user.scene.fight.ids
    assert user.desk.scene(ada).held("weapon")


def test_a_legal_character_is_offered_play(user):
    user.begin("nwod-1875")
    assert not user.all("Start playing")
    user.begin("nwod-1875", "Sample campaign")
    user.go("Gus")
    user.click("Create")
    assert "is legal, with nothing left to do" in user.text()
    user.click("Start playing")
    assert user.scene.character.mode == "play"
    assert not user.all("Start playing")


@pytest.mark.sample("nwod-1875", at="Gus")
def test_wounds_and_death_show_in_the_rail_the_roster_and_choosers(user):
    id = user.session.subject
    for wounds, word in ((Wounds(lethal=1), "Hurt"), (Wounds(aggravated=20), "Dead")):
        change(user.desk, id, wounds=wounds)
        user.press("Ctrl+L")
        assert f"\n{word} · " in user.text(user.window.rail)
        assert f"| {word} |" in user.text(user.page)
        user.press("Ctrl+K")
        assert f"\n{word}\n" in user.text()
        user.press("Escape")


@pytest.mark.sample("nwod-1875", at="Gus")
def test_whoever_wounds_have_killed_gets_no_experience(user):
    change(user.desk, user.session.subject, wounds=Wounds(aggravated=20))
    user.menu("Game night", start=user.window.menus.new["journal"])
    user.click("Play it tonight")
    user.click("Close the night")
    assert user.find("Award of Gus", QSpinBox).value() == 0
    assert user.find("Award of Mack", QSpinBox).value() > 0


@pytest.mark.sample("deadlands")
def test_a_creature_is_made_ridden_and_leads_back_to_its_rider(user):
    new(user, "Creatures from the rules…")
    user.fill("Archetype", "Horse")
    user.click("Add to the cast")
    user.fill("Name", "Biscuit")
    assert not user.all("Free edit")
    user.go("Velvet Jo")
    rider = user.session.subject
    user.click("Add a mount")
    user.pick("A creature from the cast")
    user.choose("Biscuit")
    rail = [getattr(item, "name", item) for item in user.window.rail.model.items]
    assert rail[rail.index("Velvet Jo Lacroix") + 1] == "Biscuit"
    user.go("Biscuit")
    user.click("← Ridden by Velvet Jo")
    assert user.session.subject == rider
