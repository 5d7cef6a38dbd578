from functools import partial

from frontier_desk.games.boot_hill import GAME
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.layout.prices import price_of_change
from frontier_desk.tabletop.messages import english
from tests.games.boot_hill.helpers import BLANK
from tests.playing import faults

RIFLE = Pick(BLANK.rules.entries["rifle"], id="rifle")


def test_create_charges_and_refunds():
    bought = ledger.take(BLANK, RIFLE)
    assert bought.character.dollars == 100
    assert ledger.drop(bought, "rifle").character.dollars == 150
    assert GAME.pay_for_mount(bought, BLANK.rules.entries["mule"]).character.dollars == 80


def test_play_says_the_price_first_and_a_lost_gun_brings_nothing():
    sheet = BLANK.changed(mode="play")
    buy = partial(ledger.take, pick=RIFLE)
    assert english(price_of_change(sheet, buy)) == "Costs $50, leaving 100."
    assert ledger.drop(buy(sheet), "rifle").character.dollars == 100


def test_free_edit_charges_nothing_so_nothing_comes_back():
    sheet = ledger.take(BLANK.changed(mode="free"), RIFLE).changed(mode="create")
    assert ledger.drop(sheet, "rifle").character.dollars == 150


def test_overspending_is_flagged():
    sheet = ledger.take(BLANK.changed(dollars=30), RIFLE)
    assert faults(sheet) == ["The purchases cost $20 too much."]


def test_money_that_is_found_adds_to_the_dollars():
    assert GAME.given_cents(BLANK, 1200).character.dollars == 162
