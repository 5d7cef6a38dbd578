import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight.state import whose_turn, with_stance
from frontier_desk.games.nwod_1875.rules.wounds import Wounds
from frontier_desk.tabletop.layout.ammunition import load, loaded
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.nwod_1875.helpers import (
    button,
    called,
    click,
    dice,
    fighter,
    next_step,
    pointing,
    remarks,
    space,
    spent,
    started,
)
from tests.playing import given, inputs_for, odds, parts_of, roll, with_option


def duel(*entries):
    """Ann, with these, is about to act against Bo and Cy."""
    return started([fighter("Ann", *entries)], [fighter("Bo", "pistol"), fighter("Cy")])


def test_defense_meets_blows_and_throws_but_shots_only_at_arms_length():
    scene = duel("pistol", "bow", "throwing-knife")
    assert dice(scene, weapon="fists") == 5 - 2
    assert dice(scene, weapon="throwing-knife") == 6 - 2
    assert (dice(scene, weapon="pistol"), dice(scene, weapon="bow")) == (9, 8)
    assert dice(scene, weapon="pistol", point_blank=True) == 9 - 2


def test_defense_wears_down_within_a_round():
    scene = called(duel(), "fight-attack", 2)
    assert scene.members["Bo"].wounds == Wounds(bashing=2)
    assert dice(scene, fighter="Cy", target="Bo") == 4
    assert dice(rounds.next_round(scene), fighter="Cy", target="Bo") == 3


def test_a_dodge_doubles_defense_and_an_all_out_attack_drops_it():
    assert dice(click(duel(), "Dodge"), fighter="Cy") == 1
    assert dice(duel(), all_out=True) == 5
    assert dice(called(duel(), "fight-attack", 0, all_out=True), fighter="Cy") == 5


def test_armor_counts_against_blades_but_not_bullets():
    scene = started([fighter("Ann", "knife", "pistol")], [fighter("Bo", "thick-clothing")])
    assert (dice(scene, weapon="knife"), dice(scene, weapon="pistol")) == (6 - 2 - 1, 9)


def test_a_target_spends_one_willpower_a_turn():
    assert dice(duel(), resists=True) == 1
    scene = called(duel(), "fight-attack", 0, resists=True)
    assert scene.members["Bo"].willpower_spent == 1
    with pytest.raises(Refusal, match="Only one point"):
        dice(scene, fighter="Bo", willpower=True)
    assert "resists" not in inputs_for(duel("pistol"), "fight-attack")[1].given


def test_cover_hinders_shots_into_it_and_out_of_it_but_not_blows():
    scene = with_stance(duel("pistol"), "Bo", cover="mostly")
    assert (dice(scene), dice(scene, fighter="Bo")) == (9 - 3, 9 - 2)
    assert dice(scene, weapon="fists") == 3


def test_aim_builds_to_three_costs_defense_and_goes_with_the_shot():
    scene, pools = pointing(duel("pistol"), "Ann"), []
    for _ in range(4):
        scene = rounds.next_round(click(scene, "Aim"))
        pools.append(dice(scene))
    assert pools == [10, 11, 12, 12]
    assert dice(scene, fighter="Cy") == 5
    assert dice(rounds.next_round(space(scene, 0))) == 9


def test_a_gunslinger_gives_up_defense_only_for_a_second_target():
    scene = space(pointing(duel("pistol", "pistol", "gunslinger"), "Ann"), 0)
    second = button(scene, "Second pistol").act.inputs
    assert spent(called(scene, "fight-attack", 0, **second), "Ann") == {"instant"}
    split = called(scene, "fight-attack", 0, **second | {"target": "Cy"})
    assert spent(split, "Ann") == {"instant", "defense"}


def test_no_second_pistol_follows_an_aimed_shot():
    scene = rounds.next_round(click(duel("pistol", "pistol", "gunslinger"), "Aim"))
    assert not space(scene, 0).fight.stance("Ann").turn.second_pistol


def test_reloading_fills_the_emptiest_gun():
    scene = duel("rifle", "pistol")
    assert not button(scene, "Reload").enabled
    scene = scene.on_member("Ann", lambda sheet: load(load(sheet, "rifle", 9), "pistol", 0))
    scene = click(scene, "Reload")
    assert [loaded(gun) for gun in scene.member("Ann").held("weapon")] == [9, 6]
    assert spent(scene, "Ann") == {"instant", "defense"}


def test_the_odds_of_putting_a_target_down():
    scene = duel("pistol")
    scene = scene.with_member(scene.members["Bo"].but(wounds=Wounds(lethal=6)))
    assert odds(scene, "fight-attack").outcomes["down"] == pytest.approx(1 - 0.7**9)


def test_a_track_full_of_bashing_takes_a_roll_to_stay_up():
    scene = space(space(duel(), 7))
    assert next_step(scene) == "Stay conscious"
    assert next_step(space(scene, 1)) == "Attack"
    assert whose_turn(space(scene, 0)) == "Cy"


def test_the_aftermath_lists_the_wounded():
    parts = parts_of(GAME.board.aftermath(space(duel("pistol"), 2)))
    names = [english(part.text) for part in parts if isinstance(part, Name)]
    assert names == ["Bo", "0 aggravated, 2 lethal, 0 bashing"]


def galloping(*entries):
    return with_stance(duel("pistol", "horse", *entries), "Ann", gait="gallop")


def test_a_rider_passes_a_ride_check_each_round_before_acting():
    scene = galloping()
    assert next_step(scene) == "Ride check"
    assert remarks(scene, weapon="fists") == ["Takes a Ride check first."]
    assert next_step(space(scene, 0)) == "End the turn"
    scene = space(scene, 1)
    assert (next_step(scene), dice(scene), remarks(scene)) == ("Attack", 9 - 4, [])
    assert next_step(rounds.next_round(scene)) == "Ride check"


def test_stunt_riding_needs_no_check():
    scene = galloping("stunt-riding")
    assert (next_step(scene), dice(scene)) == ("Attack", 9 - 1)


def test_a_bolting_horse_throws_its_rider_at_its_own_gait():
    scene = galloping()
    bolt = roll(scene, "ride", "1", **GAME.board.next_step(scene).act.inputs)
    scene = bolt.change(scene)
    assert scene.fight.fighter("Ann").has("bolting")
    (fall,) = roll(scene, "stay-on", "1,1", **bolt.then[1].act.inputs).then
    scene = called(scene, "thrown", 1, 0, **fall.act.inputs)
    assert scene.members["Ann"].wounds == Wounds(lethal=4, bashing=1)
    assert scene.fight.stance("Ann").gait == ""


def test_the_riding_style_on_the_board():
    scene = with_option(galloping(), "riding-style", True)
    scene = scene.on_member("Ann", lambda sheet: given(sheet, "riding-style", 4))
    assert next_step(scene) == "Attack"
    assert not button(scene, "Flying Turn").enabled
    assert button(with_stance(scene, "Ann", gait="canter"), "Flying Turn").enabled
    hanging = with_stance(scene, "Ann", seat="side-hang")
    with pytest.raises(Refusal, match="full cover"):
        dice(hanging, fighter="Bo")
    assert dice(hanging, fighter="Bo", weapon="fists") == 3
