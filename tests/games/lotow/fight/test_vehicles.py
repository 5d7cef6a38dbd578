import pytest
from pytest import approx

from frontier_desk.games.lotow.fight import forces, turns
from frontier_desk.games.lotow.fight.actions.turn import March
from frontier_desk.tabletop.layout.blocks import Input
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.fight.table import BOARD, RULES, at, deal, holding, rolled, started, why_not
from tests.games.lotow.outfits import words_in
from tests.playing import click, faces, odds, parts_of, remarks, roll, space, with_option

CART = "Gang/tachanka"
CAR = "Gang/armoured-car"
AT_THE_CAR = {"fighter": "Etta", "weapon": "Etta/at-rifle", "target": CAR}


def crews_turn_to_move(scene):
    scene = space(space(at(scene, "move")))
    assert turns.acting(scene)[0] == "Man 0"
    return scene


def moves(scene):
    scene = crews_turn_to_move(scene)
    return [
        english(BOARD.label(scene, each))
        for each in RULES.legal_actions(scene, "Man 0")
        if isinstance(each, March)
    ]


@pytest.mark.parametrize(
    ("machine", "crew", "labels"),
    [
        ("armoured-car", 2, ["Armoured car stays", "Armoured car moves 12” / 8” / —"]),
        ("airplane", 1, ["Airplane moves 18” / 18” / 18”"]),
        ("gatling-gun", 2, ["Gatling gun stays", "Gatling gun moves 3”"]),
        ("gatling-gun", 1, ["Gatling gun stays"]),
        ("mortar", 3, ["Mortar 50mm stays", "Half move", "Full move"]),
    ],
)
def test_a_crew_moves_as_its_gun_or_vehicle_does(machine, crew, labels):
    assert moves(started(machine, crew=crew)) == labels


def test_a_limbered_cannon_goes_at_its_teams_pace():
    scene = started("field-gun", crew=4)
    mules = {"limber": "mule-team"}
    scene = click(
        scene.on_member("Gang", lambda own: own.with_fields("field-gun", mules)), "Limber up"
    )
    assert len(moves(scene)) == 1
    assert moves(deal(deal(scene)))[1].endswith("moves 6”")


def test_the_crew_of_a_wreck_walks():
    scene = started("armoured-car")
    on_foot = "Moves 6” / 6” / 3”"
    assert on_foot not in words_in(BOARD.above(crews_turn_to_move(scene)))
    wrecked = scene.but(fight=scene.fight.with_wear(CAR, knocked_out=True))
    assert moves(wrecked)[:3] == ["Stands", "Half move", "Full move"]
    assert on_foot in words_in(BOARD.above(crews_turn_to_move(wrecked)))


def test_a_cart_breaks_down_and_is_freed_on_a_six():
    stuck = rolled(started("tachanka"), "breakdown", {"off_road": [6, 6]})
    assert rolled(stuck, "free-cart", {"push": 5}).fight.wear_of(CART).broken
    assert not rolled(stuck, "free-cart", {"push": 6}).fight.wear_of(CART).broken


def test_a_tachanka_halts_to_fire():
    moved = March(("Man 0", "Man 1"), "full").apply(started("tachanka"))
    assert why_not(moved, "Man 0") == "Cannot fire after moving"


def test_what_small_arms_do_to_a_car_is_an_option():
    scene = started("tachanka")
    shot = {"fighter": "Etta", "target": CART}
    after = rolled(scene, "shoot", {"hit": 4, "in_the_way": 4, "wound": 4}, **shot)
    assert forces.casualties(after) == ["Man 1"]
    exposed = with_option(scene, "small-arms", "exposed")
    assert roll(exposed, "shoot", faces(hit=4, wound=4), **shot).word == "down"
    with pytest.raises(Refusal, match="do nothing"):
        roll(with_option(scene, "small-arms", "harmless"), "shoot", **shot)


def test_shooting_at_a_vehicles_crew_is_queried():
    def said(target):
        return " ".join(remarks(started("armoured-car"), "shoot", fighter="Etta", target=target))

    assert "aim at the vehicle" in said("Man 0")
    assert "aim at the vehicle" not in said("Vane")
    with pytest.raises(Refusal, match="cannot harm armour"):
        said(CAR)


def test_a_penetration_knocks_a_vehicle_out():
    scene = holding(started("armoured-car"), "Etta", "at-rifle")
    wrecked = rolled(scene, "shoot", {"hit": 4, "penetration": 5}, **AT_THE_CAR)
    assert why_not(wrecked, "Man 0") == "Knocked out"


def rolling_for_damage():
    return with_option(holding(started("armoured-car"), "Etta", "at-rifle"), "vehicle-damage", True)


def damaged(face):
    dice = {"hit": 4, "penetration": 5, "damage": face}
    return rolled(rolling_for_damage(), "shoot", dice, **AT_THE_CAR)


def test_a_stunned_crew_loses_the_next_turn():
    next_turn = deal(damaged(2))
    assert why_not(next_turn, "Man 0") == "The crew is stunned"
    assert "Man 0" not in turns.waiting(at(next_turn, "move"))
    assert "Man 0" in turns.waiting(at(deal(next_turn), "move"))
    assert why_not(deal(next_turn), "Man 0") == ""


@pytest.mark.parametrize(
    ("face", "stopped", "gun"),
    [
        (3, True, ""),
        (4, False, "Knocked out"),
        (6, True, "Knocked out"),
    ],
)
def test_the_damage_table_stops_the_motor_or_the_guns(face, stopped, gun):
    scene = damaged(face)
    assert scene.fight.wear_of(CAR).is_stopped == stopped
    assert (why_not(scene, "Man 0"), forces.kills(scene, "Etta")) == (gun, [])


def test_the_damage_table_can_take_the_crew():
    assert forces.kills(damaged(5), "Etta") == ["Man 0", "Man 1"]


def test_the_odds_count_the_damage_table():
    chances = odds(rolling_for_damage(), "shoot", **AT_THE_CAR).outcomes
    assert (chances["wounded"], chances["down"]) == approx((5 / 36, 1 / 36))


def test_a_train_changes_speed_by_six_inches():
    def speed(scene):
        inputs = (part for part in parts_of(BOARD.below(scene)) if isinstance(part, Input))
        return next(each for each in inputs if each.blank.id == "speed")

    scene = started("train")
    assert speed(scene).blank.most == 6
    blank = speed(deal(speed(scene).set(6).change(scene))).blank
    assert (blank.least, blank.default, blank.most) == (0, 6, 12)
