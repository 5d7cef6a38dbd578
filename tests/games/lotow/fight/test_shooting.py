from random import Random

import pytest

from frontier_desk.games.lotow.fight import forces, turns
from frontier_desk.games.lotow.fight.actions.turn import Dash, March
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.dice.chance import Answer, Asking
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.fight.table import RULES, at, deal, holding, rolled, started, why_not
from tests.games.lotow.outfits import ENTRIES
from tests.playing import click, faces, inputs_for, perform, remarks, roll, with_option

MISS = {"to_hit": 2}
CREW = ("Man 0", "Man 1", "Man 2")


def test_a_jam_or_a_reload_costs_the_next_turn():
    scene = rolled(started(), "shoot", {"to_hit": 1, "jam_check": 1}, fighter="Etta")
    scene = deal(rolled(scene, "shoot", MISS, fighter="Lige"))
    assert why_not(scene, "Etta") == "Jammed until turn 3"
    assert why_not(scene, "Lige") == "Reloading until turn 3"
    with pytest.raises(Refusal, match="Jammed"):
        roll(scene, "shoot", fighter="Etta")
    assert why_not(deal(scene), "Etta") == why_not(deal(scene), "Lige") == ""


def test_a_shotgun_reloads_after_its_second_barrel():
    scene = deal(rolled(started(), "shoot", MISS, fighter="Orpha"))
    with pytest.raises(Refusal, match="spent"):
        roll(scene, "shoot", fighter="Orpha", mode="both")
    scene = rolled(scene, "shoot", MISS, fighter="Orpha")
    assert why_not(scene, "Orpha") == "Reloading until turn 4"


def test_the_form_offers_those_in_a_fight_last_and_warns():
    scene = rolled(at(started(), "move"), "charge", fighter="Man 0", target="Etta")
    for shooter in ("Vane", "Man 0"):
        assert inputs_for(scene, "shoot", fighter=shooter)[1].text("target") in ("Lige", "Orpha")
    warning = "The target is in a fight, so the shot may hit a friend."
    assert warning in remarks(scene, "shoot", fighter="Vane", target="Etta")
    assert warning not in remarks(scene, "shoot", fighter="Vane", target="Lige")


def test_fame_turns_a_miss_into_a_hit():
    scene = at(started(), "shoot")
    (offer,) = roll(scene, "shoot", faces(**MISS), target="Lige").then
    after = perform(scene, offer.act, Random(5))
    assert after.members["Vane"].fame_spent == 2
    bought = {"target": "Lige", "count": 1, "fame": 2}
    assert bought.items() <= offer.act.inputs.items()
    assert not roll(scene, "hits", faces(wound=3), **bought).then
    assert forces.kills(rolled(scene, "hits", {"wound": 4}, **bought), "Vane") == ["Lige"]


def test_fame_shifts_a_wound_die_but_not_past_a_dodge():
    scene = holding(at(started(), "shoot"), "Lige", "dodge")
    assert not roll(scene, "shoot", faces(hit=4, wound=1), target="Lige").then
    shot = roll(scene, "shoot", faces(hit=4, wound=2), target="Lige")
    scene = shot.change(scene)
    offer = shot.then[0].act
    after = rolled(scene, offer.procedure, {"dodge": 5}, **offer.inputs)
    assert (forces.kills(after, "Vane"), after.members["Vane"].fame_spent) == (["Lige"], 2)
    assert rolled(scene, offer.procedure, {"dodge": 6}, **offer.inputs).stands("Lige")


def test_fame_is_offered_at_each_price_when_only_a_count_is_called():
    scene = at(started(), "shoot")
    procedure, inputs = inputs_for(scene, "shoot", target="Lige")
    to_hit, dice_that_wound = Answer(result="4"), Answer(result="0")
    offers = procedure.run(scene, inputs, Asking([to_hit, dice_that_wound])).then
    assert [offer.act.inputs["fame"] for offer in offers] == [1, 2]
    after = perform(scene, offers[0].act, Random(0))
    assert (forces.casualties(after), after.members["Vane"].fame_spent) == (["Lige"], 1)


def test_a_skill_of_the_gms_own_works_as_trick_shooter():
    scene = started()
    own = ENTRIES["dodge"].but(id="ricochet", fields={"works-as": "trick-shooter"})
    scene = holding(scene.but(rules=scene.rules.with_entry(own)), "Etta", "ricochet")
    shot = roll(scene, "shoot", faces(hit=4, wound=4), fighter="Etta", target="Man 0", cover="wall")
    assert shot.word == "down"


def test_a_lightning_jack_moves_instead_of_shooting():
    scene = holding(at(started(), "shoot"), "Vane", "lightning-jack")
    (dash,) = [each for each in RULES.legal_actions(scene, "Vane") if isinstance(each, Dash)]
    outcome = roll(scene, dash.procedure_id, faces(inches=5), **dash.inputs)
    assert english(outcome.headline) == "Vane moves 5”"
    assert turns.acting(outcome.change(scene)) == ["Etta"]


def test_a_machine_gun_takes_a_turn_to_set_up_but_a_bar_fires_on_the_move():
    scene = March(CREW, "half").apply(started("hmg", crew=3))
    turns_on = [scene, deal(scene), deal(deal(scene))]
    assert [why_not(each, "Man 0") for each in turns_on] == ["Moved", "Setting up", ""]
    scene = March(CREW, "half").apply(started("bar", crew=3))
    walking = roll(scene, "shoot", faces(to_hit=[6, 5, 5, 5], wound=1), fighter="Man 0")
    assert walking.values["hits"] == 1


def after_one_turn_of_fire(scene, procedure="shoot"):
    burst = {"hits": 1, "wound": 1}
    misfire = {"artillery": 6, "scatter": 6}
    scene = rolled(scene, procedure, misfire if procedure == "mortar" else burst, fighter="Man 0")
    return why_not(deal(scene), "Man 0")


def test_a_short_handed_gun_fires_every_other_turn():
    assert after_one_turn_of_fire(started("hmg", crew=2)) == ""
    assert after_one_turn_of_fire(started("hmg", crew=1)) == "Reloading until turn 3"
    assert after_one_turn_of_fire(started("mortar", crew=3), "mortar") == ""
    assert after_one_turn_of_fire(started("mortar", crew=2), "mortar") == "Reloading until turn 3"


def test_what_a_missing_man_costs_is_an_option():
    scene = with_option(started("hmg"), "first-missed", "loader")
    assert after_one_turn_of_fire(scene) == "Reloading until turn 3"
    scene = with_option(started("mortar"), "slow-mortar", False)
    assert after_one_turn_of_fire(scene, "mortar") == ""


def test_an_hmg_position_is_fearsome():
    scene = started("hmg")
    for target in ("Man 0", "Gang/hmg"):
        shot = roll(scene, "shoot", faces(pluck=[2, 3]), fighter="Etta", target=target)
        assert english(shot.headline) == "Dares not shoot"
    charge = {"fighter": "Lige", "target": "Man 0"}
    assert roll(scene, "charge", faces(pluck=[3, 4]), **charge).word == "balks"
    assert roll(scene, "charge", faces(pluck=[3, 4]), near=True, **charge).word == "charges"


def test_a_machine_gun_has_grit_and_wounds_of_its_own():
    scene = started("gatling-gun")
    shot = {"fighter": "Etta", "target": "Gang/gatling-gun"}
    assert roll(scene, "shoot", faces(hit=4, wound=5), **shot).word == "unharmed"
    for _ in range(3):
        assert why_not(scene, "Man 0") == ""
        scene = rolled(scene, "shoot", {"hit": 4, "wound": 6}, **shot)
    assert why_not(scene, "Man 0") == "Knocked out"


def test_a_cannon_uses_its_best_shot_and_takes_two_turns_to_unlimber():
    scene = started("field-gun", crew=4)
    scene = scene.on_member("Man 3", lambda own: profile.enlist(own, ENTRIES["buckaroo"]))
    shot = roll(scene, "shoot", faces(hit=4, wound=3), fighter="Man 0", target="Lige")
    assert shot.word == "down"
    mules = {"limber": "mule-team"}
    scene = scene.on_member("Gang", lambda own: own.with_fields("field-gun", mules))
    scene = deal(deal(click(scene, "Limber up")))
    assert why_not(scene, "Man 0") == "Limbered"
    scene = deal(click(scene, "Unlimber"))
    assert why_not(scene, "Man 0") == "The limber takes until turn 5"
    assert why_not(deal(scene), "Man 0") == ""
