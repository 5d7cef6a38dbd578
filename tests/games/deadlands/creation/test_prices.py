import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.layout.prices import price_of
from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import hero, written
from tests.playing import buttons, given, parts_of, press, sheet_values


@pytest.mark.parametrize(
    ("edition", "entry", "level", "price"),
    [
        ("original", "dodge", 6, 15 + 12),
        ("original", "keen", 3, 9),
        ("original", "mirage", 2, 3),
        ("revised", "mirage", 1, 5),
        ("revised", "dance", 1, 3),
        ("revised", "curse", 1, 5),
        ("original", "curse", 1, 0),
        ("original", "smite", 1, 5),
        ("original", "concentration", 1, 3),
    ],
)
def test_bounty_prices(edition, entry, level, price):
    sheet = hero(edition=edition)
    assert ledger.take(sheet, Pick(sheet.rules.entries[entry], level)).character.balance == -price


def test_trait_prices():
    sheet = hero(vigor="4d6")
    assert ledger.set_rating(sheet, "vigor", 3).character.balance == -24
    assert ledger.set_rating(sheet, "vigor-dice", 5).character.balance == -10


def test_harrowed_powers_cost_bounty_once_the_starting_points_are_gone():
    sheet = given(hero(), "harrowed")
    sheet = ledger.take(sheet, Pick(sheet.rules.entries["claws"], 5))
    assert sheet.character.balance == 0
    assert ledger.take(sheet, Pick(sheet.rules.entries["ghost"], 2)).character.balance == -14


def test_a_further_concentration_is_bought_and_refunded_alone():
    sheet = given(hero(), "shootin", 3, "pistol")
    _, sheet = press(sheet, buttons(sheet), "Add a concentration", aptitude="shootin", name="rifle")
    assert (sheet_values(sheet)["Shootin’: pistol, rifle"], sheet.character.balance) == (3, -3)
    assert "Shootin’: pistol, rifle 3" in written(sheet)["Aptitudes"]
    assert "Shootin’: pistol" in sheet_values(ledger.refund(sheet, sheet.character.ledger[0].id))


def test_in_play_a_trait_reads_as_its_dice_and_is_raised_at_a_shown_price():
    sheet = hero(vigor="3d8")
    (dice,) = (p for p in parts_of(GAME.screen(sheet)) if isinstance(p, Name) and p.text == "3d8")
    count, die = dice.act.fields
    to_d12 = dice.act.then(Values({count.id: count.default, die.id: "5"}))
    assert english(price_of(sheet, to_d12)).startswith("Costs 66 Bounty")
    sheet = dice.act.then(Values({"vigor-dice": "4", "vigor": "3"})).change(sheet)
    assert (sheet_values(sheet)["Vigor"], sheet.character.balance) == ("4d8", -8)
