from random import Random

from frontier_desk.games.lotow.fight import forces
from tests.games.lotow.fight.table import at, holding, rolled, started
from tests.playing import faces, next_step, perform, roll

ETTA_AND_A_ROWDY = {"fighter": "Etta", "target": "Man 0"}


def test_friends_fight_together_and_the_kill_goes_to_whoever_wounds():
    scene = at(started(), "move")
    for id in ("Lige", "Orpha"):
        scene = rolled(scene, "charge", fighter=id, target="Man 0")
    dice = {"lige": 6, "orpha": 2, "rowdy": 1, "liges_blow": 1, "orphas_blow": 6}
    scene = rolled(at(scene, "fight"), "fight", dice, fighter="Lige", target="Man 0")
    assert (forces.kills(scene, "Lige"), forces.kills(scene, "Orpha")) == ([], ["Man 0"])
    assert next_step(scene) == "Deal the cards"


def test_fame_wins_a_fight_and_is_spent_only_if_it_does():
    def spent(vane, etta, **fame):
        dice = faces(vane=vane, etta=etta, wound=1)
        outcome = roll(started(), "fight", dice, fighter="Vane", target="Etta", **fame)
        after = outcome.change(started())
        return outcome.values["won"], *(after.members[id].fame_spent for id in ("Vane", "Etta"))

    assert spent(vane=4, etta=3, fame=2) == (True, 1, 0)
    assert spent(vane=6, etta=1, fame=2) == (True, 0, 0)
    assert spent(vane=1, etta=5, fame=2) == (False, 0, 0)
    assert spent(vane=4, etta=3, foe_fame=1) == (False, 0, 1)


def test_fame_shifts_the_wound_die_of_a_blow():
    (offer,) = roll(started(), "fight", faces(etta=6, rowdy=1, wound=3), **ETTA_AND_A_ROWDY).then
    assert forces.kills(perform(started(), offer.act, Random(0)), "Etta") == ["Man 0"]


def test_repartee_makes_the_winner_test_pluck_to_strike():
    scene = holding(started(), "Man 0", "repartee")
    daunted = faces(etta=6, rowdy=1, pluck=[2, 3])
    undaunted = faces(etta=6, rowdy=1, pluck=[3, 3], wound=4)
    assert roll(scene, "fight", daunted, **ETTA_AND_A_ROWDY).word == "wins"
    assert roll(scene, "fight", undaunted, **ETTA_AND_A_ROWDY).word == "fells"


def test_a_trigger_happy_figure_shoots_whoever_charges():
    scene = at(started(), "move")
    charge = {"fighter": "Man 1", "target": "Etta"}
    assert not roll(scene, "charge", **charge).then
    scene = holding(scene, "Etta", "trigger-happy")
    outcome = roll(scene, "charge", **charge)
    offered = outcome.then[0].act.inputs
    shot = {id: offered[id] for id in ("fighter", "weapon", "target")}
    after = rolled(outcome.change(scene), "shoot", {"hit": 4, "wound": 4}, **shot)
    assert (forces.casualties(after), forces.melees(after)) == (["Man 1"], [])
