"""Dodging, cover, tests of will, riding, and what befalls several at once."""

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.fight.actions import settled
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import BOARD, fighter, opened, order, space, standoff
from tests.playing import (
    after,
    answered,
    button,
    buttons,
    click,
    faces,
    fight_between,
    given,
    inputs_for,
    next_step,
    odds,
    press,
    roll,
    told,
    with_option,
)


def jo_first(jo=None, hale=None):
    scene = fight_between([jo or fighter("Jo")], [hale or fighter("Hale", "npc")])
    return space(scene, faces(jo=2, hale=5), "AS KS 3C")


@pytest.mark.parametrize(("dodge", "tn"), [([6, 4], 10), (3, 5), (1, 5)])
def test_a_dodge_costs_the_highest_card_and_sets_the_tn_if_it_is_higher(dodge, tn):
    scene = jo_first(hale=given(fighter("Hale", "npc"), "dodge", 1))
    outcome, scene = press(scene, buttons(scene), "Foe dodges", faces(to_hit=4, dodge=dodge))
    assert f"4 against {tn}: failure" in told(outcome)
    assert order(scene) == [("Hale", "3C")]


def test_nobody_dodges_without_a_card():
    scene = space(standoff(), faces(jo=2, hale=1), "AS")
    assert not button(scene, "Foe dodges").enabled


def behind(cover):
    return jo_first().with_stance("Hale", cover=cover)


def test_cover_stops_a_hit_on_what_is_behind_it_or_gives_it_armor():
    outcome, scene = after(behind("low-wall"), "attack", faces(to_hit=5, location=6), fighter="Jo")
    assert english(outcome.headline) == "1 hit · stopped by cover"
    assert not scene.members["Hale"].wind_lost
    dice = faces(to_hit=5, location=6, damage_on_d4s=[4, 1, 1, 1], wind=1, stun=9)
    assert "7 damage" in told(roll(behind("table"), "attack", dice, fighter="Jo"))


def test_a_raise_moves_the_hit_out_from_behind_cover():
    dice = faces(to_hit=10, location=10, side=2, damage=[2, 2, 2], wind=1, stun=9)
    _, scene = after(behind("low-wall"), "attack", dice, fighter="Jo")
    assert scene.members["Hale"].wounds == {"right-arm": 1}


def test_the_odds_count_cover():
    downs = [
        odds(behind(id), "attack", fighter="Jo").outcomes["down"] for id in ("", "table", "boulder")
    ]
    assert downs == sorted(set(downs), reverse=True)


@pytest.mark.parametrize(
    ("overawe", "cards", "chips"), [(5, 2, {}), ([6, 3], 1, {}), ([6, 6, 2], 1, {"white": 1})]
)
def test_a_test_of_will_rattles_then_takes_a_card_then_wins_a_chip(overawe, cards, chips):
    scene = jo_first(given(fighter("Jo"), "overawe", 1))
    dice = faces(overawe=overawe, guts=4, pot=[1] * len(chips))
    _, scene = press(scene, buttons(scene), "Test of will", dice)
    assert (len(order(scene)), scene.members["Jo"].chips) == (cards, chips)
    outcome, scene = after(scene, "attack", faces(to_hit=8), fighter="Hale")
    assert "4 against 5" in told(outcome)
    assert not scene.fight.fighter("Hale").conditions


def rider(name, role):
    sheet = fighter(name, role)
    horse = GAME.new_creature(sheet.rules, sheet.rules.entries["horse"])
    return mounts.add(sheet, horse.but(id="horse", name="Biscuit"))


def test_mounting_takes_a_card_and_a_rider_shoots_at_a_penalty():
    scene = space(standoff(rider("Jo", "pc")), faces(jo=5, hale=1), "AS KS")
    scene = click(scene, "Mount up")
    assert "4 against 5" in told(roll(scene, "attack", faces(to_hit=6), fighter="Jo"))
    assert order(click(scene, "Dismount")) == []


def test_a_rider_whose_horse_is_shot_leaps_clear_or_falls():
    scene = jo_first(hale=rider("Hale", "npc")).with_stance("Hale", mount="horse")
    scene = scene.with_member(scene.members["horse"].but(wounds={"guts": 4}))
    targets = opened(scene, button(scene, "Other target ▾").act)
    dice = faces(to_hit=9, location=16, damage=[5, 5, 5])
    _, scene = press(scene, targets, "Biscuit of Hale", dice)
    assert next_step(scene) == "Leap from a falling mount"
    scene = space(scene, faces(ridin=3, location=16, damage=[3, 4], wind=1, stun=9))
    assert (scene.members["Hale"].wounds, next_step(scene)) == ({"guts": 1}, "Shoot Jo")


def test_the_fear_level_is_the_campaigns_until_the_fight_has_its_own():
    scene = standoff(with_option(fighter("Jo"), "fear-level", 2))
    assert inputs_for(scene, "guts", fighter="Jo")[1].number("fear") == 2
    scene = answered(scene, button(scene, "Fear Level 2").act, fear=4)
    assert inputs_for(scene, "guts", fighter="Jo")[1].number("fear") == 4


def test_a_scare_leaves_a_guts_check_for_each_one_ticked_unless_they_fall_first():
    scene = standoff()
    scene = answered(scene, button(scene, "A scare…").act.build(scene), terror=9, Hale=True)
    assert next_step(scene) == "Guts check for Jo"
    assert BOARD.next_step(scene).act.inputs["terror"] == 9
    scene = settled(scene, "guts", {"fighter": "Jo"})
    assert next_step(scene) == "Guts check for Hale"
    scene = scene.with_member(scene.members["Hale"].but(status="dead"))
    assert not space(scene).fight.follow_ups
    with pytest.raises(Refusal, match="Hale is dead"):
        roll(scene, "guts", fighter="Hale")


def test_the_unwary_roll_for_surprise_against_11():
    scene = standoff()
    ask = BOARD.side_rulings(scene, "posse")[0].act.build(scene)
    scene = space(answered(scene, ask, wary=False), faces(cognition=[5, 5]))
    assert scene.fight.fighter("Jo").has("surprised")


def test_dynamite_asks_who_else_is_caught():
    jo = given(given(fighter("Jo"), "dynamite"), "throwin", 1)
    scene = fight_between([jo], [fighter("Hale", "npc"), fighter("Lupe", "npc")])
    _, scene = after(scene, "attack", faces(to_hit=2), fighter="Jo", weapon="dynamite")
    scene = answered(scene, BOARD.next_step(scene).act, Lupe=True)
    assert [english(each.text) for each in scene.fight.follow_ups] == ["The blast catches Lupe"]
    scene = space(scene, faces(location=16, damage=[19, 19, 19]))
    assert list(scene.standing) == ["Jo", "Hale"]
