from frontier_desk.games.deadlands.character import Blow
from frontier_desk.games.deadlands.core import derived
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.game import procedure_for
from tests.games.deadlands.helpers import (
    NEAR,
    afraid,
    chips_of,
    fighter,
    opened,
    order,
    space,
    standoff,
)
from tests.playing import after, button, faces, press, roll, row_of, told


def rule(scene, id, text, **answers):
    menu = opened(scene, row_of(scene, id).more)
    return press(scene, menu, text, **answers)[1]


def test_the_marshal_sets_the_wounds_and_wind_of_someone_who_is_not_acting():
    hale = rule(standoff(), "Hale", "Set wounds", guts=2, wind=11).members["Hale"]
    assert (hale.wounds, hale.wind_lost) == ({"guts": 2}, 7)


def test_a_circumstance_counts_for_action_cards_until_it_is_taken_off():
    scene = rule(standoff(afraid(fighter("Jo"))), "Jo", "Minor Phobia")
    assert len(order(space(scene, faces(jo=6, hale=1), "AS"))) == 1
    _, scene = press(scene, chips_of(scene, "Jo"), "Minor Phobia")
    assert len(order(space(scene, faces(jo=6, hale=1), "AS KS"))) == 2


def test_a_circumstance_counts_against_stun():
    calm = standoff(afraid(fighter("Jo")))
    blow = {"fighter": "Jo", "damage": "6", "area": "guts"}
    assert "stunned" not in told(roll(calm, "damage", faces(wind=1, stun=5), **blow))
    assert "stunned" in told(
        roll(rule(calm, "Jo", "Minor Phobia"), "damage", faces(wind=1, stun=5), **blow)
    )


def test_a_lasting_circumstance_is_not_counted_twice():
    scene = rule(standoff(afraid(fighter("Jo"))), "Jo", "Minor Phobia")
    fields, _ = procedure_for(scene, "check").fill(scene, {"fighter": "Jo", NEAR: True})
    assert NEAR not in [field.id for field in fields]
    assert (
        told(roll(scene, "check", faces(vigor=7), fighter="Jo", what="vigor"))
        == "5 against 5: success"
    )


def test_the_marshal_overrules_a_death():
    _, scene = after(standoff(), "damage", fighter="Hale", damage="30", area="head")
    assert scene.members["Hale"].status == "dead"
    hale = rule(scene, "Hale", "Set wounds and Wind", head=3, wind=4).member("Hale")
    assert (hale.character.status, hale.character.wounds) == ("alive", {"head": 3})
    assert derived.wind_left(hale) == 4


def test_the_marshal_overrules_a_death_that_left_no_wound():
    scene = standoff().on_member("Hale", lambda hale: hale.changed(status="dead"))
    assert rule(scene, "Hale", "Not dead after all").members["Hale"].status == "alive"


def test_a_hit_that_waits_for_chips_is_not_lost_when_the_fight_is_ended():
    scene = standoff()
    scene = EndFight().apply(scene.with_member(scene.members["Jo"].but(blows=(Blow("guts", 2),))))
    assert button(scene, "Chips against wounds").act.inputs == {"fighter": "Jo"}
