import pytest
from pytest import approx

from frontier_desk.tabletop.messages import Refusal
from tests.games.lotow.outfits import BLANK
from tests.playing import faces, given, inputs_for, odds, rated, roll, told, with_option


def shoot(weapon, dice, shooter=BLANK, procedure="shoot", **inputs):
    """An ordinary cowboy hits on 5+."""
    return roll(shooter, procedure, faces(**dice), weapon=weapon, **inputs)


def test_autofire_jams_when_ones_outnumber_sixes_and_its_hits_count():
    burst = [6, 1, 1, 3, 4, 5]
    jammed = roll(BLANK, "autofire", faces(burst=burst), dice=6)
    assert (jammed.word, jammed.values) == ("jam", {"hits": 1})
    assert roll(BLANK, "autofire", faces(burst=[6, 1]), dice=2).word == "clear"
    shot = shoot("smg", {"burst": burst, "wound": 4})
    assert (shot.word, shot.values["jammed"]) == ("down", True)


def test_a_shot_goes_through_cover_to_the_wound():
    assert shoot("sixgun", {"hit": 4}).word == "miss"
    assert shoot("sixgun", {"hit": 5, "wall": 3}, cover="wall").word == "miss"
    assert shoot("sixgun", {"hit": 5, "wall": 4, "wound": 3}, cover="wall").word == "unharmed"
    assert shoot("sixgun", {"hit": 5, "wound": 4}, wounds=2).word == "wounded"
    chances = odds(BLANK, "shoot", weapon="sixgun", cover="wall").outcomes
    assert (chances["down"], chances["jam"]) == approx((1 / 12, 1 / 36))


def test_each_further_pistol_shot_is_harder_and_a_jam_ends_them():
    def three_shots(**dice):
        return shoot("auto-pistol", dice, rated(BLANK, shootin=4), shots=3)

    assert three_shots(hit=[4, 4, 5], wound=1).values["hits"] == 1
    assert three_shots(hit=[4, 5, 6], wound=[1, 1, 1]).values["hits"] == 3
    assert three_shots(hit=[2, 1], jam_check=1).word == "jam"


def test_only_a_single_action_is_fanned():
    _, inputs = inputs_for(BLANK, "shoot", weapon="revolver")
    assert not {"mode", "shots"} & set(inputs.given)
    fanned = shoot("sixgun", {"fan": [6, 6, 5, 4, 1, 1], "wound": [1, 1]}, mode="fan")
    assert fanned.values["hits"] == 2


def test_shotguns():
    close = shoot("shotgun", {"hit": 5, "wall": 3, "wound": 2}, close=True, cover="wall")
    assert "The target is knocked down." in told(close)
    assert shoot("shotgun", {"hit": 5, "wound": 3, "again": 4}, mode="both").word == "down"
    assert shoot("sawn-off-shotgun", {"spread": 4, "wound": 4}, cover="solid").word == "down"


def test_shooting_skills():
    rifleman = given(BLANK, "rifleman")
    assert shoot("rifle", {"hit": 2, "again": 5, "wound": 4}, rifleman).word == "down"
    assert shoot("sixgun", {"hit": 5, "wound": 3}, given(BLANK, "deadeye-shot")).word == "down"
    two = shoot("sixgun", {"hit": [5, 5], "wound": [1, 1]}, given(BLANK, "pistolier"), shots=2)
    assert two.values["hits"] == 2
    assert shoot("sixgun", {"hit": 5, "wound": 4, "dodge": 6}, dodge=True).word == "unharmed"


def test_a_trick_shooter_ignores_cover_with_the_chosen_gun():
    tricky = given(BLANK, "trick-shooter", detail="Sixgun")
    assert shoot("sixgun", {"hit": 5, "wound": 4}, tricky, cover="solid").word == "down"
    assert shoot("rifle", {"hit": 5, "rock": 4}, tricky, cover="solid").word == "miss"


def test_a_critical_hit_is_rolled_once_its_damage_is_entered():
    keen = with_option(BLANK, "critical-wounds", 1)
    assert shoot("sixgun", {"hit": 5, "wound": 6, "critical": 6}, keen).values["wounds"] == 2
    assert shoot("sixgun", {"hit": 5, "wound": 6}).values["wounds"] == 1


def test_machine_guns():
    burst = shoot("hmg", {"hits": 5, "wound": [1, 1, 1, 1, 3]}, procedure="machine-gun")
    assert burst.values["hits"] == 5
    with pytest.raises(Refusal, match="d4"):
        shoot("lmg", {"hits": 5, "wound": [1, 1, 1, 1]}, procedure="machine-gun")
    dice = {"hit": [6, 5, 5, 5], "wound": 4}
    assert shoot("bar", dice, procedure="machine-gun", mode="walking").values["hits"] == 1


def test_spare_hits_can_go_to_other_figures():
    (more,) = shoot("hmg", {"hits": 5, "wound": 3}, procedure="machine-gun", share=1).then
    assert (more.act.procedure, more.act.inputs["count"]) == ("hits", 4)
    assert shoot("hmg", {"wound": [3, 3, 3, 3]}, procedure="hits", count=4).values["wounds"] == 4


def test_a_cannon_hits_each_model_once_and_a_miss_is_gone():
    hit = roll(BLANK, "cannon", faces(hit=4, wound=3), shootin=4)
    assert (hit.word, hit.values["hits"], len(hit.then)) == ("down", 1, 1)
    assert not roll(BLANK, "cannon", faces(hit=3), shootin=4).then
    assert roll(BLANK, "cannon", faces(hit=1, jam_check=1)).word == "jam"


def test_a_grenade_gives_a_die_of_hits():
    dice = {"hit": 5, "hits": 3, "wound": [4, 3, 3]}
    assert shoot("grenade", dice, procedure="grenade", wounds=2).word == "wounded"


def test_mortar_scatter():
    chances = odds(BLANK, "mortar").outcomes
    assert chances == approx({"misfire": 6 / 36, "on-target": 10 / 36, "drifts": 20 / 36})
    assert roll(BLANK, "mortar", faces(artillery=6, scatter=6)).word == "misfire"
    drift = roll(BLANK, "mortar", faces(artillery=3, scatter=1, clock=9))
    assert drift.values == {"inches": 6, "hour": 9}


def test_who_may_shoot_at_armour():
    with pytest.raises(Refusal, match="cannot harm armour"):
        shoot("smg", {}, target="tank")
    assert shoot("elephant-gun", {"hit": 5, "penetration": 6}, target="tank").word == "down"
    crew = shoot("rifle", {"hit": 5, "in_the_way": 4, "wound": 4}, target="car")
    assert "Small arms hit the crew." in told(crew)
