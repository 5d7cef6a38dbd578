from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.fight.actions import common
from frontier_desk.games.nwod_1875.fight.actions.attacks import Attack
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.fight.state import Tactics
from tests.games.nwod_1875.helpers import RULES, duel, fighter, marked_dead, started
from tests.playing import spending


def usual(scene):
    return RULES.next_action(scene)


def against_bo(ann, bo=None):
    return started([ann], [bo or fighter("Bo")])


def emptied(scene, gun):
    return scene.on_member("Ann", lambda sheet: load(sheet, gun, 0))


def test_a_swordsman_who_cannot_shoot_leaves_the_pistol_alone():
    ann = fighter("Ann", "pistol", "sword", firearms=0, weaponry=5)
    assert usual(against_bo(ann)).weapon == "sword"


def test_the_targets_defense_and_armor_count_in_the_choice():
    ann = fighter("Ann", "sword", "pistol", firearms=1, weaponry=4)
    assert usual(against_bo(ann)).weapon == "sword"
    assert usual(against_bo(ann, fighter("Bo", wits=3, dexterity=3))).weapon == "pistol"
    assert usual(against_bo(ann, fighter("Bo", "thick-clothing"))).weapon == "pistol"


def test_the_better_gun_is_used_and_a_tie_goes_to_the_one_the_stance_names():
    assert usual(duel("pistol", "shotgun")).weapon == "shotgun"
    assert usual(duel("rifle", "pistol")).weapon == "pistol"
    assert usual(duel("pistol", "rifle").with_stance("Ann", gun="slung")).weapon == "rifle"


def test_fists_beat_a_lasso_which_would_never_end_a_fight():
    assert usual(against_bo(fighter("Ann", "lasso", athletics=5))).weapon == "fists"


def test_an_empty_gun_is_reloaded_only_if_nothing_else_comes_close():
    assert usual(emptied(duel("pistol"), "pistol")) == common.Reload("Ann", "pistol")
    assert usual(emptied(duel("pistol", "sword"), "pistol")).weapon == "sword"


def test_a_foe_in_full_cover_is_passed_over_or_else_struck():
    scene = duel("pistol").with_stance("Bo", gait="trot", seat="side-hang")
    assert usual(scene) == Attack(fighter="Ann", target="Cy", weapon="pistol")
    assert usual(marked_dead(scene, "Cy")) == Attack(fighter="Ann", target="Bo", weapon="fists")


def test_both_barrels_are_kept_for_a_last_foe_who_is_likely_to_drop():
    ann = fighter("Ann", "shotgun")
    assert not usual(against_bo(ann)).both_barrels
    assert usual(against_bo(ann, fighter("Bo").changed(wounds=Wounds(lethal=4)))).both_barrels


def test_willpower_is_spent_once_wounds_cost_dice_by_a_side_that_spends():
    assert not usual(spending(duel("pistol"))).willpower
    scene = against_bo(fighter("Ann", "pistol").changed(wounds=Wounds(lethal=5)))
    assert not usual(scene).willpower
    assert usual(spending(scene)).willpower
    thrifty = scene.fight.but(tactics={"posse": Tactics(spends=False)})
    assert not usual(scene.but(fight=thrifty)).willpower
