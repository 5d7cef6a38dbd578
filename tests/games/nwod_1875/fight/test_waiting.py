from frontier_desk.games.nwod_1875.fight.actions import waiting
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import RULES, chip, dice, duel, fighter, next_round, started
from tests.playing import (
    answered,
    button,
    click,
    faces,
    fight_between,
    inputs_for,
    next_step,
    space,
    space_and_call,
    space_and_roll,
)


def test_a_held_action_moves_initiative_to_the_moment_of_acting():
    scene = space_and_call(click(duel("pistol"), "Hold"), bo=0)
    assert RULES.whose_turn(scene) == "Cy"
    scene = chip(scene, "Ann", "Act now").act.change(scene)
    assert next_step(scene) == "Shoot Bo"
    assert RULES.order(next_round(scene)) == ["Bo", "Ann", "Cy"]


def test_a_turn_held_over_is_taken_at_any_moment_and_the_old_rank_stays():
    scene = space_and_call(started([fighter("Ann")], [fighter("Bo")]), ann=0)
    scene = space(click(scene, "Hold"))
    scene = chip(scene, "Bo", "Act now").act.change(scene)
    assert (scene.fight.round, RULES.whose_turn(scene)) == (2, "Bo")
    assert RULES.order(scene) == ["Ann", "Bo"]
    assert next_step(space_and_call(space_and_call(scene, bo=0), ann=0)) == "Next round"


def test_whoever_waits_interrupts_the_next_foe_and_may_spend_willpower_on_it():
    scene = click(duel("pistol"), "Wait to interrupt")
    assert next_step(scene) == "Draw on Ann"
    scene = space(scene)
    scene = chip(scene, "Ann", "Willpower +3").act.change(scene)
    procedure, values = inputs_for(scene, "counter-draw")
    assert procedure.preview(scene, values)[0].lines[1][1].why.total == 2 - 3 + 3
    scene = space_and_call(scene, bo=0, ann=1)
    assert (next_step(scene), scene.members["Ann"].willpower_spent) == ("Shoot Bo", 1)


def ambushed(*entries):
    scene = fight_between([fighter("Ann", *entries)], [fighter("Bo")])
    return answered(scene, button(scene, "Ambush…").act, Ann=True)


def test_the_surprised_lose_the_first_round_and_their_defense_and_roll_initiative_late():
    scene = ambushed()
    assert next_step(scene) == "Does Ann notice the ambush?"
    scene = space_and_call(space_and_call(scene, notice=0), bo=1)
    assert dice(scene, fighter="Bo") == 5
    scene = space(space_and_call(scene, bo=0))
    scene = space_and_call(scene, ann=10)
    assert (RULES.whose_turn(scene), dice(scene, fighter="Bo")) == ("Ann", 3)


def test_danger_sense_counts_by_itself():
    roll = waiting.NoticeAmbush()
    assert roll.attempt(ambushed("danger-sense").member("Ann")).dice.total == 2 + 2 + 2


def test_a_group_has_one_initiative_and_one_volley():
    scene = fight_between([fighter("Ann")], [fighter("Bo", "pistol"), fighter("Cy", "pistol")])
    scene = space_and_roll(RULES.join_group(scene, "Cy", "Bo"), faces(ann=1, group=9))
    assert next_step(scene) == "All attack"
    scene = space_and_call(scene, bo=1, cy=2)
    assert (scene.members["Ann"].wounds.lethal, RULES.whose_turn(scene)) == (3, "Ann")
    assert english(scene.game.board.phase(scene)) == "Ann’s turn"
