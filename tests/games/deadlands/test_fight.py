from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.character import COLORS, Hero
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.fight.state import ActionCard, Gunfight
from frontier_desk.tabletop.dice.cards import PLAIN_DECK
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Input, Name, TraitCard
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.posse import after, buttons, hero, press
from tests.games.deadlands.standoff import BOARD, fighter, order, space, standoff
from tests.playing import any_click, fight_between, given, inputs_for, odds, parts_of, perform


def test_a_full_round():
    scene = space(standoff(), "5 10", "KH 3C  KS 9D 2C")
    assert order(scene) == [
        ("Hale", "KS"),
        ("Jo", "KH"),
        ("Hale", "9D"),
        ("Jo", "3C"),
        ("Hale", "2C"),
    ]
    assert english(BOARD.phase(scene)) == "Hale on the King of spades"
    scene = space(scene, "3")
    scene = space(scene, "7  16  6 5 4 4  1 2 3  8")
    hale = scene.member("Hale")
    assert (hale.character.wounds, derived.wind_left(hale)) == ({"guts": 3}, 12)
    assert english(BOARD.next_step(scene).text) == "Recover from stun"
    scene = space(scene, "12 1")
    _, scene = press(scene, buttons(scene), "Load a round")
    scene = space(scene, "7")
    assert [loaded(scene.member(id).get("colt-army")) for id in ("Jo", "Hale")] == [6, 4]
    scene = space(scene, "1 4", "4D")
    assert (scene.fight.round, order(scene)) == (2, [("Hale", "4D")])
    assert derived.wind_left(scene.member("Hale")) == 11


@pytest.mark.parametrize(
    ("faces", "count"), [("1", 0), ("4", 1), ("9", 2), ("10", 3), ("12 3", 4), ("12 12 9", 5)]
)
def test_quickness_deals_the_cards(faces, count):
    scene = space(standoff(), f"{faces} 1", " ".join(PLAIN_DECK[:count]))
    assert len(order(scene)) == count


def test_each_side_has_its_own_deck_and_no_card_is_dealt_twice():
    scene = space(standoff(), "2 2", "AS AS")
    with pytest.raises(Refusal, match="not in the deck"):
        after(scene, "round", "2 2", "AS KS")


def test_the_red_joker_goes_first_and_draws_a_chip_only_for_the_posse():
    scene = space(standoff(), "5 51 2", "AS RJ RJ")
    assert [card for _, card in order(scene)] == ["RJ", "RJ", "AS"]
    assert (scene.members["Jo"].chips, scene.stock) == ({"red": 1}, {})
    _, scene = press(scene, buttons(scene), "Hold the Joker")
    assert order(scene)[-1] == ("Jo", "RJ")


def test_the_black_joker_costs_the_sleeve_and_brings_a_reshuffle():
    scene = space(standoff(), "2 1", "AS")
    _, scene = press(scene, buttons(scene), "Up the sleeve")
    scene = space(scene, "1 1")
    assert scene.fight.sleeve("Jo").card == "AS"
    scene = space(scene, "2 1 1", "BJ")
    assert (scene.fight.sleeve("Jo"), order(scene), scene.stock) == (None, [], {"marshal-white": 1})
    assert len(space(scene, "1 1").fight.deck("posse")) == 54


def test_an_empty_deck_takes_back_its_discards():
    scene = standoff()
    spent = tuple(ActionCard(card, "posse", place="discards") for card in [*PLAIN_DECK[1:], "RJ"])
    scene = scene.but(
        fight=scene.fight.but(cards=(*spent, ActionCard("BJ", "opposition", place="discards")))
    )
    scene = space(scene, "10 1 1", "2C BJ AS")
    assert order(scene) == [("Jo", "AS"), ("Jo", "2C")]


@pytest.mark.parametrize(
    ("faces", "first", "shoots_back"),
    [("11 5", "Jo", False), ("7 5", "Jo", True), ("5 7", "Hale", False)],
)
def test_interrupting_from_the_sleeve(faces, first, shoots_back):
    scene = space(standoff(), "2 2", "AS KS")
    _, scene = press(scene, buttons(scene), "Up the sleeve")
    _, scene = press(scene, buttons(scene), "Interrupt", faces)
    assert order(scene)[0][0] == first
    _, scene = after(scene, "damage", fighter="Hale", damage="30", area="head")
    assert (("Hale", "KS") in order(scene)) == shoots_back


def test_the_surprised_lose_the_round_and_then_need_guts():
    _, scene = after(standoff(), "surprise", "5 5", fighter="Jo", wary=False)
    scene = space(space(scene, "1"), "4 1")
    assert order(scene) == []
    assert order(space(scene, "5 2 1", "9C")) == [("Jo", "9C")]


def test_level_headed_swaps_the_lowest_card_once():
    scene = space(standoff(given(fighter("Jo"), "level-headed")), "5 1", "9C 2C")
    _, scene = press(scene, buttons(scene), "Level-Headed", cards="AS")
    assert order(scene) == [("Jo", "AS"), ("Jo", "9C")]
    assert "Level-Headed" not in [english(button.text) for button in buttons(scene)]


def test_a_slow_gun_fires_from_the_hip_until_it_is_readied_and_a_bead_lasts_one_shot():
    scene = space(standoff(fighter("Jo", edition="original")), "10 1", "9C 8C 7C")

    def defaults(scene):
        values = procedure_for(scene, "attack").fill(scene, {"fighter": "Jo"})[1]
        return values.text("manner"), values.number("beads")

    assert defaults(scene) == ("hip", 0)
    _, scene = press(scene, buttons(scene), "Draw a bead")
    assert defaults(scene) == ("aimed", 1)
    assert defaults(space(scene, "2")) == ("hip", 0)


def test_the_board_waits_for_chips_against_wounds():
    scene = space(standoff(fighter("Jo").changed(chips={"red": 1})), "1 2", "9C")
    scene = space(scene, "5  6  5 5 5")
    assert english(BOARD.phase(scene)) == "Jo is hit"
    jo = space(scene, "2  9", red=1).members["Jo"]
    assert (jo.wounds, jo.wind_lost, jo.chips, jo.blows) == ({}, 2, {}, ())


def test_the_chance_to_put_the_target_down_follows_its_sheet():
    scene = standoff()
    fresh = odds(scene, "attack", fighter="Jo")
    spent = odds(scene.with_member(scene.members["Hale"].but(wind_lost=17)), "attack", fighter="Jo")
    assert fresh.outcomes["hit"] + fresh.outcomes["down"] == pytest.approx(8 / 12)
    assert fresh.outcomes["down"] < 0.1 and not fresh.estimate
    assert spent.outcomes["down"] == pytest.approx(8 / 12)


def test_a_punch_takes_wind_less_the_victims_vigor():
    scene = standoff(given(fighter("Jo"), "fightin", 1, "brawlin’"))
    _, scene = after(scene, "attack", "5  4  5 3  2", fighter="Jo", weapon="fists")
    assert (scene.members["Hale"].wind_lost, scene.members["Hale"].wounds) == (3, {})


def test_a_hex_takes_an_action_card():
    scene = space(standoff(given(fighter("Jo"), "mirage")), "5 1", "9C 2C")
    _, scene = press(scene, buttons(scene), "Cast a hex", "3")
    assert order(scene) == [("Jo", "2C")]


def test_a_stranger_with_only_a_name_joins_and_leaves():
    scene = space(standoff(), "2 2", "9C 5C")
    scene = scene.game.fight_rules.join(
        scene, GAME.blank_scene().changed(id="Kid", name="Kid"), "posse"
    )
    scene = space(scene, "3 2", "7C")
    assert [holder for holder, _ in order(scene)] == ["Jo", "Kid", "Hale"]
    assert (
        "7C" not in scene.game.fight_rules.leave(scene, "Kid").fight.deck("posse")
        and len(order(scene.game.fight_rules.leave(scene, "Kid"))) == 2
    )


def test_table_view_hides_the_marshals_cards_and_numbers():
    scene = space(standoff(), "2 2", "9C 5D").but(table_view=True)
    parts = list(parts_of(BOARD.screen(scene)))
    assert [part.badge.text for part in parts if isinstance(part, TraitCard)] == ["9♣", "–"]
    assert not any(isinstance(part, Name) and "Wind" in english(part.note) for part in parts)
    assert sum(isinstance(part, Input) for part in parts) == 1


def reloaded(value, type):
    return msgspec.json.decode(msgspec.json.encode(value), type=type)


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
            else any_click(BOARD.screen(scene), random)
        )
        with suppress(Refusal):
            scene = perform(scene, action, random)
        cards = [(each.card, each.deck) for each in scene.fight.cards]
        assert len(cards) == len(set(cards))
        assert reloaded(scene.fight, Gunfight) == scene.fight
        held = sum(sum(member.chips.values()) for member in scene.members.values())
        assert held + sum(chips.in_pot(scene, c) + chips.marshals(scene, c) for c in COLORS) == 85
    assert scene.fight.round > 1 and BOARD.aftermath(scene)
    for id, member in scene.members.items():
        assert reloaded(member, Hero) == member
        assert all(
            0 <= gun.number("fired") <= gun.number("capacity")
            for gun in scene.member(id).held("weapon")
        )


def test_an_attack_starts_from_the_last_weapon_target_and_range():
    scene = fight_between([given(fighter("Jo"), "derringer")], [fighter("Hale"), fighter("Lupe")])
    scene = space(space(scene, "5 1 1", "9C 2C"), "2", weapon="derringer", target="Lupe", yards=12)
    expected = {"fighter": "Jo", "weapon": "derringer", "target": "Lupe", "yards": 12}
    assert BOARD.next_step(scene).act.inputs == expected


def test_space_lets_a_waiting_roll_stand():
    scene = space(standoff(fighter("Jo").changed(chips={"white": 1})), "2 1", "9C")
    _, scene = after(scene, "guts", "3", fighter="Jo")
    assert english(BOARD.phase(scene)) == "Jo has a roll to settle"
    scene = space(scene, "1 2 2")
    assert scene.member("Jo").taken("queasy") and not scene.members["Jo"].decisions


def test_a_roll_made_in_a_fight_is_not_settled_away_from_it():
    scene = standoff(fighter("Jo").changed(chips={"white": 1}))
    _, scene = after(scene, "attack", "9", fighter="Jo", hold=True)
    sheet = scene.member("Jo").but(fight=None, members={})
    with pytest.raises(Refusal, match="on its board"):
        press(sheet, buttons(sheet), "Let it stand")
    assert not press(sheet, buttons(sheet), "Settle it by hand")[1].character.decisions


def test_a_backlash_ruling_reaches_the_fight():
    scene = space(standoff(given(given(fighter("Jo"), "mirage"), "hexslingin")), "5 1", "9C 2C")
    _, scene = press(scene, buttons(scene), "Cast a hex", "1 2")
    _, scene = press(scene, buttons(scene), "Stunned for the round")
    assert order(scene) == [] and scene.fight.fighter("Jo").has("idle")


def test_only_the_acting_fighter_has_full_controls():
    scene = fight_between([fighter("Jo")], [fighter(name, "npc") for name in ("Hale", "Lupe")])
    scene = space(scene, "2 5 2", "9C  KH 3S  4D")
    cards = [part for part in parts_of(BOARD.screen(scene)) if isinstance(part, TraitCard)]
    assert [(card.badge.text, len(card.lines)) for card in cards] == [
        ("K♥", 1),
        ("9♣", 0),
        ("4♦", 0),
    ]
    assert order(cards[2].badge.act.change(scene))[0] == ("Lupe", "4D")


def test_the_marshal_sets_the_wounds_and_wind_of_someone_who_is_not_acting():
    scene = standoff()
    more = [button for button in buttons(scene) if english(button.text) == "More…"][1]
    form = next(action for name, action in more.act.items if english(name).startswith("Set"))
    hale = form.then(Values({"guts": 2, "wind": 11})).change(scene).members["Hale"]
    assert (hale.wounds, hale.wind_lost) == ({"guts": 2}, 7)


@pytest.mark.parametrize(
    ("gun", "inputs", "target"),
    [
        ("colt-army", {"manner": "fan", "modifier": 9}, {}),
        ("colt-army", {"manner": "fan", "modifier": 9}, {"role": "pc", "chips": {"red": 1}}),
        ("colt-army", {"manner": "fan", "called_shots": "head", "modifier": 9}, {"wind_lost": 4}),
        ("double-barrel-shotgun", {"manner": "barrels", "modifier": 9}, {"wounds": {"guts": 1}}),
    ],
)
def test_the_odds_of_several_hits_are_exact(gun, inputs, target):
    scene = fight_between([given(fighter("Jo"), gun)], [fighter("Hale", "npc").changed(**target)])
    found = odds(scene, "attack", fighter="Jo", weapon=gun, **inputs)
    attack, values = inputs_for(scene, "attack", fighter="Jo", weapon=gun, **inputs)
    chance = Rolling(RandomSource(Random(1)))
    downs = sum(attack.run(scene, values, chance).word == "down" for _ in range(1200))
    assert downs / 1200 == pytest.approx(found.outcomes["down"], abs=0.04)
    assert 0.1 < found.outcomes["down"] < 0.9 and not found.estimate


def test_a_gang_starts_by_facing_different_foes():
    scene = fight_between([fighter("Jo"), fighter("Ike")], [fighter("Hale"), fighter("Lupe")])
    usual = [inputs_for(scene, "attack", fighter=id)[1].text("target") for id in ("Jo", "Ike")]
    assert usual == ["Hale", "Lupe"]


def test_space_ends_a_fight_that_is_won():
    scene = space(standoff(), "2 2", "9C 5C")
    _, scene = after(scene, "damage", fighter="Hale", damage="30", area="head")
    assert space(scene).fight.stage == "finished"


def test_a_harrowed_power_is_an_action_that_shows_its_particulars():
    jo = given(given(fighter("Jo"), "harrowed"), "ghost", 2, duration="1 round")
    scene = space(standoff(jo), "5 1", "9C 2C")
    outcome, scene = press(scene, buttons(scene), "Use a Harrowed power")
    assert english(outcome.steps[-1]) == "Duration 1 round" and order(scene) == [("Jo", "2C")]
