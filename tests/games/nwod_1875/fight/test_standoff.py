import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.fight.actions import standoff
from frontier_desk.games.nwod_1875.fight.actions.attacks import Attack
from frontier_desk.games.nwod_1875.rules import weapons
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import (
    RULES,
    dice,
    fighter,
    marked_dead,
    next_round,
    pointing,
    spent,
    started,
)
from tests.playing import (
    called,
    click,
    given,
    inputs_for,
    next_step,
    space,
    space_and_call,
)

TWO_GUNS = ("pistol", "pistol", "gunslinger", "quick-draw")


@pytest.fixture
def street():
    posse = [fighter("Gus", "knife", "shotgun"), fighter("Mack", *TWO_GUNS)]
    villain = fighter("Vane", "rifle", *TWO_GUNS)
    return pointing(started(posse, [villain], Gus=16, Mack=12, Vane=11), "Gus")


def drawn_on(scene, *interrupters, how="holstered"):
    scene = standoff.Threaten("Vane", "Mack", how).apply(scene)
    for id in interrupters:
        scene = standoff.DeclareInterrupt(id).apply(scene)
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
    scene = started([fighter("Ann", *entries)], []).with_stance("Ann", gun=gun)
    assert english(standoff.why_no_interrupt(scene, "Ann")) == reason


def test_quick_draw_for_melee_does_not_draw_a_gun():
    scene = started([given(fighter("Ann", "pistol"), "quick-draw", detail="melee")], [])
    assert "no Quick Draw" in english(standoff.why_no_interrupt(scene, "Ann"))


def test_the_busy_and_the_dying_may_not_interrupt(street):
    busy = street.with_stance("Gus", turn=street.fight.turn("Gus").but(instant=True))
    assert english(standoff.why_no_interrupt(busy, "Gus")) == "Has spent the Instant action"
    dying = street.with_member(street.members["Gus"].but(wounds=Wounds(lethal=7)))
    assert english(standoff.why_no_interrupt(dying, "Gus")) == "Out of the fight"


def test_interrupters_pay_their_instant_and_fall_in_below_the_threat(street):
    scene = drawn_on(street, "Mack", "Gus")
    assert [(id, scene.fight.stance(id).initiative) for id in RULES.order(scene)] == [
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
    assert (
        shots(space_and_call(drawn_on(street, "Gus", "Mack"), Vane=vane, Gus=gus, Mack=mack))
        == expected
    )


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
    scene = space_and_call(scene, successes=1)
    assert next_attack(scene)["weapon"] == "rifle"
    assert shots(space_and_call(scene, successes=1)) == ["Gus", "Vane"]


def test_the_second_pistol_is_the_other_one_and_costs_a_move(street):
    scene = space_and_call(drawn_on(street), successes=1)
    assert dice(scene, **next_attack(scene)) == 6
    scene = space_and_call(scene, successes=1)
    assert [gun.loaded for gun in weapons.carried(scene.member("Vane"))] == [11, 5, 5]
    assert spent(scene, "Vane") == {"instant", "move"}


def test_two_pistols_need_gunslinger(street):
    plain = street.members["Vane"].without_pick("gunslinger")
    assert shots(drawn_on(street.with_member(plain))) == ["Vane"]


def test_holding_the_first_shot_gives_up_the_second(street):
    scene = click(drawn_on(street), "Hold fire")
    assert (shots(scene), standoff.under_way(scene)) == (["Vane"], None)


def test_wounds_weaken_later_shots_and_the_dying_lose_theirs(street):
    scene = space_and_call(drawn_on(street, "Gus"), Vane=0, Gus=1)
    hurt = space_and_call(scene, successes=6)
    assert dice(hurt, **next_attack(hurt)) == 9 - 2
    assert next_step(space_and_call(scene, successes=7)) == "End the fight"


def test_the_round_goes_on_after_the_shots(street):
    scene = space_and_call(drawn_on(street, "Gus", "Mack"), Vane=2, Gus=3, Mack=2)
    for _ in range(5):
        scene = space_and_call(scene, successes=0)
    assert next_step(scene) == "Next round"


def test_a_standoff_in_a_later_round(street):
    scene = called(street, "fight-attack", {"successes": 0}, fighter="Gus", weapon="shotgun")
    assert standoff.why_no_interrupt(scene, "Gus")
    scene = next_round(scene)
    assert not standoff.why_no_interrupt(scene, "Gus")
    assert shots(space_and_call(drawn_on(scene, "Gus", how="drawn"), Vane=0, Gus=1))[:2] == [
        "Gus",
        "Vane",
    ]


def test_a_target_who_leaves_takes_only_their_own_shots(street):
    scene = RULES.leave(
        space_and_call(drawn_on(street, "Gus", "Mack"), Vane=2, Gus=3, Mack=2), "Mack"
    )
    assert shots(scene) == ["Gus", "Vane", "Vane again"]
    assert next_attack(space_and_call(scene, successes=0))["target"] == "Gus"


def test_a_standoff_is_played_through_legal_actions(street):
    scene = standoff.Threaten("Vane", "Mack", "holstered").apply(street)
    assert RULES.legal_actions(scene, "Vane") == [
        standoff.GoForTheGuns(),
        standoff.CallOff(),
        standoff.Strain("Vane"),
    ]
    (interrupt,) = RULES.legal_actions(scene, "Gus")
    scene = space(interrupt.apply(scene))
    assert RULES.legal_actions(scene, "Vane") == [standoff.CounterDraw(), standoff.Strain("Vane")]
    scene = space_and_call(scene, Vane=0, Gus=1)
    shoot, hold = RULES.legal_actions(scene, "Gus")
    assert shoot == Attack(fighter="Gus", target="Vane", weapon="shotgun")
    assert hold == standoff.HoldFire(scene.fight.standoff.shots[0])
    assert RULES.legal_actions(scene, "Vane") == []


def test_a_threat_who_dies_calls_the_standoff_off(street):
    scene = marked_dead(drawn_on(street, "Gus"), "Vane")
    assert next_step(scene) == "Call it off"
    assert next_step(space(scene)) == "End the fight"


def test_an_interrupter_who_dies_does_not_roll(street):
    scene = space_and_call(marked_dead(drawn_on(street, "Gus", "Mack"), "Gus"), Vane=1, Mack=2)
    assert next_attack(scene)["fighter"] == "Mack"


def test_a_shot_that_cannot_reach_its_target_is_held(street):
    scene = drawn_on(street.with_stance("Mack", gait="trot", seat="side-hang"))
    assert next_step(scene) == "Hold fire"
