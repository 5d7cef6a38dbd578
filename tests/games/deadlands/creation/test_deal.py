import pytest

from frontier_desk.games.deadlands.creation import deal
from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.helpers import hero
from tests.playing import after, sheet_values

TWELVE = "2S 3C 8D 9H JS QC KD AH RJ 4C 5C 6C"


def dealt():
    return after(hero(mode="create"), "deal-traits", cards=TWELVE + " BJ 7D")[1]


def draw_of(sheet, card):
    return next(draw for draw in sheet.character.deal if draw.card == card)


def test_cards_give_dice_and_a_joker_takes_the_suit_of_another_card():
    sheet = dealt()
    codes = [deal.dice_of(draw_of(sheet, card)).code for card in TWELVE.split()[:9]]
    assert codes == ["4d4", "1d6", "2d6", "3d8", "4d8", "1d10", "2d10", "3d12", "2d12"]


def test_two_cards_are_dropped_but_never_a_deuce_or_a_joker():
    sheet = dealt()
    for card in ("2S", "RJ"):
        with pytest.raises(Refusal, match="cannot be dropped"):
            deal.toggle_drop(sheet, draw_of(sheet, card))
    sheet = deal.place_the_rest(sheet)
    assert len(deal.placed(sheet)) == 10 and draw_of(sheet, "2S").trait
    with pytest.raises(Refusal, match="already"):
        deal.toggle_drop(sheet, draw_of(sheet, "AH"))


def test_placing_a_placed_card_swaps_the_two():
    sheet = deal.place(deal.place(dealt(), "vigor", "AH"), "mien", "2S")
    values = sheet_values(deal.place(sheet, "mien", "AH"))
    assert (values["Mien"], values["Vigor"]) == ("3d12", "4d4")
