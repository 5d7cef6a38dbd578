from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.character import Hero
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.tabletop.character import ledger, listings
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.listings import listed_picks
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.layout.blocks import Name, Section
from frontier_desk.tabletop.layout.prices import price_of
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.validation import entry_faults, table_faults
from tests.games.deadlands.posse import after, buttons, hero, press, told
from tests.playing import (
    any_click,
    chores,
    faults,
    given,
    parts_of,
    perform,
    rated,
    roll,
    sheet_values,
    with_option,
)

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
    sheet = deal.finish(sheet)
    assert len(deal.placed(sheet)) == 10 and draw_of(sheet, "2S").trait
    with pytest.raises(Refusal, match="already"):
        deal.toggle_drop(sheet, draw_of(sheet, "AH"))


def test_placing_a_placed_card_swaps_the_two():
    sheet = deal.place(deal.place(dealt(), "vigor", "AH"), "mien", "2S")
    values = sheet_values(deal.place(sheet, "mien", "AH"))
    assert (values["Mien"], values["Vigor"]) == ("3d12", "4d4")


def test_the_to_do_list_leads_a_revised_huckster_through():
    sheet = given(hero(mode="create", edition="revised"), "huckster")
    assert chores(sheet)[:4] == [
        "Deal twelve cards for your Traits, or enter a real draw.",
        "Arcane Background: huckster calls for Academia: occult 3.",
        "Arcane Background: huckster calls for Hexslingin’ 1.",
        "A huckster needs hexes: add some.",
    ]
    _, sheet = press(sheet, buttons(sheet), "Take Hexslingin’")
    assert faults(given(given(sheet, "mirage"), "hunch")) == ["Hexes: 2 spent, but only 1 allowed."]


def test_the_point_budget():
    sheet = hero(mode="create", cognition="2d8", knowledge="1d10", smarts="3d12")
    assert (budgets.points(sheet).allowed, budgets.points(sheet).spent) == (30, 0)
    for hindrance in ("yeller", "bad-luck", "curious", "veteran-o-the-weird-west"):
        sheet = given(sheet, hindrance)
    assert budgets.points(sheet).allowed == 30 + 10 + 15
    sheet = ledger.set_level(given(sheet, "shootin", 4, "pistol, rifle"), "free-sneak", 3)
    sheet = given(given(sheet, "guardian-spirit", 2, "Raven"), "brave")
    assert budgets.points(sheet).spent == 4 + 3 + 2 + 4 + 2
    assert faults(ledger.set_level(sheet, "free-sneak", 6)) == ["Sneak cannot start above 5."]


def test_a_trait_raised_above_its_card_costs_points():
    sheet = rated(deal.place(dealt(), "vigor", "8D"), vigor=3, vigor_dice=3)
    assert budgets.points(sheet).spent == 24 + 6


@pytest.mark.parametrize(
    ("entry", "level", "label", "value"),
    [
        ("brawny", 3, "Size", 7),
        ("scrawny", 5, "Size", 5),
        ("big-un", 2, "Size", 8),
        ("big-un", 2, "Pace", 4),
        ("fleet-footed", 3, "Pace", 11),
        ("lame", 3, "Pace", 6),
        ("tough-as-nails", 2, "Wind", 22),
        ("tuckered", 5, "Wind", 13),
        ("harrowed", 0, "Grit", 1),
        ("dinero", 4, "Cash", 2000),
        ("poverty", 3, "Cash", 50),
        ("colt-army", 1, "Cash", 238),
    ],
)
def test_what_picks_do_to_derived_values(entry, level, label, value):
    sheet = hero(nimbleness="1d8", vigor="2d8", spirit="3d10")
    assert sheet_values(given(sheet, entry, level))[label] == value


def test_only_the_worst_wound_counts():
    sheet = hero().changed(wounds={"guts": 2, "head": 1})
    penalties = [
        derived.wound_penalty(each)
        for each in (sheet, given(sheet, "thick-skinned"), given(sheet, "thin-skinned"))
    ]
    assert penalties == [-2, -1, -3]
    assert derived.wound_penalty(given(hero(), "thin-skinned")) == 0


@pytest.mark.parametrize(
    ("strength", "allowed"), [("2d6", False), ("1d8", False), ("2d8", True), ("3d10", True)]
)
def test_brawny_needs_strength_2d8(strength, allowed):
    assert (faults(given(hero(strength=strength), "brawny")) == []) == allowed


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


def test_a_minor_manitou_limits_starting_powers():
    sheet = given(given(given(hero(mode="create"), "harrowed"), "rage", 5), "angst", 2)
    sheet = given(sheet, "claws", 3).changed(manitou="common")
    assert (budgets.powers(sheet).allowed, faults(sheet)) == (10, [])
    sheet = sheet.changed(manitou="minor")
    assert budgets.powers(sheet).allowed == 8
    assert faults(sheet) == ["With a minor manitou, Claws cannot start above 2."]
    (claws,) = (
        p for p in parts_of(GAME.screen(sheet)) if isinstance(p, Name) and p.anchor == "claws"
    )
    assert claws.tone == "warning"
    assert faults(sheet.changed(mode="free")) == []


def test_only_the_arcane_sections_that_apply_are_shown():
    def sections(sheet):
        return {
            english(part.title)
            for part in parts_of(GAME.screen(sheet))
            if isinstance(part, Section)
        }

    assert sections(given(hero(), "shaman")) - sections(hero()) == {"Rituals", "Favors"}
    assert sections(given(given(hero(), "huckster"), "harrowed")) - sections(hero()) == {
        "Hexes",
        "Harrowed powers",
    }


def test_a_hero_keeps_both_editions_ratings():
    sheet = given(
        given(given(given(hero(), "huckster"), "mirage", 4), "hexslingin", 2), "fannin", 3
    )
    revised = with_option(sheet, "edition", "revised")
    assert sheet_values(sheet).keys() - sheet_values(revised).keys() == {"Mirage", "Fannin’"}
    assert sheet_values(revised)["Hexslingin’"] == 2
    assert GAME.screen(with_option(revised, "edition", "original")) == GAME.screen(sheet)


def read(sheet, cells):
    for column in GAME.columns(sheet.rules):
        for item in filter(None, cells.get(column.header, [])):
            sheet = column.read(sheet, item)
    return sheet


def written(sheet):
    return {column.header: list(column.write(sheet)) for column in GAME.columns(sheet.rules)}


def test_a_row_as_people_type_it():
    cells = {
        "Nimbleness": ["2D10"],
        "Vigor": ["3 d8"],
        "Spirit": ["2d10"],
        "Aptitudes": ["Shootin’: pistol 3", "guts 2", "sneak 3"],
        "Harrowed Powers": ["Claws 3"],
        "Manitou": ["minor"],
    }
    sheet = read(hero(mode="free", role="npc"), cells)
    expected = {
        "Pace": 10,
        "Wind": 18,
        "Shootin’: pistol": 3,
        "Sneak": 3,
        "Claws": 3,
        "Manitou": "minor",
    }
    assert expected.items() <= sheet_values(sheet).items()
    assert faults(sheet) == chores(sheet) == []


@pytest.mark.parametrize("dice", ["3d7", "2d8+2", "2d12+1", "0d6", "d20"])
def test_impossible_traits_are_refused(dice):
    with pytest.raises(Refusal):
        read(hero(), {"Vigor": [dice]})


@pytest.mark.parametrize("edition", ["original", "revised"])
def test_generated_npcs_are_legal_armed_varied_and_read_back(edition):
    blank, random, seen = hero(edition=edition, mode="free", role="npc"), Random(1), []
    for archetype in blank.rules.offered("archetype"):
        for competence in range(3):
            sheet = GAME.generate(blank, archetype.values, competence, random)
            assert faults(sheet) == chores(sheet) == [] and sheet.held("weapon")
            assert written(read(blank, written(sheet))) == written(sheet) not in seen
            seen.append(written(sheet))


def test_archetypes_name_only_what_the_rules_have():
    rules = hero().rules
    for archetype in rules.offered("archetype"):
        for field in ("aptitudes", "edges", "hindrances", "powers", "equipment"):
            items = archetype.values.text(field)
            picks = list(listed_picks(rules, list(rules.kinds), items))
            assert len(picks) == len(listings.items(items))


def test_the_shipped_rules_are_sound():
    rules = hero().rules
    found = [
        fault for entry in rules.entries.values() for fault in entry_faults(GAME, rules, entry)
    ]
    found += [fault for table in rules.tables.values() for fault in table_faults(table)]
    assert list(map(english, found)) == []


@pytest.mark.parametrize("seed", range(4))
def test_any_clicks_leave_a_sheet_that_saves_and_prints(seed):
    random = Random(seed)
    sheet = hero(edition=["original", "revised"][seed % 2], mode="free")
    sheet = with_option(sheet, "unknown-miracles", True)
    for archetype in (
        "wandering-huckster",
        "inventor",
        "preacher",
        "medicine-keeper",
        "harrowed-drifter",
    ):
        sheet = GAME.generate(sheet, sheet.rules.entries[archetype].values, 0, random)
    sheet = sheet.changed(
        mode=["create", "play"][seed // 2], chips={"white": 4, "red": 3, "blue": 3}
    )
    for _ in range(80):
        with suppress(Refusal):
            sheet = perform(sheet, any_click(GAME.screen(sheet), random), random)
        assert (
            msgspec.json.decode(msgspec.json.encode(sheet.character), type=Hero) == sheet.character
        )
    assert GAME.paper(sheet.but(medium="paper")).blocks and GAME.printouts(sheet)


def test_a_further_concentration_is_bought_and_refunded_alone():
    sheet = given(hero(), "shootin", 3, "pistol")
    _, sheet = press(sheet, buttons(sheet), "Add a concentration", aptitude="shootin", name="rifle")
    assert (sheet_values(sheet)["Shootin’: pistol, rifle"], sheet.character.balance) == (3, -3)
    assert "Shootin’: pistol, rifle 3" in written(sheet)["Aptitudes"]
    assert "Shootin’: pistol" in sheet_values(ledger.refund(sheet, sheet.character.ledger[0].id))


def test_a_hex_that_the_rules_have_lost_is_still_cast_and_printed_with_its_effects():
    fields = {"trait": "spirit", "hand": "pair", "range": "50 yards", "effect-jacks": "A big bang."}
    entry = Entry("homebrew", "hex", "Thunderclap", "yours", fields=fields)
    sheet = given(hero(), "huckster").with_pick(Pick(entry))
    outcome = roll(sheet, "hex", "5", "9C 9D 9H 2S KC")
    assert "A big bang. Range 50 yards" in told(outcome)
    page = GAME.printouts(sheet)["powers"].pages[0]
    printed = [english(part.text) for part in parts_of(page) if isinstance(part, Name)]
    assert printed == ["Thunderclap", "Range 50 yards", "Jacks: A big bang."]


def test_in_play_a_trait_reads_as_its_dice_and_is_raised_at_a_shown_price():
    sheet = hero(vigor="3d8")
    (dice,) = (p for p in parts_of(GAME.screen(sheet)) if isinstance(p, Name) and p.text == "3d8")
    count, die = dice.act.fields
    to_d12 = dice.act.then(Values({count.id: count.default, die.id: "5"}))
    assert english(price_of(sheet, to_d12)).startswith("Costs 66 Bounty")
    sheet = dice.act.then(Values({"vigor-dice": "4", "vigor": "3"})).change(sheet)
    assert (sheet_values(sheet)["Vigor"], sheet.character.balance) == ("4d8", -8)


def test_a_picks_own_numbers_survive_a_spreadsheet():
    sheet = given(given(hero(), "pact", unfavored=True, cost=4), "paint", 3, tn=7)
    sheet = given(given(sheet, "spring-heeled-boots", reliability=14), "spring-heeled-boots")
    assert written(sheet)["Favors"] == ["Pact [unfavored, cost 4]"]
    copy = read(hero(), written(sheet))
    assert copy.taken("pact").flag("unfavored") and copy.taken("paint").number("tn") == 7
    assert [each.maybe("reliability") for each in copy.held("gizmo")] == [14, None]


@pytest.mark.parametrize("item", ["Pact [lucky]", "Pact [cost]", "Pact [cost 500]"])
def test_a_number_that_does_not_fit_is_refused(item):
    with pytest.raises(Refusal):
        read(hero(), {"Favors": [item]})
