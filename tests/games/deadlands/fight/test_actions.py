from random import Random

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import RULES, chips_of, fighter, hero, order, space, standoff
from tests.playing import after, buttons, faces, given, press, told


@pytest.mark.parametrize(
    ("dice", "first", "shoots_back"),
    [
        (faces(jo=11, hale=5), "Jo", False),
        (faces(jo=7, hale=5), "Jo", True),
        (faces(jo=5, hale=7), "Hale", False),
    ],
)
def test_interrupting_from_the_sleeve(dice, first, shoots_back):
    scene = space(standoff(), faces(jo=2, hale=2), "AS KS")
    _, scene = press(scene, buttons(scene), "Sleeve")
    _, scene = press(scene, chips_of(scene, "Jo"), "Interrupt", dice)
    assert order(scene)[0][0] == first
    _, scene = after(scene, "damage", fighter="Hale", damage="30", area="head")
    assert (("Hale", "KS") in order(scene)) == shoots_back


def test_a_slow_gun_fires_from_the_hip_until_it_is_readied_and_a_bead_lasts_one_shot():
    scene = space(standoff(fighter("Jo", edition="original")), faces(jo=10, hale=1), "9C 8C 7C")

    def defaults(scene):
        values = procedure_for(scene, "attack").fill(scene, {"fighter": "Jo"})[1]
        return values.text("manner"), values.number("beads")

    assert defaults(scene) == ("hip", 0)
    _, scene = press(scene, buttons(scene), "Draw a bead")
    assert defaults(scene) == ("aimed", 1)
    assert defaults(space(scene, faces(to_hit=2))) == ("hip", 0)


def test_a_hex_takes_an_action_card():
    scene = space(standoff(given(fighter("Jo"), "mirage")), faces(jo=5, hale=1), "9C 2C")
    _, scene = press(scene, buttons(scene), "Cast Mirage", faces(hex=3))
    assert order(scene) == [("Jo", "2C")]


def test_a_roll_made_in_a_fight_is_not_settled_away_from_it():
    scene = standoff(fighter("Jo").changed(chips={"white": 1}))
    _, scene = after(scene, "attack", faces(to_hit=9), fighter="Jo", hold=True)
    sheet = hero().with_character(scene.members["Jo"])
    with pytest.raises(Refusal, match="on its board"):
        press(sheet, buttons(sheet), "Let it stand")
    assert not press(sheet, buttons(sheet), "Settle it by hand")[1].character.decisions


def test_a_backlash_ruling_reaches_the_fight():
    scene = space(
        standoff(given(given(fighter("Jo"), "mirage"), "hexslingin")), faces(jo=5, hale=1), "9C 2C"
    )
    _, scene = press(scene, buttons(scene), "Cast Mirage", faces(hex=1, backlash=2))
    _, scene = press(scene, buttons(scene), "Stunned for the round")
    assert order(scene) == [] and scene.fight.fighter("Jo").has("idle")


def test_a_harrowed_power_is_an_action_that_shows_its_particulars():
    jo = given(given(fighter("Jo"), "harrowed"), "ghost", 2, duration="1 round")
    scene = space(standoff(jo), faces(jo=5, hale=1), "9C 2C")
    outcome, scene = press(scene, buttons(scene), "Use a Harrowed power")
    assert english(outcome.steps[-1]) == "Duration 1 round" and order(scene) == [("Jo", "2C")]


@pytest.mark.parametrize("archetype", hero().rules.offered("archetype"), ids=lambda each: each.id)
def test_every_rolled_action_comes_out_as_its_form_does(archetype):
    jo = GAME.generate(hero(mode="free").changed(id="Jo"), archetype.values, 2, Random(1))
    for held in jo.held("ritual", "favor"):
        jo = jo.with_fields(held.id, {"tn": 5, "appeasement": 1, "cost": 2})
    scene = standoff(jo.with_fields(jo.held("weapon")[0].id, {"fired": 1}))
    scene = scene.but(fight=scene.fight.next_round().dealt(["Jo"], ["AS"]))
    rolled = [each for each in RULES.legal_actions(scene, "Jo") if isinstance(each, RolledAction)]
    assert rolled
    for action in rolled:
        procedure = procedure_for(scene, action.procedure_id)
        _, inputs = procedure.fill(scene, action.inputs)
        for seed in range(4):
            by_form = procedure.run(scene, inputs, Rolling(RandomSource(Random(seed))))
            direct = action.roll(scene, Rolling(RandomSource(Random(seed))))
            assert (direct.title, told(direct)) == (by_form.title, told(by_form))
