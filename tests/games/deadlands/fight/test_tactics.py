from frontier_desk.games.deadlands.character import without_picks
from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import (
    BOARD,
    RULES,
    fighter,
    order,
    space,
    standoff,
    together,
)
from tests.playing import click, faces, given, next_step, with_option


def about_to_act(jo, yards=5):
    scene = space(standoff(jo), faces(jo=5, hale=1), "AS KS")
    return scene.but(fight=scene.fight.with_distance(yards))


def without_the_colt():
    return without_picks(fighter("Jo"), ["colt-army"])


def test_a_good_shot_fans_where_the_house_rule_makes_it_pay():
    jo = given(fighter("Jo"), "shootin", 5, "pistol")
    assert next_step(about_to_act(jo)) == "Fan at Hale"
    assert next_step(about_to_act(with_option(jo, "swimming-in-lead", False))) == "Shoot Hale"


def test_nobody_fans_with_one_good_arm():
    jo = given(fighter("Jo"), "shootin", 8, "pistol")
    assert next_step(about_to_act(given(jo, "one-armed-bandit"))) == "Shoot Hale"
    scene = about_to_act(jo).on_member("Jo", lambda jo: jo.changed(wounds={"left-arm": 5}))
    assert next_step(scene) == "Shoot Hale"


def test_both_barrels_are_fired_while_both_are_loaded():
    jo = given(without_the_colt(), "shootin", 3, "shotgun")
    assert next_step(about_to_act(given(jo, "scattergun"))) == "Both barrels at Hale"
    assert next_step(about_to_act(given(jo, "scattergun", fired=1))) == "Shoot Hale"


def test_the_gun_that_does_most_at_this_distance_is_used():
    jo = given(given(fighter("Jo"), "winchester-73"), "shootin", 1, "rifle")
    assert RULES.next_action(about_to_act(jo, yards=60)).weapon == "winchester-73"


def test_a_knife_has_to_close_in_first():
    scene = about_to_act(given(without_the_colt(), "saber"), yards=10)
    assert next_step(scene) == "Close in on Hale"
    scene = space(scene)
    assert (scene.fight.fighter("Jo").distance, next_step(scene)) == (4, "Attack Hale")


def test_a_hex_is_cast_once_its_damage_is_known():
    jo = given(fighter("Jo"), "hexslingin")
    assert next_step(about_to_act(given(jo, "soul-blast"))) == "Shoot Hale"
    assert next_step(about_to_act(given(jo, "soul-blast", amount="3d8"))) == "Cast Soul Blast"


def test_the_head_is_aimed_for_only_once_the_guts_have_proved_useless():
    scene = about_to_act(fighter("Jo")).on_member("Hale", lambda hale: given(hale, "harrowed"))
    assert next_step(scene) == "Shoot Hale"
    scene = scene.on_member("Hale", lambda hale: hale.changed(wounds={"guts": 5}))
    assert next_step(scene) == "Aim for the head of Hale"
    scene = space(scene, faces(to_hit=11, damage=[2, 2, 2, 1, 1]))
    assert scene.members["Hale"].wounds["head"] == 1


def gang():
    return together(*(fighter(f"Rustler {n}", "npc") for n in (1, 2, 3)))


def test_a_group_rolls_once_and_shares_its_cards():
    scene = space(gang(), faces(jo=2, rustlers=5), "9C KS 4D")
    assert [card for _, card in order(scene)] == ["KS"] * 3 + ["9C"] + ["4D"] * 3
    assert len(scene.fight.deck("opposition")) == 52
    assert english(BOARD.phase(scene)) == "Rustler × 3’s turn"
    assert [card for _, card in order(click(scene, "Go after the next"))][:2] == ["9C", "KS"]
    assert order(click(scene, "Pass"))[0] == ("Jo", "9C")


def test_a_volley_is_one_step_and_chips_are_asked_for_after_it():
    scene = gang().on_member("Jo", lambda jo: jo.changed(chips={"white": 1}))
    scene = space(scene, faces(jo=2, rustlers=2), "9C KS")
    assert next_step(scene) == "All attack Jo"
    hit = faces(to_hit=5, location=16, damage=[2, 2, 2])
    scene = space(scene, faces(first=hit, second=2, third=hit))
    assert (len(scene.members["Jo"].blows), order(scene)) == (2, [("Jo", "9C")])


def test_the_same_card_from_both_decks_favours_neither_side():
    firsts = [order(space(standoff(), faces(jo=2, hale=2), f"{c} {c}"))[0][0] for c in ("9C", "9D")]
    assert sorted(firsts) == ["Hale", "Jo"]
