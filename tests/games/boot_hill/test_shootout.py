from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Gunfighter, Wound
from frontier_desk.games.boot_hill.fight import actions
from frontier_desk.games.boot_hill.fight.state import Shootout, order, whose_turn
from frontier_desk.games.boot_hill.rules import scores, weapons, wounds
from frontier_desk.tabletop.fields import Values, filled
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Boxes, Button, Dots, Sum, Tile
from frontier_desk.tabletop.messages import Refusal, english
from tests.playing import (
    any_click,
    fight_between,
    given,
    inputs_for,
    odds,
    parts_of,
    perform,
    rated,
    roll,
    with_option,
)

BOARD = GAME.board


def fighter(name, speed, weapon="revolver", **fields):
    sheet = GAME.blank_scene().changed(id=name, name=name, **fields)
    return given(rated(sheet, speed=speed, accuracy=13), weapon)


def space(scene):
    return BOARD.next_step(scene).act.change(scene)


def shoot(scene, faces, **inputs):
    """Takes the obvious next step, which must be a shot."""
    act = BOARD.next_step(scene).act
    return roll(scene, act.procedure, faces, **{**act.inputs, **inputs}).change(scene)


def standing(scene, id, **answers):
    ask = actions.choose_stance(scene, id)
    return ask.then(filled(ask.fields, answers)).change(scene)


def duel(first=12, second=10):
    return space(fight_between([fighter("Morgan", first)], [fighter("Ike", second, role="npc")]))


def test_the_round_near_the_ok_corral():
    earps = [fighter("Virgil", 14), fighter("Morgan", 9)]
    scene = space(fight_between(earps, [fighter("Ike", 11)]))
    scene = shoot(scene, "12")
    assert scene.members["Ike"].wounds == (Wound("serious", "torso"),)
    assert english(BOARD.phase(scene)) == "Ike to act"
    scene = shoot(scene, "16 3 5", target="Morgan", shots="3", hip=True)
    assert scene.members["Morgan"].wounds == (Wound("minor", "torso"),)
    assert loaded(scene.member("Ike").get("revolver")) == 3
    scene = shoot(scene, "13")
    assert scene.members["Ike"].status == "dead"
    assert english(BOARD.next_step(scene).text) == "End the fight"


def test_the_slower_fighter_who_is_killed_never_fires():
    assert whose_turn(shoot(duel(), "2")) is None


def test_tied_fighters_can_kill_each_other():
    scene = shoot(duel(12, 12), "2")
    assert (scene.members["Ike"].status, whose_turn(scene)) == ("dead", "Ike")
    assert english(BOARD.next_step(scene).text) == "Shoot"
    scene = shoot(scene, "2")
    assert (scene.members["Morgan"].status, whose_turn(space(scene))) == ("dead", None)


def test_a_wound_changes_later_shots_but_not_those_of_the_same_instant():
    def ikes_dv(scene):
        procedure, values = inputs_for(scene, "shoot", fighter="Ike")
        blocks = procedure.preview(scene, values)
        return next(block.breakdown.total for block in blocks if isinstance(block, Sum))

    assert ikes_dv(shoot(duel(12, 10), "7")) == 3
    tied = shoot(duel(12, 12), "7")
    assert ikes_dv(tied) == 0
    assert ikes_dv(space(shoot(tied, "19"))) == 3


def test_the_chance_to_kill_counts_the_targets_full_rows():
    scene = duel()
    assert odds(scene, "shoot", fighter="Morgan").outcomes["mortal"] == pytest.approx(2 / 20)
    scene = scene.on_member("Ike", lambda ike: wounds.hurt(ike, [Wound("serious")]))
    assert odds(scene, "shoot", fighter="Morgan").outcomes["mortal"] == pytest.approx(6 / 20)
    procedure, values = inputs_for(scene, "shoot", fighter="Morgan")
    tiles = [part for part in parts_of(procedure.preview(scene, values)) if isinstance(part, Tile)]
    assert sum(english(tile.bottom) == "Mortal" for tile in tiles) == 6


def test_a_jam_takes_three_whole_rounds():
    scene, seen = shoot(duel(), "20"), []
    while scene.fight.round < 5:
        if whose_turn(scene) == "Ike":
            scene = actions.hold_fire("Ike").act.change(scene)
        elif whose_turn(scene) == "Morgan":
            seen.append(weapons.jammed_for(scene.member("Morgan").get("revolver")))
            scene = space(scene)
        else:
            scene = space(scene)
    assert seen == [3, 2, 1]
    assert english(BOARD.next_step(scene).text) == "Shoot"


def test_an_empty_gun_is_reloaded_at_its_own_rate():
    scene = duel().on_member("Morgan", lambda own: own.with_fields("revolver", {"fired": 6}))
    scene = space(scene)
    assert (loaded(scene.member("Morgan").get("revolver")), whose_turn(scene)) == (3, "Ike")


def test_the_targets_stance_gives_cover_and_movement():
    scene = standing(duel(), "Ike", movement="walking", **{"cover-torso": True})
    assert roll(scene, "shoot", "2", fighter="Morgan").word == "miss"
    scene = standing(scene, "Ike", movement="dodging")
    assert odds(scene, "shoot", fighter="Morgan").outcomes["miss"] > 12 / 20


def test_stances_and_the_gm_change_the_order():
    scene = standing(duel(), "Morgan", **{"situation-wholly-surprised": True})
    assert list(order(scene)) == ["Ike", "Morgan"]
    scene = actions.reorder("Morgan").then(Values({"score": 30})).change(scene)
    assert list(order(scene)) == ["Morgan", "Ike"]


def test_staying_on_a_target_speeds_the_next_round():
    scene = space(shoot(shoot(duel(), "19"), "19"))
    assert order(scene)["Morgan"].total == 12 + (8 + 10) // 2


def test_a_stranger_joins_with_bare_fists_and_leaves_again():
    scene = GAME.fight_rules.join(
        shoot(shoot(duel(), "19"), "19"), GAME.blank_scene().changed(id="Drunk"), "posse"
    )
    scene = shoot(scene, "4")
    assert scene.members["Ike"].wounds == (Wound("scrape"),)
    assert set(scene.game.fight_rules.leave(scene, "Drunk").fight.stances) == {"Morgan", "Ike"}


def test_table_view_keeps_an_npcs_numbers_off_the_board_and_the_roller():
    scene = duel().but(table_view=True)
    tracks = [cell for cell in parts_of(BOARD.screen(scene)) if isinstance(cell, Boxes | Dots)]
    assert len(tracks) == 2
    procedure, values = inputs_for(scene, "shoot", fighter="Ike")
    assert [english(b.text) for b in procedure.preview(scene, values)] == ["Ike shoots at Morgan"]


@pytest.mark.parametrize("seed", range(8))
def test_random_fights_keep_the_track_the_guns_and_the_saved_state_sound(seed):
    random = Random(seed)
    arms = list(GAME.blank_scene().rules.choices("weapon"))
    sheets = [fighter(name, random.randint(9, 11), random.choice(arms)) for name in "ABCDEF"]
    scene = fight_between(sheets[:3], sheets[3:])
    for _ in range(120):
        clicked = any_click(BOARD.screen(scene), random)
        with suppress(Refusal):
            scene = perform(scene, random.choice([clicked, BOARD.next_step(scene).act]), random)
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Shootout) == scene.fight
        for id, member in scene.members.items():
            assert msgspec.json.decode(msgspec.json.encode(member), type=Gunfighter) == member
            assert (member.status == "dead") == wounds.is_mortal(member.wounds)
            severities = [wound.severity for wound in member.wounds]
            assert all(severities.count(s) <= wounds.slots(scene.rules, s) for s in severities)
            for gun in scene.member(id).held("weapon"):
                assert 0 <= gun.number("fired") <= gun.number("capacity")
    assert scene.fight.round > 1 or scene.fight.stage == "finished"


def test_only_whoever_acts_has_full_controls_and_the_rest_have_a_menu():
    scene = duel()
    links = [part for part in parts_of(BOARD.screen(scene)) if isinstance(part, Button)]
    assert [b.act.inputs["fighter"] for b in links if english(b.text) == "Shoot"] == ["Morgan"]
    menu = [link.act for link in links if english(link.text) == "More…"][1]
    passing = {english(name): act for name, act in menu.items}["Pass"]
    assert passing.change(scene).fight.stance("Ike").done


def test_the_share_of_the_first_shot_modifiers_and_the_limp_are_options():
    scene = with_option(with_option(duel(), "first-shot-share", 100), "leg-wound-pace", 25)
    assert order(scene)["Morgan"].total == 12 + 8
    lame = wounds.hurt(scene.member("Morgan"), [Wound("minor", "leg")])
    assert scores.spaces(lame, "running").total == 24 // 4


def test_a_fighters_next_shot_starts_from_the_last_range():
    scene = shoot(duel(), "19", range="long")
    assert BOARD.next_step(scene).act.inputs["range"] == "medium"
    scene = space(shoot(scene, "19"))
    assert BOARD.next_step(scene).act.inputs["range"] == "long"
