from frontier_desk.games.deadlands import GAME
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.fight.state import Tactics
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import (
    BOARD,
    RULES,
    chips_of,
    fighter,
    opened,
    order,
    space,
    standoff,
)
from tests.playing import (
    after,
    answered,
    board_of,
    button,
    buttons,
    click,
    faces,
    fight_between,
    given,
    next_step,
    parts_of,
    press,
    row_of,
    spending,
)


def texts(parts):
    return [english(part.text) for part in parts]


def hit_for(damage, area, **chips):
    scene = space(standoff(fighter("Jo").changed(chips=chips)), faces(jo=1, hale=2), "9C")
    return after(scene, "damage", fighter="Jo", damage=str(damage), area=area)[1]


def test_a_hit_offers_each_chip_and_one_click_spends_it():
    scene = hit_for(12, "guts", white=2, red=1)
    assert (english(BOARD.phase(scene)), next_step(scene)) == ("Jo is hit", "Take the wounds")
    assert texts(BOARD.turn_buttons(scene)) == ["White: stop 1", "Red: stop 2", "Chips…"]
    jo = press(scene, buttons(scene), "Red", faces(wind=2, stun=9))[1].members["Jo"]
    assert (jo.wounds, jo.wind_lost, jo.chips, jo.blows) == ({}, 2, {"white": 2}, ())


def test_space_spends_the_cheapest_chips_that_spare_a_serious_wound_or_else_a_life():
    assert next_step(spending(hit_for(18, "guts", white=1, blue=1))) == "White: stop 1"
    assert next_step(spending(hit_for(36, "head", white=2))) == "White 2: stay alive"
    assert next_step(spending(hit_for(36, "head", white=1))) == "Take the killing wounds"


def test_a_hero_whose_side_spends_nothing_is_still_offered_the_chips_to_live():
    scene = hit_for(30, "head", white=1)
    scene = scene.but(fight=scene.fight.but(tactics={"posse": Tactics(spends=False)}))
    offered = opened(scene, BOARD.next_step(scene).act)
    assert texts(offered) == ["White: stay alive", "Take the killing wounds"]


def test_rows_stand_in_the_order_of_their_cards_and_a_click_plays_one():
    scene = fight_between([fighter("Jo")], [fighter(name, "npc") for name in ("Hale", "Lupe")])
    scene = space(scene, faces(jo=2, hale=5, lupe=2), "9C  KH 3S  4D")
    rows = [row_of(scene, id) for id in RULES.order(scene)]
    assert [(row.badge.text, row.turn) for row in rows] == [
        ("K♥", "acts"),
        ("9♣", "next"),
        ("4♦", ""),
    ]
    assert english(rows[0].numbers) == "Wind 18/18 · Size 6"
    assert texts(rows[0].chips) == ["Colt Army · 6", "No cover", "+1 card"]
    assert order(rows[2].badge.act.change(scene))[0] == ("Lupe", "4D")
    assert next_step(scene) == "Shoot Jo" and "Shoot Jo" not in texts(buttons(scene))
    assert BOARD.public_next(scene) is None


def test_the_gun_chip_changes_the_weapon_that_space_uses():
    scene = space(standoff(given(fighter("Jo"), "saber")), faces(jo=2, hale=1), "9C")
    _, scene = press(scene, opened(scene, chips_of(scene, "Jo")[0].act), "Saber")
    assert next_step(scene) == "Attack Hale"


def bleeding_afterwards():
    jo = fighter("Jo").changed(wounds={"guts": 4}, wind_lost=10)
    return EndFight().apply(standoff(jo))


def test_the_bleeding_die_minute_by_minute():
    scene = bleeding_afterwards()
    remarks = [part for part in parts_of(board_of(scene)) if isinstance(part, Remark)]
    assert "Without help, Jo dies within 2 minutes." in texts(remarks)
    scene = click(scene, "A minute of bleeding")
    assert RULES.is_dying(scene, "Jo")
    assert click(scene, "A minute of bleeding").members["Jo"].status == "dead"


def test_a_bandage_holds_until_the_next_wound():
    scene = click(bleeding_afterwards(), "Stop the bleeding")
    assert "A minute of bleeding" not in texts(buttons(scene))
    _, scene = after(scene, "damage", faces(wind=1, stun=11), fighter="Jo", damage="6", area="head")
    assert "A minute of bleeding" in texts(buttons(scene))


def test_the_fallen_give_up_gun_and_money_and_nobody_pays_for_the_gun():
    scene = standoff().on_member("Hale", lambda hale: hale.changed(status="dead"))
    scene = EndFight().apply(scene)
    ask = button(scene, "Search the fallen…").act.build(scene)
    scene = answered(scene, ask, **{"Hale colt-army": True})
    assert len(scene.member("Jo").held("weapon")) == 2
    assert [GAME.cents(scene.member(id)) for id in ("Jo", "Hale")] == [47600, 0]
