import pytest

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.character import Study
from frontier_desk.games.deadlands.core import chips
from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.helpers import NOTHING, PAIR, harrowed, hero, huckster
from tests.playing import after, faces, given, press, roll, told, with_option


def studied(chip="white", **how):
    return chips.add_own(huckster(**how).changed(studies=(Study("mirage", 9),)), chip, 1)


@pytest.mark.parametrize(("malfunction", "tn"), [(10, 10), (20, 5), (19, 5), (18, 6), (None, 11)])
def test_the_tn_of_a_hoyles(malfunction, tn):
    outcome = roll(
        hero(), "hex-research", faces(occult=[7, 3, 2], hours=[11, 12]), malfunction=malfunction
    )
    assert dict(outcome.values) == {"tn": tn, "hours": 23}


def test_a_hex_must_be_intact_in_the_book():
    sheet = given(huckster(), "hoyle-1876")
    _, found = after(
        sheet, "study-hex", faces(occult=[8, 3, 2, 2], intact=10, hours=[5, 6]), hex="mirage"
    )
    assert found.character.studies == (Study("mirage", 11),)
    outcome, garbled = after(
        sheet, "study-hex", faces(occult=[8, 3, 2, 2], intact=11, hours=[5, 6]), hex="mirage"
    )
    assert (outcome.word, garbled.character.studies) == ("failure", ())
    assert (
        roll(garbled, "study-hex", faces(occult=[8, 3, 2, 2], hours=[5, 6]), hex="mirage").values[
            "tn"
        ]
        == 11
    )


@pytest.mark.parametrize(("chip", "level"), [("white", 1), ("red", 2), ("blue", 3), ("legend", 4)])
def test_the_chip_sets_the_level_learned_off_the_cuff(chip, level):
    _, sheet = after(studied(chip), "off-the-cuff", faces(occult=[7, 2, 2]), PAIR, chip=chip)
    assert (sheet.level("mirage"), sheet.character.chips, sheet.character.studies) == (
        level,
        {},
        (),
    )


@pytest.mark.parametrize(
    ("memory", "prodigy", "modifier"), [(False, False, -2), (True, False, -4), (True, True, -2)]
)
def test_off_the_cuff_penalties(memory, prodigy, modifier):
    sheet = given(studied(), "arcane-prodigy") if prodigy else studied()
    outcome = roll(sheet, "off-the-cuff", faces(occult=[11, 2, 2]), PAIR, memory=memory)
    assert f"{11 + modifier} against 5" in told(outcome)


@pytest.mark.parametrize(
    ("dice", "cards", "rolls", "inputs"),
    [
        (faces(occult=[6, 2, 2]), NOTHING, 1, {}),
        (faces(occult=[1, 1, 9]), NOTHING, 2, {}),
        (faces(occult=[1, 1, 9]), "RJ BJ 2C 5D 9H", 4, {}),
        (faces(occult=[7, 2, 2]), NOTHING, 1, {}),
        (faces(occult=[11, 2, 2]), "RJ 3C 2C 5D 9H", 2, {"interrupted": True}),
    ],
)
def test_a_failed_off_the_cuff_hex_piles_up_backlash_and_is_barred(dice, cards, rolls, inputs):
    outcome, sheet = after(
        studied(), "off-the-cuff", f"{dice} {faces(backlash=[18] * rolls)}", cards, **inputs
    )
    assert told(outcome).count("Corruption") == rolls
    assert not sheet.taken("mirage") and not sheet.character.chips
    with pytest.raises(Refusal, match="More must be learned"):
        roll(sheet.changed(chips={"white": 1}), "off-the-cuff")


def test_no_joker_is_discarded_off_the_cuff():
    outcome = roll(
        studied(occult=5),
        "off-the-cuff",
        faces(occult=[7, 2, 2, 2, 2], backlash=18),
        "9C 9D RJ 5S KC",
    )
    assert outcome.word == "backlash"


@pytest.mark.parametrize(("option", "left"), [(False, 5), (True, 4)])
def test_a_failed_off_the_cuff_hex_may_cost_dominion(option, left):
    sheet = with_option(harrowed(studied()), "cuff-dominion", option)
    assert (
        dominion.shares(
            after(sheet, "off-the-cuff", faces(occult=[6, 2, 2], backlash=18), NOTHING)[1]
        )[0]
        == left
    )


def test_revised_learns_for_a_further_blue_chip():
    sheet = chips.add_own(studied(edition="revised"), "blue", 1)
    outcome, sheet = after(sheet, "off-the-cuff", faces(occult=[7, 2, 2]), PAIR)
    assert not sheet.taken("mirage")
    _, sheet = press(sheet, outcome.then, "Learn it")
    assert sheet.taken("mirage") and not sheet.character.chips


@pytest.mark.parametrize(
    ("dice", "learned"), [(faces(hex=[3, 2]), True), (faces(hex=[1, 1], backlash=18), False)]
)
def test_revised_learns_for_a_legend_chip_unless_the_roll_goes_bust(dice, learned):
    _, sheet = after(studied("legend", edition="revised"), "off-the-cuff", dice)
    assert bool(sheet.taken("mirage")) == learned and not sheet.character.chips
