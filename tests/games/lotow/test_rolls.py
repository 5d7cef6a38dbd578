from collections import Counter
from itertools import product
from random import Random

import pytest
from pytest import approx

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules.throws import Best, Burst, Pool, Reach
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.outfits import BLANK, figure
from tests.playing import given, odds, rated, roll, with_option


@pytest.mark.parametrize(
    ("throw", "dice"),
    [
        (Reach(4), 1),
        (Reach(7, 2), 2),
        (Pool(3, 4, watch_sixes=True), 3),
        (Pool(2, 7), 2),
        (Burst(4), 4),
        (Best(3), 3),
        (Best(2, ones_again=True), 4),
    ],
)
def test_a_throws_chances_match_counting_its_faces(throw, dice):
    readings = Counter(
        throw.roll(TypedSource(" ".join(faces), None, RandomSource(Random(0)))).reading
        for faces in product("123456", repeat=dice)
    )
    assert throw.chances() == approx({key: count / 6**dice for key, count in readings.items()})


def test_archaeology_must_beat_its_target():
    equal = roll(BLANK, "archaeology", "3 4", skill=2, tn=9)
    assert (equal.word, equal.values) == ("failure", {"total": 9})
    assert roll(rated(BLANK, archaeology=3), "archaeology", "3 4", tn=9).word == "success"


def test_fame_makes_up_a_near_miss():
    sheriff = figure("Etta", "sheriff")
    (offer,) = roll(sheriff, "archaeology", "4 5", tn=9).then
    assert offer.act.change(sheriff).character.fame_spent == 1
    assert not roll(sheriff, "archaeology", "4 4", tn=9).then


def test_autofire_jams_when_ones_outnumber_sixes_and_its_hits_count():
    jammed = roll(BLANK, "autofire", "6 1 1 3 4 5", dice=6)
    assert (jammed.word, jammed.values) == ("jam", {"hits": 1})
    assert roll(BLANK, "autofire", "6 1", dice=2).word == "clear"
    shot = roll(BLANK, "shoot", "6 1 1 3 4 5  4", weapon="smg")
    assert (shot.word, shot.values["jammed"]) == ("down", True)


def test_a_shot_goes_through_cover_to_the_wound():
    assert roll(BLANK, "shoot", "4", weapon="sixgun").word == "miss"
    assert roll(BLANK, "shoot", "5 3", weapon="sixgun", cover="wall").word == "miss"
    assert roll(BLANK, "shoot", "5 4 3", weapon="sixgun", cover="wall").word == "unharmed"
    assert roll(BLANK, "shoot", "5 4", weapon="sixgun", wounds=2).word == "wounded"
    chances = odds(BLANK, "shoot", weapon="sixgun", cover="wall").outcomes
    assert (chances["down"], chances["jam"]) == approx((1 / 12, 1 / 36))


def test_each_further_pistol_shot_is_harder_and_a_jam_ends_them():
    gunman = rated(BLANK, shootin=4)
    assert roll(gunman, "shoot", "4 4 5  1", weapon="auto-pistol", shots=3).values["hits"] == 1
    assert roll(gunman, "shoot", "4 5 6  1 1 1", weapon="auto-pistol", shots=3).values["hits"] == 3
    assert roll(gunman, "shoot", "2 1 1", weapon="auto-pistol", shots=3).word == "jam"


def test_only_a_single_action_is_fanned():
    def fields(weapon):
        return {
            field.id for field in GAME.procedures_by_id["shoot"].fill(BLANK, {"weapon": weapon})[0]
        }

    assert not {"mode", "shots"} & fields("revolver")
    assert roll(BLANK, "shoot", "6 6 5 4 1 1  1 1", weapon="sixgun", mode="fan").values["hits"] == 2


def test_shotguns():
    close = roll(BLANK, "shoot", "5 3 2", weapon="shotgun", close=True, cover="wall")
    assert "The target is knocked down." in map(english, close.steps)
    assert roll(BLANK, "shoot", "5 3 4", weapon="shotgun", mode="both").word == "down"
    assert roll(BLANK, "shoot", "4 4", weapon="sawn-off-shotgun", cover="solid").word == "down"


def test_shooting_skills():
    assert roll(given(BLANK, "rifleman"), "shoot", "2 5 4", weapon="rifle").word == "down"
    assert roll(given(BLANK, "deadeye-shot"), "shoot", "5 3", weapon="sixgun").word == "down"
    two = roll(given(BLANK, "pistolier"), "shoot", "5 5 1 1", weapon="sixgun", shots=2)
    assert two.values["hits"] == 2
    tricky = given(BLANK, "trick-shooter", detail="Sixgun")
    assert roll(tricky, "shoot", "5 4", weapon="sixgun", cover="solid").word == "down"
    assert roll(tricky, "shoot", "5 4", weapon="rifle", cover="solid").word == "miss"
    assert roll(BLANK, "shoot", "5 4 6", weapon="sixgun", dodge=True).word == "unharmed"


def test_a_critical_hit_is_rolled_once_its_damage_is_entered():
    keen = with_option(BLANK, "critical-wounds", 1)
    assert roll(keen, "shoot", "5 6 6", weapon="sixgun").values["wounds"] == 2
    assert roll(BLANK, "shoot", "5 6", weapon="sixgun").values["wounds"] == 1


def test_machine_guns():
    assert roll(BLANK, "machine-gun", "5  1 1 1 1 3", weapon="hmg").values["hits"] == 5
    with pytest.raises(Refusal, match="d4"):
        roll(BLANK, "machine-gun", "5", weapon="lmg")
    assert (
        roll(BLANK, "machine-gun", "6 5 5 5  4", weapon="bar", mode="walking").values["hits"] == 1
    )


def test_spare_hits_can_go_to_other_figures():
    (more,) = roll(BLANK, "machine-gun", "5  3", weapon="hmg", share=1).then
    assert roll(BLANK, "hits", "3 3 3 3", weapon="hmg", count=4).values["wounds"] == 4
    assert (more.act.procedure, more.act.inputs["count"]) == ("hits", 4)


def test_a_cannon_hits_each_model_once_and_a_miss_is_gone():
    hit = roll(BLANK, "cannon", "4 3", shootin=4)
    assert (hit.word, hit.values["hits"], len(hit.then)) == ("down", 1, 1)
    assert not roll(BLANK, "cannon", "3", shootin=4).then
    assert roll(BLANK, "cannon", "1 1").word == "jam"


def test_a_grenade_gives_a_die_of_hits():
    assert roll(BLANK, "grenade", "5 3  4 3 3", weapon="grenade", wounds=2).word == "wounded"


def test_mortar_scatter():
    chances = odds(BLANK, "mortar").outcomes
    assert chances == approx({"misfire": 6 / 36, "on-target": 10 / 36, "drifts": 20 / 36})
    assert roll(BLANK, "mortar", "6 6").word == "misfire"
    assert roll(BLANK, "mortar", "3 1 9").values == {"inches": 6, "hour": 9}


def test_who_may_shoot_at_armour():
    with pytest.raises(Refusal, match="cannot harm armour"):
        roll(BLANK, "shoot", weapon="smg", target="tank")
    assert roll(BLANK, "shoot", "5 6", weapon="elephant-gun", target="tank").word == "down"
    crew = roll(BLANK, "shoot", "5 4 4", weapon="rifle", target="car")
    assert "Small arms hit the crew." in map(english, crew.steps)


def test_breakdowns():
    assert odds(BLANK, "breakdown").outcomes["breaks-down"] == approx(2 / 36)
    assert roll(BLANK, "breakdown", "1 1", horse_drawn=True).word == "rolls-on"
    assert roll(BLANK, "breakdown", "6 6", horse_drawn=True).word == "breaks-down"
    assert odds(BLANK, "free-cart").outcomes["freed"] == approx(1 / 6)


@pytest.mark.parametrize(
    ("kit", "faces", "word"),
    [
        (["sword"], "4 3  4", "fells"),
        (["knife"], "4 4  3", "loses"),
        (["knife"], "5 4  4  4", "fells"),
        (["bolt-action-rifle"], "4 4  4", "falls"),
        (["bolt-action-rifle", "bayonet"], "4 3  4", "fells"),
        (["bayonet"], "4 4  3", "loses"),
        (["elephant-gun"], "5 3  3", "fells"),
        (["elephant-gun", "strongman"], "4 3  3", "fells"),
        ([], "5 3  4", "wins"),
        (["pugilist"], "4 3  4", "fells"),
        (["martial-arts"], "4 3  4", "fells"),
        (["sword", "swordsman"], "1 5 3  4", "fells"),
    ],
)
def test_fights_against_a_swordsman(kit, faces, word):
    assert roll(figure("Jo", "cowpoke", *kit), "fight", faces).word == word


def test_ties_banners_and_trapped_losers():
    armed = figure("Jo", "sheriff", "sword")
    assert roll(armed, "fight", "3 3  1").word == "wins"
    assert roll(armed, "fight", "2 5  6  1", banner=True).word == "wins"
    assert roll(armed, "fight", "6 1  1 4", foe_trapped=True).word == "fells"
    dirty = given(armed, "dirty-fighter")
    assert roll(dirty, "fight", "6 1  6 4", foe_wounds=3).values["wounds"] == 2


def test_pluck():
    assert [roll(BLANK, "pluck", faces).word for faces in ("3 3", "3 4")] == ["failure", "success"]
    assert roll(BLANK, "fearsome-reputation", "3 3", leader=4).word == "success"
    citizen = figure("Al", "upstanding-citizen")
    assert odds(citizen, "pluck", crowd=9).outcomes["failure"] == approx(1 / 36)
    deputy = figure("Di", "deputy")
    assert roll(deputy, "pluck", led=True).word == "success"
    assert roll(deputy, "pluck", "1 1", led=True, reason="dive").word == "failure"
    assert roll(given(BLANK, "true-grit"), "pluck", "1 1  6 6").word == "success"


def test_fortune_is_spent_whether_or_not_it_saves():
    hurt = figure("Etta", "sheriff").changed(wounds_taken=1)
    after = [roll(hurt, "fortune", face).change(hurt).character for face in "34"]
    assert [(each.wounds_taken, each.fortune_spent) for each in after] == [(1, 1), (0, 1)]
    with pytest.raises(Refusal, match="no Fortune"):
        roll(BLANK, "fortune")


def test_a_burst_can_be_called_as_sixes_and_ones():
    assert [Burst(6).announced(typed) for typed in ("1 2", "2, 2", "3")] == [
        (1, True),
        (2, False),
        (3, False),
    ]
    with pytest.raises(Refusal, match="number of ones"):
        Burst(6).announced("4 3")


def test_a_called_count_can_tell_its_sixes():
    called = Pool(3, 4, watch_sixes=True).announced("2 1")
    assert (called.dice, called.sixes) == (2, 1)


def test_skills_help_a_jump():
    rider = figure("Sol", "cowpoke", "horse", "born-in-the-saddle")
    assert roll(BLANK, "jump", "1").word == "failure"
    assert roll(figure("Ida", "cowpoke", "nimble"), "jump", "1 6").values["row"] == "goes-on"
    assert roll(rider, "jump", "1").word == "success"
    assert roll(rider, "jump", "1", mounted=False).word == "failure"
