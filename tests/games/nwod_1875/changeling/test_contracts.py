import pytest

from frontier_desk.games.nwod_1875 import GAME, creation
from frontier_desk.games.nwod_1875.changeling import contracts, nature, wyrd
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.nwod_1875.helpers import changeling, dice
from tests.keeping import import_file
from tests.playing import (
    after,
    buttons,
    chores,
    faces,
    faults,
    given,
    press,
    rated,
    sheet_values,
    with_option,
)


def pools_of(sheet):
    return [english(clause.pool_name(sheet)) for clause in contracts.known_clauses(sheet)]


def test_every_dot_of_every_contract_gives_the_clause_that_the_picker_names():
    for entry in GAME.blank_scene().rules.offered("contract"):
        known = contracts.known_clauses(given(changeling(), entry.id, 5))
        assert [clause.dot for clause in known] == [1, 2, 3, 4, 5]
        summaries = [each.summary for each in entry.level_summaries]
        assert [clause.entry.summary for clause in known] == summaries


def test_the_house_rule_changes_the_second_clause_of_the_contract_it_names():
    sheet = given(changeling(), "smoke", 2)
    assert pools_of(sheet) == ["No roll", "Stealth + Wyrd"]
    assert pools_of(with_option(sheet, "stealth-contract", "mirror"))[1] == "Intelligence + Wyrd"


def test_a_clause_is_paid_for_with_its_roll_unless_its_catch_is_met():
    sheet = given(changeling(), "smoke", 5)
    _, paid = after(sheet, "clause", faces(pool=[8, 1, 1]), clause="light-shy")
    assert (wyrd.glamour(paid), paid.character.willpower_spent) == (4, 1)
    _, free = after(sheet, "clause", faces(pool=[8, 1, 1]), clause="light-shy", catch=True)
    assert free.character == sheet.character
    assert wyrd.glamour(press(sheet, buttons(sheet), "Use")[1]) == 4
    with pytest.raises(Refusal):
        dice(sheet.changed(glamour=0), "clause", clause="light-shy")


def test_a_tie_resists_a_contested_clause():
    sheet = given(changeling(), "smoke", 4)
    outcome, sheet = after(sheet, "clause", faces(own=[8, 1, 1], target=[9, 1]), clause="murkblur")
    assert (outcome.word, wyrd.glamour(sheet)) == ("failure", 4)


def test_mantle_daylight_and_the_target_count_in_a_clauses_pool():
    autumn = given(changeling("darkling", "autumn", 4, occult=1), "eternal-autumn", 5)
    assert dice(autumn, "clause", clause="tears-of-autumn") == 2 + 1 + 4 + 2
    assert dice(autumn, "clause", clause="tears-of-autumn", light="sun") == 7
    assert dice(nature.choose(autumn, "court", "winter"), "clause", clause="tears-of-autumn") == 3
    assert dice(given(changeling(), "darkness"), "clause", resistance=2) == 1


def test_a_courts_contract_needs_standing_there():
    assert not faults(given(changeling(court="spring", mantle=2), "eternal-spring", 3))
    assert "needs Mantle 3" in faults(given(changeling(court="spring"), "eternal-spring", 4))[0]
    outsider = given(changeling(), "eternal-spring", 2)
    assert faults(outsider) == ["Eternal Spring 2 needs Court Goodwill (Spring) 3."]
    assert not faults(given(outsider, "court-goodwill", 3, "Spring"))


def test_a_harvest_fills_glamour_no_further_than_wyrd_allows():
    sheet = changeling().changed(glamour=9)
    assert wyrd.glamour(after(sheet, "harvest", faces(wits=[8, 8]))[1]) == 10


@pytest.mark.parametrize(
    ("entry", "level", "price"),
    [
        ("stone", 2, 12),
        ("smoke", 1, 4),
        ("eternal-spring", 1, 4),
        ("darkness", 2, 18),
        ("delayed-harm", 3, 9),
        ("contacts", 2, 3),
    ],
)
def test_prices_for_an_ogre_of_spring(entry, level, price):
    sheet = changeling("ogre", "spring", 3).changed(mode="play")
    assert ledger.take(sheet, Pick(sheet.rules.entries[entry], level)).character.balance == -price


def test_prices_of_wyrd_clarity_and_mantle():
    sheet = nature.choose(changeling().changed(mode="play"), "court", "winter")
    assert sheet.character.balance == 0
    assert ledger.set_level(sheet, sheet.held("court")[0].id, 2).character.balance == -4
    assert ledger.set_rating(sheet, "wyrd", 2).character.balance == -16
    assert ledger.set_rating(sheet, "clarity", 8).character.balance == -24


def test_the_budgets_of_a_new_changeling():
    sheet = rated(changeling("beast", "summer", 2), wyrd=2).changed(mode="create")
    assert creation.merit_budget(sheet).spent == 4
    assert creation.specialty_budget(sheet).allowed == 5
    assert "Contracts: 5 left to spend." in chores(sheet)
    too_few = "At least 2 Contract dots must be of the Seeming or Court."
    assert too_few in faults(given(sheet, "smoke", 5))
    assert too_few not in faults(given(given(sheet, "smoke", 3), "fang-and-talon", 2))


def test_a_seeming_makes_a_spreadsheets_row_a_changeling(desk, tmp_path):
    path = tmp_path / "cast.csv"
    path.write_text(
        "Name,Strength,Merits,Seeming,Kith,Court,Wyrd,Glamour,Clarity,Contracts\n"
        "Tor,6,Mantle 2,Ogre,Stonebones,Winter,6,15,5,Smoke 2; Mirror 1\n"
        "Abe,2,,,,,,,,\n"
    )
    import_file(desk, path, game="nwod-1875")
    abe, tor = (desk.scene(each.id) for each in desk.roster.find(desk.campaigns()[0].id))
    assert (abe.character.changeling, tor.character.secrets) == (False, "")
    wanted = {"Strength": 6, "Wyrd": 6, "Glamour": 15, "Clarity": 5, "Mantle": 2, "Smoke": 2}
    assert wanted.items() <= sheet_values(tor).items()
