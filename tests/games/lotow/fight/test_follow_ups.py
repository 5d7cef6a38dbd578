"""What shots leave to be done: templates, spare hits, dives and Fortune."""

import pytest

from frontier_desk.games.lotow.fight import forces, turns
from frontier_desk.games.lotow.fight.actions.turn import HoldFire
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.dice.chance import Asking, Unanswered
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.messages import english
from tests.games.lotow.fight.table import RULES, at, holding, rolled, started
from tests.playing import button, inputs_for, next_step, space


def waiting(scene):
    return [english(each.text) for each in scene.fight.follow_ups]


def ticked(scene, *ids):
    ask = button(scene, "Tick who is caught…").act.build(scene)
    roll = ask.then(filled(ask.fields, dict.fromkeys(ids, True)))
    return rolled(scene, roll.procedure, **roll.inputs)


def on_space(scene, **dice):
    action = RULES.next_action(scene)
    inputs = {id: value for id, value in action.inputs.items() if value}
    return rolled(scene, action.procedure_id, dice, **inputs)


def crews_turn(scene):
    return HoldFire(("Vane", "Etta")).apply(at(scene, "shoot"))


def test_a_cannon_asks_who_is_caught_and_who_must_dive():
    scene = crews_turn(started("field-gun", crew=4))
    scene = rolled(scene, "shoot", {"hit": 6, "wound": 6}, fighter="Man 0", target="Lige")
    assert next_step(scene) == "It catches nobody else"
    assert waiting(on_space(scene)) == []

    scene = ticked(scene, "Orpha", "near Orpha", "near Etta")
    dives = ["Etta: Dive for Cover", "Orpha: Dive for Cover"]
    assert waiting(scene) == ["Orpha: under the template", *dives]
    scene = on_space(scene, wound=6)
    assert (forces.kills(scene, "Man 0"), waiting(scene)) == (["Lige", "Orpha"], dives[:1])


def test_the_second_one_under_a_template_can_be_rolled_first():
    scene = holding(started(), "Vane", "grenade")
    throw = {"fighter": "Vane", "weapon": "Vane/grenade"}
    scene = rolled(scene, "shoot", {"hit": 6, "hits": 1, "wound": 6}, target="Lige", **throw)
    scene = ticked(scene, "Orpha", "Man 0")
    scene = rolled(scene, "hits", {"hits": 1, "wound": 6}, target="Man 0", **throw)
    assert waiting(scene) == ["Orpha: under the template"]


def test_a_mortar_bomb_on_target_hits_whom_it_was_aimed_at():
    scene = crews_turn(started("mortar", crew=3))
    scene = rolled(scene, "mortar", {"artillery": 1, "scatter": 6}, fighter="Man 0", target="Lige")
    assert next_step(scene) == "It catches Lige"
    assert forces.casualties(on_space(on_space(scene), hits=1, wound=6)) == ["Lige"]


def test_hits_that_are_kept_back_wait_for_the_next_foe():
    scene = crews_turn(started("hmg", crew=3))
    scene = rolled(scene, "shoot", {"hits": 3, "wound": 6}, fighter="Man 0", target="Lige", share=1)
    assert waiting(scene) == ["2 more hits, on Etta"]


def test_a_volley_is_finished_before_anyone_dives():
    scene = crews_turn(started())
    scene = scene.but(fight=scene.fight.with_fighters(["Man 0", "Man 1"], target="Lige"))
    scene = rolled(scene, "group-turn", {"hit": 6, "wound": 1, "hit_too": 6, "wound_too": 1})
    assert (waiting(scene), turns.acting(scene)) == (["Lige: Dive for Cover"], ["Lige", "Orpha"])


def test_a_hero_whom_fortune_saves_still_has_her_shot():
    scene = at(started(), "shoot").on_member("Etta", lambda own: profile.hurt(own, 1))
    scene = HoldFire(("Man 0", "Man 1", "Lige", "Orpha")).apply(scene)
    scene = rolled(scene, "shoot", {"hit": 6, "wound": 6}, fighter="Vane", target="Etta")
    assert not scene.stands("Etta")
    assert turns.acting(on_space(scene, fortune=4)) == ["Etta"]


def test_a_roll_that_has_become_needless_is_dropped():
    scene = rolled(started(), "shoot", {"hit": 6, "wound": 6}, fighter="Vane", target="Etta")
    healed = scene.on_member("Etta", profile.rested)
    assert (next_step(healed), waiting(space(healed))) == ("Go on", [])


def test_each_side_throws_its_own_dice_in_a_fight():
    procedure, inputs = inputs_for(started(), "fight", fighter="Vane", target="Etta")
    only_ettas = Asking([], is_real=lambda throw, thrower: thrower == "Etta", thrower="Vane")
    with pytest.raises(Unanswered) as asked:
        procedure.run(started(), inputs, only_ettas)
    assert (english(asked.value.purpose), len(only_ettas.thrown)) == ("Etta, to win", 1)
