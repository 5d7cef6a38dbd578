import pytest

from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.fight.actions import Shoot
from frontier_desk.games.boot_hill.fight.moves import Pass
from frontier_desk.games.boot_hill.fight.turns import whose_turn
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.tabletop.layout.blocks import Sum, Tile
from frontier_desk.tabletop.messages import english
from tests.games.boot_hill.helpers import BOARD, chosen, duel, fighter, revolver, started
from tests.playing import (
    faces,
    inputs_for,
    odds,
    parts_of,
    roll,
    space,
    space_and_roll,
)


def test_the_round_near_the_ok_corral():
    earps = [fighter("Virgil", 14), fighter("Morgan", 9)]
    scene = started(earps, [fighter("Ike", 11)])
    scene = space_and_roll(scene, faces(to_hit=12))
    assert scene.members["Ike"].wounds == (Wound("serious", "torso"),)
    assert english(BOARD.phase(scene)) == "Ike to act"
    scene = space_and_roll(scene, faces(shots=[16, 3, 5]), target="Morgan", shots="3", hip=True)
    assert scene.members["Morgan"].wounds == (Wound("minor", "torso"),)
    assert revolver(scene.member("Ike")).loaded == 3
    scene = space_and_roll(scene, faces(to_hit=13))
    assert scene.members["Ike"].status == "dead"
    assert english(BOARD.next_step(scene).text) == "End the fight"


def test_a_wound_changes_later_shots_but_not_those_of_the_same_instant():
    def ikes_dv(scene):
        procedure, values = inputs_for(scene, "shoot", fighter="Ike")
        blocks = procedure.preview(scene, values)
        return next(block.breakdown.total for block in blocks if isinstance(block, Sum))

    assert ikes_dv(space_and_roll(duel(12, 10), faces(to_hit=7))) == 3
    tied = space_and_roll(duel(12, 12), faces(to_hit=7))
    assert ikes_dv(tied) == 0
    assert ikes_dv(space(space_and_roll(tied, faces(to_hit=19)))) == 3


def test_the_chance_to_kill_counts_the_targets_full_rows():
    scene = duel()
    assert odds(scene, "shoot", fighter="Morgan").outcomes["mortal"] == pytest.approx(2 / 20)
    scene = scene.on_member("Ike", lambda ike: wounds.hurt(ike, [Wound("serious")]))
    assert odds(scene, "shoot", fighter="Morgan").outcomes["mortal"] == pytest.approx(6 / 20)
    procedure, values = inputs_for(scene, "shoot", fighter="Morgan", faces=True)
    tiles = [part for part in parts_of(procedure.preview(scene, values)) if isinstance(part, Tile)]
    assert sum(english(tile.bottom) == "Mortal" for tile in tiles) == 6


def test_a_jam_takes_three_whole_rounds():
    scene, seen = space_and_roll(duel(), faces(to_hit=20)), []
    while scene.fight.round < 5:
        if whose_turn(scene) == "Ike":
            scene = Pass("Ike").apply(scene)
        elif whose_turn(scene) == "Morgan":
            seen.append(revolver(scene.member("Morgan")).jammed)
            scene = space(scene)
        else:
            scene = space(scene)
    assert seen == [3, 2, 1]
    assert english(BOARD.next_step(scene).text) == "Shoot Ike"


def test_an_empty_gun_is_reloaded_at_its_own_rate():
    scene = duel().on_member("Morgan", lambda own: own.with_fields("revolver", {"fired": 6}))
    scene = space(scene)
    assert (revolver(scene.member("Morgan")).loaded, whose_turn(scene)) == (3, "Ike")


def test_the_targets_stance_gives_cover_and_movement():
    scene = chosen(duel(), "Ike", "Cover", "Window")
    assert roll(scene, "shoot", faces(to_hit=2), fighter="Morgan").word == "miss"
    scene = chosen(scene, "Ike", "Movement", "Dodging")
    assert odds(scene, "shoot", fighter="Morgan").outcomes["miss"] > 12 / 20


def test_a_shot_is_the_same_after_passing_through_its_form():
    shot = Shoot(
        fighter="Ike", target="Morgan", weapon="revolver", shots=3, ticked=frozenset({"hip"})
    )
    _, values = inputs_for(duel(), "shoot", **shot.inputs)
    assert Shoot.read(values) == shot
