import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.rules.wounds import HealthTrack


def test_lethal_damage_overflows_into_aggravated():
    track = HealthTrack(Wounds(), health=7).take("lethal", 4).take("lethal", 2)
    assert track.penalty == -2
    track = track.take("lethal", 3)
    assert track.wounds == Wounds(lethal=5, aggravated=2)
    assert track.is_dying


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [
        (Wounds(bashing=7), "bashing", Wounds(bashing=6, lethal=1)),
        (Wounds(lethal=7), "bashing", Wounds(lethal=6, aggravated=1)),
        (Wounds(bashing=1, lethal=6), "aggravated", Wounds(lethal=6, aggravated=1)),
        (Wounds(aggravated=7), "lethal", Wounds(aggravated=7)),
    ],
)
def test_one_more_point_on_a_full_track(before, damage, after):
    assert HealthTrack(before, health=7).take(damage, 1).wounds == after


def test_worse_wounds_stand_to_the_left_and_heal_last():
    track = HealthTrack(Wounds(bashing=1, lethal=1), health=3)
    assert track.marks == ("x", "/", "")
    assert track.heal().wounds == Wounds(lethal=1)
