from frontier_desk.games.lotow import GAME
from frontier_desk.tabletop.layout.blocks import Boxes
from frontier_desk.tabletop.messages import english
from tests.games.lotow.outfits import figure
from tests.games.lotow.posses import bar_t
from tests.paper import sheet_texts
from tests.playing import given, parts_of


def armed_posse():
    worn = bar_t().on_member("Boss", lambda own: given(own.changed(wounds_taken=1), "dodge"))
    for machine in ("mortar", "hmg"):
        worn = given(worn, machine, detail="Hands")
    return given(worn, "tachanka").but(medium="paper")


def test_the_printed_roster_is_enough_to_play_from():
    posse = armed_posse()
    front, back = sheet_texts(posse)
    for expected in ("Break point", "Sixgun", "XP Cost", "Crew Cost Damage", "Knocked out"):
        assert expected in front
    for expected in ("Ignores a wound", "6” clear", "every other", "rear", "PENETRATION"):
        assert expected in back
    tracks = [part for part in parts_of(GAME.paper(posse)) if isinstance(part, Boxes)]
    assert {mark for track in tracks for mark in track.marks} == {""}


def boxes_on(card):
    return {english(track.name): len(track.marks) for track in card.members[0].tracks}


def test_a_card_has_the_cost_and_boxes_for_the_points_that_the_figure_has():
    sheriff = GAME.card(figure("Etta", "sheriff").but(medium="paper"))
    assert boxes_on(sheriff) == {"Wounds": 2, "Fame": 1, "Fortune": 2}
    assert english(sheriff.numbers[-1].name) == "Cost"
    assert boxes_on(GAME.card(figure("Slim", "cowpoke"))) == {"Wounds": 1}
    assert boxes_on(GAME.card(bar_t())) == {}


def test_each_gun_and_vehicle_has_a_card_with_its_wounds():
    posse = armed_posse()
    mortar, gun, cart = GAME.aids.more_cards(posse)
    assert [boxes_on(each) for each in (mortar, gun, cart)] == [
        {},
        {"Wounds": 3},
        {"Knocked out": 1},
    ]
    rolling = posse.but(rules=posse.rules.with_option("vehicle-damage", True))
    assert list(boxes_on(GAME.aids.more_cards(rolling)[-1]))[:2] == ["Stunned", "Motor"]
