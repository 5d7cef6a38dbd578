from frontier_desk.games.nwod_1875.changeling import wyrd
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.fight.actions.clauses import Invoke
from frontier_desk.tabletop.fight.state import Tactics
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import RULES, changeling, dice, fighter, spent, started
from tests.playing import button, called, click, given, next_step, space_and_call, spending


def facing_bo(contract, dots, **ratings):
    wren = given(changeling("darkling", "winter", 3, **ratings), contract, dots).changed(id="Wren")
    return started([wren], [fighter("Bo", resolve=2)])


def conditions(scene, id):
    return [english(condition.name) for condition in scene.fight.fighter(id).conditions]


def test_a_clause_that_wounds_is_used_when_it_beats_the_weapon():
    scene = spending(facing_bo("eternal-winter", 4, wyrd=3, athletics=3))
    assert next_step(scene) == "Fallen from the Timbers"
    assert dice(scene, "clause", **RULES.next_action(scene).inputs) == 2 + 3 + 3 - 2
    after = space_and_call(scene, successes=3)
    assert after.members["Bo"].wounds == Wounds(lethal=3)
    assert wyrd.glamour(after.member("Wren")) == wyrd.glamour(scene.member("Wren")) - 3
    thrifty = scene.but(fight=scene.fight.but(tactics={"posse": Tactics(spends=False)}))
    assert not isinstance(RULES.next_action(thrifty), Invoke)


def test_any_other_clause_takes_the_turn_and_is_noted_on_its_subject():
    scene = facing_bo("smoke", 4)
    roll = button(scene, "Murkblur").act
    results = {"wren": 2, "bo": 1}
    after = called(scene, roll.procedure, results, **roll.inputs)
    assert (conditions(after, "Bo"), spent(after, "Wren")) == (["Murkblur"], {"instant"})
    assert conditions(click(scene, "The Wrong Foot"), "Wren") == ["The Wrong Foot"]
