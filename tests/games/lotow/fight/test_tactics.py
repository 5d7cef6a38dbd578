"""What a figure fires when the choice is left to it."""

import pytest

from frontier_desk.tabletop.fight.state import Tactics
from tests.games.lotow.fight.table import RULES, at, deal, lawmen, rolled, started
from tests.games.lotow.outfits import figure
from tests.playing import fight_between


def usual_shot(*guns, **stance):
    scene = deal(fight_between([figure("Ike", "rowdy", *guns)], [lawmen()]), "2C 3C AS")
    shot = RULES.usual_action(at(scene.with_stance("Ike", **stance), "shoot"))
    return shot.weapon.removeprefix("Ike/"), shot.mode, shot.shots


@pytest.mark.parametrize(
    ("guns", "stance", "expected"),
    [
        (["sixgun"], {}, ("sixgun", "", None)),
        (["sixgun"], {"close": True}, ("sixgun", "fan", None)),
        (["shotgun"], {}, ("shotgun", "both", None)),
        (["auto-pistol"], {}, ("auto-pistol", "", 2)),
        (["sixgun", "smg"], {}, ("smg", "", None)),
        (["sixgun", "smg"], {"weapon": "sixgun"}, ("sixgun", "", None)),
        (["grenade", "sixgun"], {}, ("sixgun", "", None)),
        (["sixgun", "grenade"], {"close": True}, ("grenade", "", None)),
    ],
)
def test_the_best_gun_is_fired_in_the_way_that_pays(guns, stance, expected):
    assert usual_shot(*guns, **stance) == expected


def test_a_side_that_spends_nothing_rolls_no_fortune():
    scene = started()
    scene = scene.but(fight=scene.fight.but(tactics={"posse": Tactics(spends=False)}))
    scene = rolled(scene, "shoot", {"hit": 6, "wound": 6}, fighter="Vane", target="Etta")
    assert (scene.fight.follow_ups, scene.members["Etta"].wounds_taken) == ((), 1)
