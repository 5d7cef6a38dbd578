import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.fight import sections
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import fighter, started
from tests.playing import answered, button, called, click, given, rested, space


def after_the_fight(**gus):
    bad_guy = given(fighter("Vane"), "dollars", count=40).changed(wounds=Wounds(0, 5, 2))
    return space(started([fighter("Gus", medicine=2).changed(wounds=Wounds(**gus))], [bad_guy]))


def treated(scene, text, successes, **inputs):
    roll = button(scene, text).act
    return called(scene, roll.procedure, {"successes": successes}, **{**roll.inputs, **inputs})


def test_the_bad_guy_dies_in_five_minutes_without_first_aid():
    scene = after_the_fight()
    for _ in range(4):
        scene = click(scene, "A minute passes")
    assert scene.member("Vane").status == "alive"
    scene = treated(scene, "Stabilise", 0)
    assert scene.member("Vane").status == "dead"
    assert english(scene.fight.story[-1]) == "Vane bleeds to death."


def test_he_lives_with_it():
    scene = treated(treated(after_the_fight(), "Stabilise", 0), "Stabilise", 1)
    assert scene.members["Vane"].wounds == Wounds(lethal=4, aggravated=3)
    later = rested(scene.member("Vane"), 2 * 24 * 60)
    assert (later.status, later.character.wounds) == ("alive", Wounds(lethal=3, aggravated=3))


def test_first_aid_takes_a_success_for_each_wound_and_helps_once_a_day():
    scene = after_the_fight(bashing=2, lethal=1)
    assert treated(scene, "First aid", 2).members["Gus"].wounds.bashing == 2
    scene = treated(scene, "First aid", 1, so_far=2)
    assert scene.members["Gus"].wounds == Wounds(bashing=1, lethal=1)
    with pytest.raises(AssertionError, match="no button"):
        button(scene, "First aid")


def test_doctoring_takes_an_hour_that_the_bleeding_do_not_have():
    scene = treated(after_the_fight(lethal=2), "Doctor a lethal wound", 5)
    assert scene.members["Gus"].wounds == Wounds(bashing=1, lethal=1)
    assert scene.member("Vane").status == "dead"


def test_the_fallen_mans_dollars_change_hands():
    scene = after_the_fight()
    scene = answered(scene, button(scene, "Search the fallen…").act.build(scene))
    assert [GAME.cents(scene.member(id)) for id in ("Gus", "Vane")] == [4000, 0]


def test_a_doctor_who_took_no_part_can_be_fetched_without_changing_the_outcome():
    scene = started([fighter("Ann")], [fighter("Bo", "pistol")])
    scene = EndFight().apply(scene.with_member(scene.members["Ann"].but(wounds=Wounds(lethal=7))))
    doctor = fighter("Doc", "pistol", medicine=4).character
    assert GAME.board.closing_step(scene) is None
    scene = button(scene, "Fetch a doctor…").act.then("Doc").change(scene.with_member(doctor))
    assert button(scene, "Stabilise").act.inputs["fighter"] == "Doc"
    assert GAME.board.closing_step(scene).act.inputs["fighter"] == "Doc"
    assert scene.winner == "opposition"
    assert english(sections.side_summary(scene, "posse")) == "The posse, 0 of 1 standing"
