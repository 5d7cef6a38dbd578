import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import RULES, dice, duel, fighter, next_round, spent, started
from tests.playing import button, called, next_step, space, space_and_call


def grapple(scene, move, successes, fighter="Ann", target="Bo"):
    inputs = {"fighter": fighter, "target": target, "move": move}
    return called(scene, "grapple", {"successes": successes}, **inputs)


@pytest.fixture
def held():
    return grapple(duel(), "seize", 1)


def test_a_hold_is_against_defense_and_all_after_it_against_strength(held):
    assert dice(duel(), "grapple", fighter="Ann", target="Bo") == 5 - 2
    assert dice(held, "grapple", fighter="Ann", move="escape") == 5 - 3
    both = grapple(held, "seize", 1, fighter="Cy")
    assert dice(both, "grapple", fighter="Bo", move="escape") == 5 - 3 - 1


def test_a_pistol_is_fired_in_a_hold_only_through_the_grapple(held):
    with pytest.raises(Refusal, match="In a grapple"):
        dice(held, fighter="Bo")
    assert next_step(held) == "Do damage: Ann"
    scene = space_and_call(held, successes=2)
    assert scene.members["Ann"].wounds == Wounds(lethal=2)
    assert scene.member("Bo").get("pistol").pick.fields["fired"] == 1


def test_the_immobilised_have_no_defense_and_must_beat_the_holder(held):
    scene = grapple(next_round(held), "pin", 2)
    assert dice(scene, fighter="Cy", target="Bo") == 5
    assert next_step(next_round(space_and_call(scene, successes=2))) == "Do damage: Bo"
    assert next_step(next_round(space_and_call(scene, successes=3))) == "Attack Bo"


def test_the_disarmed_fight_with_their_fists(held):
    scene = grapple(grapple(next_round(held), "disarm", 1), "escape", 1)
    assert RULES.next_action(scene).weapon == "fists"


def apart(yards, *entries):
    scene = started([fighter("Ann", *entries)], [fighter("Bo", "pistol")])
    return scene.but(fight=scene.fight.with_distance(yards))


def test_a_blade_runs_and_then_charges_for_its_defense():
    scene = apart(40, "sword")
    assert next_step(scene) == "Run at Bo"
    scene = space(scene)
    assert (scene.fight.fighter("Ann").distance, dice(scene, fighter="Bo")) == (40 - 22, 9)
    scene = next_round(scene)
    assert next_step(scene) == "Charge Bo"
    scene = space_and_call(scene, successes=1)
    assert spent(scene, "Ann") == {"instant", "move", "defense"}
    assert dice(next_round(scene), fighter="Bo") == 9 - 2


def test_there_is_no_charge_once_defense_is_used():
    scene = called(apart(15, "pistol"), "fight-attack", {"hit": 0}, fighter="Bo", point_blank=True)
    assert button(apart(15, "pistol"), "Charge Bo").enabled
    assert not button(scene, "Charge Bo").enabled


def test_the_distance_gives_the_range():
    assert [dice(apart(yards, "pistol")) for yards in (20, 21, 80, 81)] == [9, 7, 5, 0]
    with pytest.raises(Refusal, match="out of range"):
        dice(apart(161, "pistol"))


def test_a_foe_is_a_shield_only_while_held():
    scene = started([fighter("Ann")], [fighter("Bo"), fighter("Cy", "pistol")])
    scene = grapple(grapple(scene, "seize", 1), "shield", 1)
    assert dice(scene, fighter="Cy", target="Ann") == 9 - 3
    free = grapple(scene, "escape", 1, fighter="Bo", target="Ann")
    assert dice(free, fighter="Cy", target="Ann") == 9
