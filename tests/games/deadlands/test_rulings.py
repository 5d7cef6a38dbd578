"""Maimed arms, circumstances that last, and the Marshal's word."""

import pytest

from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.fight import actions as moves
from frontier_desk.games.deadlands.fight import rulings
from frontier_desk.games.deadlands.rules import weapons
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.posse import after, buttons, hero, press, told
from tests.games.deadlands.standoff import fighter, order, space, standoff
from tests.playing import fight_between, given, inputs_for, roll


def maimed(*arms):
    return given(fighter("Jo"), "winchester-73").changed(wounds=dict.fromkeys(arms, 5))


def afraid(sheet):
    """−2 near snakes."""
    return given(sheet, "minor-phobia", detail="snakes")


NEAR = "minor-phobia-itisnear"


def rule(scene, id, text, **answers):
    menu = [Button(*item) for item in rulings.more(scene, id).act.items]
    return press(scene, menu, text, **answers)[1]


@pytest.mark.parametrize(
    ("arms", "inputs"),
    [
        (["left-arm"], {"weapon": "winchester-73"}),
        (["left-arm"], {"weapon": "colt-army", "manner": "fan"}),
        (["left-arm"], {"weapon": "colt-army", "two_weapons": True}),
        (["left-arm", "right-arm"], {"weapon": "colt-army"}),
    ],
)
def test_a_weapon_needs_its_hands_unless_the_marshal_allows_it(arms, inputs):
    with pytest.raises(Refusal, match="too few good arms"):
        roll(maimed(*arms), "attack", **inputs)
    assert roll(maimed(*arms), "attack", "1", anyway=True, **inputs).word == "bust"


def test_a_one_armed_hero_cannot_hold_a_rifle():
    with pytest.raises(Refusal, match="too few good arms"):
        roll(given(maimed(), "one-armed-bandit"), "attack", weapon="winchester-73")


@pytest.mark.parametrize(("left_handed", "off_hand"), [(False, True), (True, False)])
def test_a_maimed_gun_arm_means_the_off_hand(left_handed, off_hand):
    _, values = inputs_for(maimed("right-arm").changed(left_handed=left_handed), "attack")
    assert values.flag("off-hand") is off_hand


def test_a_fighter_falls_back_on_what_can_still_be_held():
    assert moves.usual_weapon(standoff(maimed("left-arm")).member("Jo")).id == "colt-army"
    armless = standoff(maimed("left-arm", "right-arm")).member("Jo")
    assert moves.usual_weapon(armless).id == "fists"


def test_a_blade_that_cannot_be_held_is_no_defense():
    assert weapons.guard(given(maimed(), "saber")) > 0
    assert weapons.guard(given(maimed("left-arm", "right-arm"), "saber")) == 0


def test_a_circumstance_counts_in_natural_healing():
    sheet = afraid(hero(vigor="1d12")).changed(wounds={"guts": 1})
    assert roll(sheet, "natural-healing", "7").word == "all"
    assert roll(sheet, "natural-healing", "7", **{NEAR: True}).word == "none"


def test_doctoring_takes_the_friendly_doctor_and_his_circumstances():
    doc = afraid(given(fighter("Doc"), "medicine", 1, "general"))
    rival = given(fighter("Hale", "npc"), "medicine", 5, "surgery")
    scene = fight_between([fighter("Jo").changed(wounds={"guts": 1}), doc], [rival])
    assert after(scene, "doctor", "5", fighter="Jo")[1].members["Jo"].wounds == {}
    assert roll(scene, "doctor", "5", fighter="Jo", **{NEAR: True}).word == "none"


def test_a_circumstance_counts_for_action_cards_until_it_is_taken_off():
    scene = rule(standoff(afraid(fighter("Jo"))), "Jo", "Minor Phobia")
    assert len(order(space(scene, "6 1", "AS"))) == 1
    _, scene = press(scene, buttons(scene), "Minor Phobia")
    assert len(order(space(scene, "6 1", "AS KS"))) == 2


def test_a_circumstance_counts_against_stun():
    calm = standoff(afraid(fighter("Jo")))
    blow = {"fighter": "Jo", "damage": "6", "area": "guts"}
    assert "stunned" not in told(roll(calm, "damage", "1 5", **blow))
    assert "stunned" in told(roll(rule(calm, "Jo", "Minor Phobia"), "damage", "1 5", **blow))


def test_a_lasting_circumstance_is_not_counted_twice():
    scene = rule(standoff(afraid(fighter("Jo"))), "Jo", "Minor Phobia")
    fields, _ = procedure_for(scene, "check").fill(scene, {"fighter": "Jo", NEAR: True})
    assert NEAR not in [field.id for field in fields]
    assert told(roll(scene, "check", "7", fighter="Jo", what="vigor")) == "5 against 5: success"


def test_the_marshal_overrules_a_death():
    _, scene = after(standoff(), "damage", fighter="Hale", damage="30", area="head")
    assert scene.members["Hale"].status == "dead"
    hale = rule(scene, "Hale", "Set wounds and Wind", head=3, wind=4).member("Hale")
    assert (hale.character.status, hale.character.wounds) == ("alive", {"head": 3})
    assert derived.wind_left(hale) == 4


def test_the_marshal_overrules_a_death_that_left_no_wound():
    scene = standoff().on_member("Hale", lambda hale: hale.changed(status="dead"))
    assert rule(scene, "Hale", "Not dead after all").members["Hale"].status == "alive"


def test_players_are_not_offered_the_numbers_of_an_npc():
    menu = rulings.more(standoff().but(table_view=True), "Hale").act
    assert "Set wounds and Wind" not in [english(text) for text, _ in menu.items]
