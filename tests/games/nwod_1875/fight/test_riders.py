from frontier_desk.games.nwod_1875.character import Wounds
from tests.games.nwod_1875.helpers import fighter, spent, started
from tests.playing import button, called, click, menu_item, next_step, space_and_call


def chase():
    scene = started([fighter("Ann", "rifle")], [fighter("Bo", "pistol", "horse")])
    return scene.with_stance("Bo", gait="gallop")


def shoot_the_horse(successes):
    scene = chase()
    shot = menu_item(scene, button(scene, "Other target ▾").act, "Horse of Bo")
    return called(scene, shot.procedure, {"successes": successes}, **shot.inputs)


def test_a_shot_horse_calls_for_the_check_to_stay_on():
    scene = shoot_the_horse(3)
    (horse,) = scene.members["Bo"].mounts
    assert scene.members[horse].wounds == Wounds(lethal=3)
    assert next_step(scene) == "Bo tries to stay in the saddle"
    assert space_and_call(scene, stay_on=1).fight.stance("Bo").gait == "gallop"


def test_a_horse_that_drops_throws_its_rider():
    scene = space_and_call(shoot_the_horse(12), fall=1, tumble=1)
    assert (scene.members["Bo"].wounds, scene.fight.stance("Bo").gait) == (Wounds(lethal=4), "")


def test_a_dying_rider_falls_before_the_fight_ends_and_cannot_tumble():
    shot = space_and_call(chase(), successes=7)
    by_hand = chase().with_member(chase().members["Bo"].but(wounds=Wounds(lethal=7)))
    for scene in (shot, by_hand):
        assert next_step(scene) == "Bo takes the fall"
        scene = space_and_call(scene, fall=0)
        assert scene.members["Bo"].wounds == Wounds(lethal=3, aggravated=4)
        assert (scene.fight.stance("Bo").gait, next_step(scene)) == ("", "End the fight")


def test_mounting_and_dismounting_each_take_a_move():
    scene = click(started([fighter("Ann", "horse")], [fighter("Bo")]), "Mount")
    assert spent(scene, "Ann") == {"move"}
    assert spent(click(scene, "Dismount"), "Ann") == {"move", "defense"}
