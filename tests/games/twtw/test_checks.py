import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.character import Wound
from frontier_desk.tabletop.dice.chance import Answer, Asking
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import Refusal, english
from tests.playing import given, inputs_for, odds, parts_of, rated, roll

BLANK = GAME.blank_scene()


@pytest.fixture
def opal():
    sheet = rated(BLANK, dexterity=2, dexterity_die=10, reflexes=3, reflexes_die=8)
    return given(given(sheet, "shooting", 3), "revolver")


def with_card(sheet, procedure_id, result, **inputs):
    procedure, values = inputs_for(sheet, procedure_id, **inputs)
    return procedure.run(sheet, values, Asking([Answer(result=result)]))


def grid_chances(sheet):
    texts = [english(cell.text) for cell in parts_of(GAME.screen(sheet)) if isinstance(cell, Name)]
    return [text for text in texts if text.endswith("%")]


@pytest.mark.parametrize(
    ("moves", "attack", "word"),
    [
        (True, "none", "maneuver"),
        (False, "ranged", "attack"),
        (False, "melee", "attack"),
        (True, "melee", "advance"),
        (True, "ranged", "tactical-move"),
        (False, "none", "freestyle"),
    ],
)
def test_every_deed_has_one_class(moves, attack, word):
    assert roll(BLANK, "classify", moves=moves, attack=attack).word == word


@pytest.mark.parametrize(
    ("result", "allotment", "phases"),
    [
        (10, "full", [1, 2, 3, 4]),
        (9, "full", [2, 3, 4]),
        (7, "full", [3, 4]),
        (4, "full", [4]),
        (1, "full", [4]),
        (8, "partial", [1, 2, 3, 4]),
        (6, "partial", [2, 3, 4]),
        (3, "partial", [3, 4]),
        (-2, "partial", [4]),
    ],
)
def test_a_result_opens_every_phase_whose_tn_it_meets(result, allotment, phases):
    assert roll(BLANK, "phases", result=result, allotment=allotment).values == {"phases": phases}


def test_meeting_no_tn_is_not_the_same_as_phase_four():
    assert [roll(BLANK, "phases", result=result).word for result in (1, 2)] == ["last", "phase-4"]


@pytest.mark.parametrize(
    ("faces", "word", "bumps"),
    [
        ("4 2", "failure", None),
        ("5 1", "success", 0),
        ("6 1 2", "success", 0),
        ("6 6 3 1", "bump", 1),
        ("6 2 6 1", "bumps", 2),
    ],
)
def test_each_four_over_the_tn_is_a_bump(faces, word, bumps):
    outcome = roll(BLANK, "check", faces, dice="2d6")
    assert (outcome.word, outcome.values["bumps"]) == (word, bumps)


def test_a_real_card_is_typed_in(opal):
    assert with_card(opal, "trait", "17").values == {"result": 17, "bumps": 3}
    assert english(with_card(opal, "trait", "cf", modifier=20).headline) == "Critical failure"
    assert with_card(opal, "initiative", "CF").word == "last"
    with pytest.raises(Refusal, match="whole number"):
        with_card(opal, "trait", "ace")


@pytest.mark.parametrize(
    ("skill", "failing"), [("", 0.4**2), ("shooting", 0.4**3), ("untrained", 0.75**2)]
)
def test_the_dice_of_a_trait_a_skill_and_the_untrained(opal, skill, failing):
    chances = odds(opal, "trait", trait="dexterity", skill=skill).outcomes
    assert chances["failure"] == pytest.approx(failing)


def test_wounds_come_off_every_check(opal):
    opal = opal.changed(wounds=(Wound("Arm", 1), Wound("Leg", 2)))
    assert with_card(opal, "trait", "7").values["result"] == 4
    assert with_card(opal, "initiative", "10").word == "phase-3"


def test_the_grid_shows_the_chance_of_each_phase(opal):
    assert grid_chances(opal) == ["29%", "33%", "33%", "76%", "88%", "98%", "99%", "100%"]
    assert odds(opal, "initiative").outcomes["phase-1"] == pytest.approx(1 - (57 / 64) ** 3)


def test_edited_phase_tns_change_results_and_odds(opal):
    table = opal.rules.tables["phases"]
    first = table.rows[0].but(fields={"full": 7, "partial": 5})
    edited = opal.but(rules=opal.rules.with_table(table.but(rows=(first, *table.rows[1:]))))
    assert roll(opal, "initiative", "7 1 1").values["phases"] == [3, 4]
    assert roll(edited, "initiative", "7 1 1").values["phases"] == [1, 3, 4]
    assert roll(edited, "phases", result=5, allotment="partial").word == "phase-1"
    assert odds(edited, "initiative").outcomes["phase-1"] == pytest.approx(1 - (6 / 8) ** 3)
    assert grid_chances(edited)[:2] == ["58%", "88%"]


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
    assert loaded(roll(opal, "attack", "1 2 3").change(opal).get("revolver")) == 5
    with pytest.raises(Refusal, match="has 0 loaded"):
        roll(opal.with_fields("revolver", {"fired": 6}), "attack")
