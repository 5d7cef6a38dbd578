import pytest

from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import hero
from tests.playing import after, faces, given, offers, press


def test_chips_are_spent_after_seeing_the_dice():
    sheet = hero().changed(chips={"white": 2, "red": 1})
    first, sheet = after(sheet, "check", faces(vigor=[3, 2]), what="vigor", tn=9)
    second, sheet = press(sheet, first.then, "White", faces(chip=5))
    assert (second.word, second.values["result"]) == ("failure", 5)
    third, sheet = press(sheet, second.then, "Red", faces(chip=[6, 4], marshals_draw=1))
    assert (third.values["result"], third.values["raises"]) == (15, 1)
    assert (sheet.character.chips, sheet.stock) == ({"white": 1}, {"marshal-white": 1})
    assert offers(third) == []


def test_only_a_legend_chip_undoes_a_bust_and_it_leaves_play():
    sheet = chips.add_own(hero().changed(chips={"blue": 1}), "legend", 1)
    bust, sheet = after(sheet, "check", faces(vigor=[1, 1]), what="vigor")
    assert offers(bust) == ["Let it stand", "Legend chip: roll again"]
    again, sheet = press(sheet, bust.then, "Legend", faces(again=[5, 1]))
    assert again.word == "success"
    assert (chips.in_pot(sheet, "legend"), sheet.character.chips) == (0, {"blue": 1})


def test_a_chip_does_not_make_the_other_side_roll_again():
    sheet = hero().changed(chips={"blue": 1})
    lost, sheet = after(
        sheet, "check", faces(vigor=[5, 2], rival=[7, 2]), what="vigor", opposed=True
    )
    won, _ = press(sheet, lost.then, "Blue", faces(chip=3))
    assert (lost.word, won.word) == ("failure", "success")


def test_the_pot_and_the_hands_always_add_up():
    sheet = given(hero(), "luck-o-the-irish").but(held_elsewhere={"blue": 9})
    _, sheet = after(sheet, "draw-chips", faces(draws=[76, 1, 74, 1]))
    assert sheet.character.chips == {"blue": 1, "white": 2, "red": 1}
    assert [chips.in_pot(sheet, color) for color in ("white", "red", "blue")] == [48, 24, 0]
    with pytest.raises(Refusal, match="too few"):
        chips.add_own(sheet, "blue", 1)
    sheet = chips.cash_in(sheet, "blue")
    assert (sheet.character.balance, chips.in_pot(sheet, "blue")) == (3, 1)


def test_an_eleventh_chip_turns_the_cheapest_into_bounty():
    builder = OutcomeBuilder(hero().changed(chips={"white": 1, "red": 9}), chance=None)
    chips.receive(builder, "blue")
    sheet = builder.sheet
    assert english(*builder.steps) == "A chip over the limit is cashed for 1 Bounty: White."
    assert (sheet.character.chips, sheet.character.balance) == ({"red": 9, "blue": 1}, 1)
