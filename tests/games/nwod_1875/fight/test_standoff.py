import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight import standoff
from frontier_desk.games.nwod_1875.fight.state import order, whose_turn, with_stance, with_turn
from frontier_desk.games.nwod_1875.rules.wounds import Wounds
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import (
    called,
    click,
    dice,
    fighter,
    next_step,
    pointing,
    space,
    spent,
    started,
)
from tests.playing import given, inputs_for

TWO_GUNS = ("pistol", "pistol", "gunslinger", "quick-draw")


@pytest.fixture
def street():
    posse = [fighter("Gus", "knife", "shotgun"), fighter("Mack", *TWO_GUNS)]
    villain = fighter("Vane", "rifle", *TWO_GUNS)
    return pointing(started(posse, [villain], Gus=16, Mack=12, Vane=11), "Gus")


def drawn_on(scene, *interrupters, how="holstered"):
    scene = standoff.threaten(scene, "Vane", "Mack", how)
    for id in interrupters:
        scene = standoff.declare(scene, id, True)
    return space(scene)


def shots(scene):
    return [shot.shooter + " again" * shot.second for shot in scene.fight.standoff.shots]


def next_attack(scene):
    return GAME.board.next_step(scene).act.inputs


@pytest.mark.parametrize(
    ("entries", "gun", "reason"),
    [
        (["pistol"], "pointed", ""),
        (["pistol", "quick-draw"], "holstered", ""),
        (["pistol"], "holstered", "Gun holstered, and no Quick Draw"),
        (["pistol", "quick-draw"], "drawn", "Gun not pointed yet"),
        (["rifle", "quick-draw"], "slung", "Gun not pointed yet"),
        (["knife", "quick-draw"], "holstered", "Has no loaded gun"),
    ],
)
def test_who_may_interrupt(entries, gun, reason):
    scene = with_stance(started([fighter("Ann", *entries)], []), "Ann", gun=gun)
    assert english(standoff.why_not(scene, "Ann")) == reason


def test_quick_draw_for_melee_does_not_draw_a_gun():
    scene = started([given(fighter("Ann", "pistol"), "quick-draw", detail="melee")], [])
    assert "no Quick Draw" in english(standoff.why_not(scene, "Ann"))


def test_the_busy_and_the_dying_may_not_interrupt(street):
    busy = with_turn(street, "Gus", instant=True)
    assert english(standoff.why_not(busy, "Gus")) == "Has spent the Instant action"
    dying = street.with_member(street.members["Gus"].but(wounds=Wounds(lethal=7)))
    assert english(standoff.why_not(dying, "Gus")) == "Out of the fight"


def test_interrupters_pay_their_instant_and_fall_in_below_the_threat(street):
    scene = drawn_on(street, "Mack", "Gus")
    assert [(id, scene.fight.stance(id).initiative) for id in order(scene)] == [
        ("Vane", 11),
        ("Gus", 10),
        ("Mack", 9),
    ]
    assert spent(scene, "Gus") == spent(scene, "Mack") == {"instant"}


@pytest.mark.parametrize(
    ("vane", "gus", "mack", "expected"),
    [
        (2, 3, 2, ["Gus", "Vane", "Mack", "Vane again", "Mack again"]),
        (0, 0, 0, ["Vane", "Gus", "Mack", "Vane again", "Mack again"]),
        (1, 2, 5, ["Gus", "Mack", "Vane", "Mack again", "Vane again"]),
        (1, 1, 2, ["Mack", "Vane", "Gus", "Mack again", "Vane again"]),
    ],
)
def test_only_more_successes_beat_the_threat(street, vane, gus, mack, expected):
    assert shots(space(drawn_on(street, "Gus", "Mack"), vane, gus, mack)) == expected


def test_a_body_language_specialty_adds_a_die(street):
    def watchers_dice(scene):
        scene = drawn_on(scene, "Gus")
        procedure, values = inputs_for(scene, "counter-draw")
        return procedure.preview(scene, values)[0].lines[1][1].why.total

    reader = given(street.member("Gus"), "investigation-specialty", detail="body language")
    assert watchers_dice(street.with_member(reader.character)) == watchers_dice(street) + 1


def test_a_slung_longarm_is_interrupted_without_a_roll(street):
    scene = drawn_on(street, "Gus", how="slung")
    assert next_attack(scene) == {"fighter": "Gus", "target": "Vane", "weapon": "shotgun"}
    scene = space(scene, 1)
    assert next_attack(scene)["weapon"] == "rifle"
    assert shots(space(scene, 1)) == ["Gus", "Vane"]


def test_the_second_pistol_is_the_other_one_and_costs_a_move(street):
    scene = space(drawn_on(street), 1)
    assert dice(scene, **next_attack(scene)) == 6
    scene = space(scene, 1)
    assert [loaded(gun) for gun in scene.member("Vane").held("weapon")] == [11, 5, 5]
    assert spent(scene, "Vane") == {"instant", "move"}


def test_two_pistols_need_gunslinger(street):
    plain = street.members["Vane"].without_pick("gunslinger")
    assert shots(drawn_on(street.with_member(plain))) == ["Vane"]


def test_holding_the_first_shot_gives_up_the_second(street):
    scene = click(drawn_on(street), "Hold fire")
    assert (shots(scene), standoff.under_way(scene)) == (["Vane"], False)


def test_wounds_weaken_later_shots_and_the_dying_lose_theirs(street):
    scene = space(drawn_on(street, "Gus"), 0, 1)
    hurt = space(scene, 6)
    assert dice(hurt, **next_attack(hurt)) == 9 - 2
    assert next_step(space(scene, 7)) == "End the fight"


def test_the_round_goes_on_after_the_shots(street):
    scene = space(drawn_on(street, "Gus", "Mack"), 2, 3, 2)
    for _ in range(5):
        scene = space(scene, 0)
    for id in ("Vane", "Gus", "Mack"):
        assert (whose_turn(scene), next_step(scene)) == (id, "End the turn")
        scene = space(scene)
    assert next_step(scene) == "Next round"


def test_a_standoff_in_a_later_round(street):
    scene = called(street, "fight-attack", 0, fighter="Gus", weapon="shotgun")
    assert standoff.why_not(scene, "Gus")
    scene = rounds.next_round(scene)
    assert not standoff.why_not(scene, "Gus")
    assert shots(space(drawn_on(scene, "Gus", how="drawn"), 0, 1))[:2] == ["Gus", "Vane"]


def test_a_target_who_leaves_takes_only_their_own_shots(street):
    scene = GAME.fight_rules.leave(space(drawn_on(street, "Gus", "Mack"), 2, 3, 2), "Mack")
    assert shots(scene) == ["Gus", "Vane", "Vane again"]
    assert next_attack(space(scene, 0))["target"] == "Gus"
