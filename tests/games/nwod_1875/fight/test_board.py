from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.endings import aftermath
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import duel, marked_dead
from tests.playing import button, menu_item, next_step, parts_of, row_of, space_and_call


def test_the_aftermath_lists_the_wounded():
    parts = parts_of(aftermath(GAME.board, space_and_call(duel("pistol"), successes=2)))
    (name,) = [part for part in parts if isinstance(part, Name)]
    assert (english(name.text), english(name.note)) == ("Bo", "2 lethal")


def test_a_row_says_dead_and_offers_no_attack():
    scene = marked_dead(duel("pistol"), "Bo")
    row = row_of(scene, "Bo")
    assert (row.turn, english(row.numbers)) == ("down", "dead")
    assert "Shoot Ann" not in [english(text) for text, _ in row.more.build(scene).items]


def test_a_threat_is_made_as_its_form_is_filled_in():
    ask = button(duel("pistol"), "Make a threat").act
    scene = ask.then(Values({"target": "Cy", "how": "drawn"})).change(duel("pistol"))
    made = scene.fight.standoff
    assert (made.threat, made.target, made.how) == ("Ann", "Cy", "drawn")
    assert next_step(scene) == "Go for the guns"


def test_a_rifle_is_slung_and_never_drawn_from_a_holster():
    scene = duel("rifle", "quick-draw")
    assert english(row_of(scene, "Ann").chips[0].text) == "Rifle, slung · 11"
    how = button(scene, "Make a threat").act.fields[1]
    assert (how.default, [each.id for each in how.choices]) == ("slung", ["drawn", "slung"])


def test_the_chip_chooses_the_weapon_that_space_uses():
    scene = duel("shotgun", "pistol", "knife")
    for text, weapon in (("Pistol, pointed", "pistol"), ("Knife", "knife"), ("Best", "shotgun")):
        scene = menu_item(scene, row_of(scene, "Ann").chips[0].act, text).change(scene)
        assert GAME.fight_rules.next_action(scene).weapon == weapon
