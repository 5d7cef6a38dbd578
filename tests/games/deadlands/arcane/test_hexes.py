import pytest

from frontier_desk.tabletop.layout.blocks import Strip
from tests.games.deadlands.helpers import PAIR, huckster, preacher
from tests.playing import after, faces, inputs_for, odds, press, roll


def test_a_raise_draws_another_card_and_the_edition_sets_the_dice():
    assert roll(huckster(), "hex", faces(hex=10), PAIR + " 9H").values["hand"] == "three-of-a-kind"
    assert roll(huckster("revised"), "hex", faces(hex=[5, 2]), PAIR).word == "cast"
    assert roll(huckster(), "hex", faces(hex=5), "AC 5D 9H JS KC").word == "too-low"
    assert roll(huckster(), "hex", faces(hex=4)).word == "failure"


def test_the_odds_of_each_hand_and_of_backlash_come_first():
    sheet = huckster()
    procedure, inputs = inputs_for(sheet, "hex", modifier=0)
    (strip,) = (block for block in procedure.preview(sheet, inputs) if isinstance(block, Strip))
    assert len(strip.tiles) == 12

    def joker(cards):
        return 1 - (54 - cards) * (53 - cards) / (54 * 53)

    totals = [total for total in range(5, 100) if total % 12]
    expected = 1 / 12 + sum(12.0 ** -(1 + total // 12) * joker(4 + total // 5) for total in totals)
    found = odds(sheet, "hex")
    assert found.outcomes["backlash"] == pytest.approx(expected) and not found.estimate


@pytest.mark.parametrize(
    ("sheet", "dice"),
    [
        (huckster(occult=4), faces(hex=5)),
        (huckster("revised", hexslinging=3), faces(hex=[5, 2, 2])),
    ],
)
def test_a_learned_huckster_chooses_whether_to_keep_the_red_joker(sheet, dice):
    outcome, sheet = after(sheet, "hex", dice, "9C 9D RJ 5S KC")
    assert press(sheet, outcome.then, "Discard it: Pair")[0].word == "cast"
    assert (
        press(sheet, outcome.then, "Keep it: Three of a Kind", faces(backlash=18))[0].word
        == "backlash"
    )


def test_a_lesser_huckster_cannot_discard_it():
    assert (
        roll(huckster(occult=3), "hex", faces(hex=5, backlash=18), "9C 9D RJ 5S KC").word
        == "backlash"
    )


@pytest.mark.parametrize(
    ("sheet", "procedure", "inputs", "word", "chance"),
    [
        (preacher(), "recall-miracle", {}, "success", 1 - (5 / 6) ** 2),
        (
            preacher().changed(chips={"white": 1}),
            "unknown-miracle",
            {"miracle": "smite"},
            "success",
            1 - (6 / 12) ** 2,
        ),
        (huckster(), "keep-level", {}, "success", 1 - 0.6**3 - 3 * 0.1**2 * 0.4),
        (huckster(), "hex-hand", {"hand": "pair", "RJ": True}, "backlash", 1),
    ],
)
def test_the_odds_of_rare_rolls(sheet, procedure, inputs, word, chance):
    assert odds(sheet, procedure, **inputs).outcomes[word] == pytest.approx(chance)
