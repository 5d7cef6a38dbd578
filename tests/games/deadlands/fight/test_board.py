from frontier_desk.tabletop.layout.blocks import TraitCard
from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import BOARD, fighter, order, space, standoff
from tests.playing import faces, fight_between, parts_of


def test_the_board_waits_for_chips_against_wounds():
    scene = space(standoff(fighter("Jo").changed(chips={"red": 1})), faces(jo=1, hale=2), "9C")
    scene = space(scene, faces(to_hit=5, location=6, damage=[5, 5, 5]))
    assert english(BOARD.phase(scene)) == "Jo is hit"
    jo = space(scene, faces(wind=2, stun=9), red=1).members["Jo"]
    assert (jo.wounds, jo.wind_lost, jo.chips, jo.blows) == ({}, 2, {}, ())


def test_only_the_acting_fighter_has_full_controls():
    scene = fight_between([fighter("Jo")], [fighter(name, "npc") for name in ("Hale", "Lupe")])
    scene = space(scene, faces(jo=2, hale=5, lupe=2), "9C  KH 3S  4D")
    cards = [part for part in parts_of(BOARD.screen(scene)) if isinstance(part, TraitCard)]
    assert [(card.badge.text, len(card.lines)) for card in cards] == [
        ("K♥", 1),
        ("9♣", 0),
        ("4♦", 0),
    ]
    assert order(cards[2].badge.act.change(scene))[0] == ("Lupe", "4D")
