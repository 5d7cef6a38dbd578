import pytest

from frontier_desk.games.lotow.posse import prices
from frontier_desk.games.lotow.rules.picks import FigureType, Ware
from frontier_desk.tabletop.messages import english
from tests.games.lotow.outfits import BLANK, ENTRIES, figure
from tests.games.lotow.posses import with_fields
from tests.playing import with_option


def price(sheet, type, item):
    shop = prices.shop_for(sheet.rules, FigureType.of_entry(ENTRIES[type]))
    entry = sheet.rules.entries[item]
    return shop.dollars_for(entry) if shop.sells(entry) else None


@pytest.mark.parametrize(
    ("type", "item", "dollars"),
    [
        ("lieutenant", "carbine", 14),
        ("trooper", "carbine", 15),
        ("trooper", "bugle", 18),
        ("lieutenant", "bugle", None),
        ("trooper", "sixgun", None),
        ("private", "rifle", 12),
        ("desperado", "shotgun", 15),
        ("rowdy", "shotgun", 13),
        ("rowdy", "repeating-rifle", None),
        ("rowdy", "machete", 2),
        ("cowpoke", "repeating-rifle", 12),
        ("greenhorn", "repeating-rifle", 16),
        ("ranger", "repeating-rifle", 16),
        ("peon", "flintlock", 10),
        ("peon", "sixgun", None),
        ("skinner", "mule", 9),
        ("plains-brave", "appaloosa", 13),
        ("sheriff", "smg", None),
        ("gunslinger", "smg", 25),
    ],
)
def test_a_list_decides_who_buys_what_and_for_how_much(type, item, dollars):
    assert price(BLANK, type, item) == dollars


def test_there_are_fourteen_lists_and_everything_has_a_price():
    assert len([each for each in BLANK.rules.offered("list") if each.origin == "base"]) == 14
    wares = [entry for entry in ENTRIES.values() if entry.kind in Ware.kinds]
    assert [entry.id for entry in wares if Ware.of_entry(entry).price is None] == []


def test_no_two_types_share_a_name():
    assert all(BLANK.rules.named("type", english(e.name)) == e for e in BLANK.rules.offered("type"))


def test_a_price_that_is_not_published_is_marked_as_a_default():
    parts = prices.cost(figure("Dutch", "tough", "sixgun", "smg")).parts
    assert [(part.amount, part.origin) for part in parts] == [
        (10, "base"),
        (6, "base"),
        (25, "default"),
    ]


def test_the_campaign_changes_a_list_or_a_price():
    own_list = with_fields(BLANK, "cowboys", henchman_kit="SMG: $9; Bow")
    assert [price(own_list, "cowpoke", id) for id in ("smg", "bow", "sixgun")] == [9, 5, None]
    assert price(with_fields(BLANK, "sixgun", price=8), "cowpoke", "sixgun") == 8
    assert price(with_fields(BLANK, "smg", price=None), "mobster", "smg") == 25
    cheap = with_fields(BLANK, "shotgun", cheap_list="cowboys", cheap_price=3)
    assert [price(cheap, type, "shotgun") for type in ("cowpoke", "greenhorn")] == [3, 13]
    assert price(with_option(BLANK, "any-kit", True), "sheriff", "smg") == 25
