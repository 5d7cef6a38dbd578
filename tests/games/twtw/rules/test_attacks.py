import pytest

from frontier_desk.games.twtw.rules import attacks
from frontier_desk.tabletop.messages import Refusal
from tests.games.twtw.helpers import BLANK, read, revolver, with_card
from tests.playing import faces, roll


@pytest.mark.parametrize(
    ("inputs", "word"),
    [
        ({"paces": 10}, "hit"),
        ({"paces": 11}, "miss"),
        ({"movement": "walks"}, "miss"),
        ({"movement": "ducks"}, "hit"),
        ({"felling": 0}, "down"),
        ({"weapon": "fists", "movement": "runs"}, "hit"),
    ],
)
def test_range_and_movement_bear_on_an_attack(opal, inputs, word):
    assert with_card(opal, "attack", "5", **inputs).word == word


def test_an_attack_uses_the_weapons_skill_and_a_round(opal):
    after = roll(opal, "attack", faces(shooting=[1, 2, 3])).change(opal)
    assert revolver(after).loaded == 5
    with pytest.raises(Refusal, match="has 0 loaded"):
        roll(opal.with_fields("revolver", {"fired": 6}), "attack")


def test_a_weapon_finds_a_skill_that_the_player_named():
    sheet = read(read(BLANK, "Weapons", "Rifle"), "Skills", "Long guns (Acuity) 4")
    sheet, rifle = read(sheet, "Acuity", "d12"), sheet.held("weapon")[0]
    assert attacks.code(sheet, rifle.id) == "1d4"
    sheet = sheet.with_fields(rifle.id, {"skill": "long guns"})
    assert attacks.code(sheet, rifle.id) == "4d12"
