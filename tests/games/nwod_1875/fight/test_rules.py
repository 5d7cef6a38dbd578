from random import Random

import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.fight.actions import common, standoff
from frontier_desk.games.nwod_1875.rules import weapons
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.actions import after_roll, play, settled
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import (
    RULES,
    dice,
    duel,
    fighter,
    marked_dead,
    started,
)
from tests.playing import (
    click,
    fight_between,
    inputs_for,
    next_step,
    space,
)


def test_the_dead_neither_act_nor_count_for_their_side():
    scene = marked_dead(started([fighter("Ann"), fighter("Bo")], [fighter("Cy")]), "Ann")
    assert RULES.whose_turn(scene) == "Bo"
    assert RULES.legal_actions(scene, "Ann") == []
    with pytest.raises(Refusal, match="Ann is down"):
        dice(scene, fighter="Ann")
    assert next_step(marked_dead(scene, "Bo")) == "End the fight"


def test_a_fight_of_the_dead_starts_and_ends():
    scene = marked_dead(fight_between([fighter("Ann")], [fighter("Bo")]), "Ann", "Bo")
    assert space(space(scene)).fight.stage == "finished"


def test_a_spent_instant_leaves_only_what_does_not_need_it():
    legal = RULES.legal_actions(click(duel("pistol"), "Dodge"), "Ann")
    assert [type(action) for action in legal] == [
        standoff.Threaten,
        common.PointGun,
        common.EndTurn,
    ]


def rough_street(random):
    """Riders, Gunslingers, the reeling and the unarmed, with hardly a round among them."""
    kits = [
        ("pistol", "pistol", "gunslinger", "quick-draw"),
        ("springfield-carbine", "horse", "fresh-start"),
        ("shotgun", "combat-marksmanship", "quick-draw"),
        ("lasso", "horse"),
        (),
    ]
    random.shuffle(kits)
    sheets = []
    for name, kit in zip("ABCDE", kits, strict=True):
        sheet = fighter(name, *kit).changed(wounds=Wounds(bashing=random.choice([0, 0, 7])))
        for gun in weapons.carried(sheet):
            sheet = load(sheet, gun.id, random.randint(0, 2))
        sheets.append(sheet)
    scene = fight_between(sheets[:2], sheets[2:])
    for id in random.sample(scene.fight.ids, 2):
        scene = scene.with_stance(id, gait="gallop", seat=random.choice(["", "side-hang"]))
    return scene


@pytest.mark.parametrize("seed", range(12))
def test_any_legal_action_does_what_its_button_does_and_the_fight_still_ends(seed):
    random = Random(seed)
    scene = rough_street(random)
    for step in range(1000):
        legal = RULES.legal_actions(scene, random.choice(scene.fight.ids))
        action = RULES.next_action(scene)
        if legal and step < 60 and random.random() < 0.5:
            action = random.choice(legal)
        after = play(scene, action, Rolling(RandomSource(Random(step))))
        act = GAME.board.button(scene, action).act
        if isinstance(act, Roll):
            procedure, inputs = inputs_for(scene, act.procedure, **act.inputs)
            outcome = procedure.run(scene, inputs, Rolling(RandomSource(Random(step))))
            by_form = after_roll(
                settled(scene, act.procedure, inputs.given), outcome.title, outcome
            )
            assert (by_form.fight, by_form.members) == (after.fight, after.members)
        scene = after
        if scene.fight.stage == "finished":
            break
    assert scene.fight.stage == "finished"
    assert scene.is_decided
