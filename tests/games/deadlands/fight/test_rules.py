from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.character import COLORS, Hero, without_picks
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.games.deadlands.fight.actions import Attack, LoadRound
from frontier_desk.games.deadlands.fight.state import Gunfight
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.actions import play
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import (
    BOARD,
    PAIR,
    RULES,
    chips_of,
    fighter,
    hero,
    loaded,
    order,
    space,
    standoff,
)
from tests.playing import (
    after,
    any_click,
    board_of,
    buttons,
    faces,
    fight_between,
    given,
    inputs_for,
    next_step,
    perform,
    press,
)


def reloaded(value, type):
    return msgspec.json.decode(msgspec.json.encode(value), type=type)


def test_a_stranger_with_only_a_name_joins_and_leaves():
    scene = space(standoff(), faces(jo=2, hale=2), "9C 5C")
    scene = RULES.join(scene, GAME.blank_scene().changed(id="Kid", name="Kid"), "posse")
    scene = space(scene, faces(kid=[3, 2]), "7C")
    assert [holder for holder, _ in order(scene)] == ["Jo", "Kid", "Hale"]
    assert (
        "7C" not in RULES.leave(scene, "Kid").fight.deck("posse")
        and len(order(RULES.leave(scene, "Kid"))) == 2
    )


@pytest.mark.parametrize("seed", range(6))
def test_random_fights_keep_their_books(seed):
    random = Random(seed)
    blank = hero(edition=["original", "revised"][seed % 2], mode="free")
    sheets = [
        GAME.generate(
            blank.changed(id=str(place), role="pc" if place < 3 else "npc"), kind.values, 1, random
        )
        for place, kind in enumerate(random.sample(blank.rules.offered("archetype"), 6))
    ]
    scene = fight_between(
        [sheet.changed(chips={"white": 2, "red": 1}) for sheet in sheets[:3]], sheets[3:]
    )
    for _ in range(120):
        action = (
            BOARD.next_step(scene).act
            if random.random() < 0.6
            else any_click(board_of(scene), random)
        )
        with suppress(Refusal):
            scene = perform(scene, action, random)
        cards = [(each.card, each.deck, each.holder) for each in scene.fight.cards]
        assert len(cards) == len(set(cards))
        assert reloaded(scene.fight, Gunfight) == scene.fight
        held = sum(sum(member.chips.values()) for member in scene.members.values())
        in_pot = sum(chips.in_pot(scene.member("0"), color) for color in COLORS)
        assert held + in_pot + sum(chips.marshals(scene, color) for color in COLORS) == 85
    assert scene.fight.round > 1
    for id, member in scene.members.items():
        assert reloaded(member, Hero) == member
        assert all(0 <= gun.fired <= gun.capacity for gun in picks_of(scene.member(id), Weapon))


def test_an_attack_starts_from_the_last_weapon_target_and_range():
    scene = fight_between([given(fighter("Jo"), "derringer")], [fighter("Hale"), fighter("Lupe")])
    scene = space(
        space(scene, faces(jo=5, hale=1, lupe=1), "9C 2C"),
        faces(to_hit=2),
        weapon="derringer",
        target="Lupe",
        yards=12,
    )
    expected = {"fighter": "Jo", "weapon": "derringer", "target": "Lupe", "yards": 12}
    assert BOARD.next_step(scene).act.inputs.items() >= expected.items()


def test_space_lets_a_waiting_roll_stand():
    scene = space(standoff(fighter("Jo").changed(chips={"white": 1})), faces(jo=2, hale=1), "9C")
    _, scene = after(scene, "guts", faces(guts=3), fighter="Jo")
    assert english(BOARD.phase(scene)) == "Jo has a roll to settle"
    scene = space(scene, faces(scart=[1, 2, 2]))
    assert scene.member("Jo").taken("queasy") and not scene.members["Jo"].decisions


def test_a_gang_starts_by_facing_different_foes():
    scene = fight_between([fighter("Jo"), fighter("Ike")], [fighter("Hale"), fighter("Lupe")])
    usual = [inputs_for(scene, "attack", fighter=id)[1].text("target") for id in ("Jo", "Ike")]
    assert usual == ["Hale", "Lupe"]


def test_space_ends_a_fight_that_is_won():
    scene = space(standoff(), faces(jo=2, hale=2), "9C 5C")
    _, scene = after(scene, "damage", fighter="Hale", damage="30", area="head")
    assert space(scene).fight.stage == "finished"


def about_to_act(jo):
    """Jo holds the only card."""
    return space(standoff(jo), faces(jo=2, hale=1), "AS")


def carrying_only(weapon, **own):
    return given(without_picks(fighter("Jo"), ["colt-army"]), weapon, **own)


@pytest.mark.parametrize(("fired", "left"), [(9, 0), (10, 1), (11, 0)])
def test_a_gatling_with_too_few_rounds_for_a_burst_fires_one(fired, left):
    scene = about_to_act(carrying_only("gatling-pistol", fired=fired))
    scene = space(scene, faces(to_hit=2, reliability=1))
    assert loaded(scene.member("Jo").get("gatling-pistol")) == left


@pytest.mark.parametrize(
    ("jo", "usual"),
    [
        (carrying_only("colt-army", fired=6), LoadRound("Jo", "colt-army")),
        (carrying_only("bow-and-arrows", fired=20), Attack("Jo", "fists", "Hale", 5)),
        (carrying_only("dynamite", fired=1), Attack("Jo", "fists", "Hale", 5)),
        (carrying_only("saber", damage="plenty"), Attack("Jo", "fists", "Hale", 5)),
    ],
)
def test_a_weapon_that_cannot_attack_is_loaded_or_left(jo, usual):
    scene = about_to_act(jo)
    assert RULES.next_action(scene) == usual
    assert Attack("Jo", "fists", "Hale", 5) in RULES.legal_actions(scene, "Jo")


def test_a_waiting_roll_whose_target_has_left_is_settled_by_hand():
    jo = fighter("Jo").changed(chips={"white": 1})
    scene = fight_between([jo], [fighter("Hale", "npc"), fighter("Lupe", "npc")])
    _, scene = after(scene, "attack", faces(to_hit=9), fighter="Jo", target="Lupe", hold=True)
    assert next_step(scene) == "Let it stand"
    scene = RULES.leave(scene, "Lupe")
    assert next_step(scene) == "Settle it by hand"
    assert not space(scene).members["Jo"].decisions


def test_the_dead_neither_settle_nor_roll_for_cards():
    jo = fighter("Jo").changed(chips={"white": 1})
    scene = fight_between([jo, fighter("Ike")], [fighter("Hale", "npc")])
    _, scene = after(scene, "guts", faces(guts=3), fighter="Jo")
    scene = scene.with_member(scene.members["Jo"].but(status="dead"))
    assert order(space(scene, faces(ike=2, hale=1), "9C")) == [("Ike", "9C")]


def test_a_shot_in_the_same_moment_is_fired_before_the_fight_ends():
    scene = space(standoff(), faces(jo=2, hale=2), "AS KS")
    _, scene = press(scene, buttons(scene), "Sleeve")
    _, scene = press(scene, chips_of(scene, "Jo"), "Interrupt", faces(jo=7, hale=5))
    scene = space(scene, faces(to_hit=2))
    scene = scene.with_member(scene.members["Hale"].but(status="dead"))
    assert RULES.next_action(scene) == Attack("Hale", "colt-army", "Jo", 5)
    assert next_step(space(scene, faces(to_hit=2))) == "End the fight"


def test_a_fight_that_plays_itself_passes_over_damage_that_is_not_written_in():
    scene = about_to_act(given(given(fighter("Jo"), "hexslingin"), "soul-blast"))
    _, scene = after(scene, "hex", faces(hex=5), PAIR, fighter="Jo")
    scene = play(scene, RULES.next_action(scene), Rolling(RandomSource(Random(0))))
    assert (scene.members["Jo"].decisions, scene.members["Hale"].wounds) == ((), {})
    assert english(scene.fight.story[-1]).endswith("No damage is written in for it")
