import pytest

from frontier_desk.games.deadlands.fight.tactics import weapon_in_hand
from frontier_desk.games.deadlands.rules.weapons import guard
from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.helpers import fighter, standoff
from tests.playing import faces, given, inputs_for, roll


def maimed(*arms):
    return given(fighter("Jo"), "winchester-73").changed(wounds=dict.fromkeys(arms, 5))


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
    assert roll(maimed(*arms), "attack", faces(to_hit=1), anyway=True, **inputs).word == "bust"


def test_a_one_armed_hero_cannot_hold_a_rifle():
    with pytest.raises(Refusal, match="too few good arms"):
        roll(given(maimed(), "one-armed-bandit"), "attack", weapon="winchester-73")


@pytest.mark.parametrize(("left_handed", "off_hand"), [(False, True), (True, False)])
def test_a_maimed_gun_arm_means_the_off_hand(left_handed, off_hand):
    _, values = inputs_for(maimed("right-arm").changed(left_handed=left_handed), "attack")
    assert values.flag("off-hand") is off_hand


def test_a_fighter_falls_back_on_what_can_still_be_held():
    assert weapon_in_hand(standoff(maimed("left-arm")), "Jo").id == "colt-army"
    armless = standoff(maimed("left-arm", "right-arm"))
    assert weapon_in_hand(armless, "Jo").id == "fists"


def test_a_blade_that_cannot_be_held_is_no_defense():
    assert guard(given(maimed(), "saber")) > 0
    assert guard(given(maimed("left-arm", "right-arm"), "saber")) == 0
