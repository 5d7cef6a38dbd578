"""Worked examples of each game's rates of healing."""

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.deadlands.core.afflictions import afflict
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.twtw.character import Wound as NamedWound
from frontier_desk.tabletop.clock import DAY, HOUR, WEEK, read_time
from frontier_desk.tabletop.messages import Refusal
from tests.playing import given, rated, rested, with_option


def test_a_new_bruise_neither_takes_nor_spoils_a_lethal_wounds_time():
    scene = rested(GAMES["nwod-1875"].blank_scene().changed(wounds=Wounds(lethal=1)), DAY)
    scene = scene.changed(wounds=Wounds(bashing=1, lethal=1))
    assert rested(scene, 14).character.wounds == Wounds(bashing=1, lethal=1)
    assert rested(scene, DAY + 14).character.wounds == Wounds(lethal=1)
    assert rested(scene, DAY + 15).character.wounds == Wounds()


def test_a_quick_healer_and_first_aid_the_next_day():
    scene = given(GAMES["nwod-1875"].blank_scene(), "quick-healer")
    scene = scene.changed(wounds=Wounds(lethal=1, aggravated=1), treated=True)
    assert rested(scene, 17 * HOUR).character.treated
    assert not rested(scene, 18 * HOUR).character.treated
    assert rested(scene, 5 * DAY - 1).character.wounds == Wounds(aggravated=1)
    assert rested(scene, 5 * DAY).character.wounds == Wounds()


def test_wind_afflictions_and_wounds_in_deadlands():
    scene = rated(GAMES["deadlands"].blank_scene(), vigor=5, vigor_dice=5)
    scene = scene.changed(wind_lost=7, wounds={"guts": 1, "left-arm": 5}, bandaged=True)
    scene = afflict(scene, "Drained", "Strength", hours=3)
    assert rested(scene, 4).character.wind_lost == 3
    assert rested(scene, 2 * HOUR).taken("drained").pick.fields["hours"] == 1
    assert not rested(scene, 3 * HOUR).taken("drained")
    assert rested(scene, 5 * DAY - 1).character.wounds == scene.character.wounds
    assert rested(scene, 20 * WEEK).character.wounds == {"left-arm": 5}


def test_the_unbandaged_bleed_to_death():
    scene = GAMES["deadlands"].blank_scene().changed(wounds={"left-leg": 3})
    assert rested(scene, 1).character.wind_lost == 12
    assert rested(rested(scene, 1), 2).character == rested(scene, 3).character
    assert rested(scene, HOUR).status == "dead"
    assert rested(scene.changed(bandaged=True), HOUR).status == "alive"


def test_boot_hills_two_systems():
    scene = GAMES["boot-hill"].blank_scene()
    scene = scene.changed(wounds=(Wound("scrape"), Wound("minor", "leg"), Wound("minor")))
    assert rested(scene, WEEK).character.wounds == (Wound("minor"),)
    assert not rested(with_option(scene, "minor-days", 2), 4 * DAY).character.wounds
    scene = with_option(scene, "system", "percentile").changed(wounds=(Wound("minor"),), bruises=5)
    assert rested(scene, 2 * HOUR).character.bruises == 3
    assert rested(rested(scene, 10 * DAY), 4 * DAY).character.wounds == (Wound("minor", healed=2),)
    assert not rested(scene, 3 * WEEK).character.wounds


def test_four_wounds_keep_a_hero_down_until_one_heals():
    scene = GAMES["twtw"].blank_scene().changed(wounds=(NamedWound(),) * 4, down=True)
    assert rested(scene, WEEK - 1).character.down
    assert not rested(scene, WEEK).character.down


def test_times_of_day_as_people_type_them():
    typed = ["18:05", " 6.05 P.M.", "12am", "12 pm", "7"]
    assert list(map(read_time, typed)) == [1085, 1085, 0, 720, 420]
    for nonsense in ("24:00", "13 pm", "7:60", "dusk", ""):
        with pytest.raises(Refusal):
            read_time(nonsense)
