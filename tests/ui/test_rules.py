"""House rules, edited in the window."""

import pytest

from frontier_desk.tabletop.messages import english
from frontier_desk.ui.session import Route
from tests.paper import text_of
from tests.playing import faults, odds, roll, sheet_values


def new_rule(user, kind):
    user.click("Rules", within=user.window.rail)
    user.menu(kind, start=user.window.menus.new["rules"])


@pytest.mark.sample("lotow")
def test_an_archetypes_lists_are_filled_from_menus_and_checked(user):
    user.session.go(Route("rules", "Entry sheriff-archetype"))
    user.fill("Carries one of", "blunderbus")
    assert "these rules have no “blunderbus”" in user.text(user.page)
    user.fill("Carries one of", "Sixgun; ")
    assert "Sixgun;  |" in user.text(user.page)
    user.fill("Add to Carries one of", "Shotgun")
    assert user.page.draft.entries["sheriff-archetype"].fields["weapons"] == "Sixgun; Shotgun"


@pytest.mark.sample("nwod-1875")
def test_a_merit_of_ones_own_from_the_editor_to_another_library(user, tmp_path):
    new_rule(user, "Merit")
    user.fill("Name", "Mule Stubborn")
    user.fill("Levels or cost", "2")
    user.click("Add a prerequisite")
    user.fill("What is needed", "Stamina")
    user.fill("Level needed", 3)
    user.click("Add a bonus")
    user.fill("Bonus to", "Willpower")
    user.fill("Bonus", 2)
    user.click("Apply")

    user.go("Gus")
    user.add("Add a merit", "Mule Stubborn")
    assert "Mule Stubborn +2" in user.find("Willpower 7").accessibleDescription()
    totals, sheet = sheet_values(user.scene), user.print_to_pdf()
    assert "Mule Stubborn 2" in text_of(sheet) and "Willpower 7" in text_of(sheet)
    user.click("Rules", within=user.window.rail)
    user.click("Print a handout")
    assert "Mule Stubborn Needs Stamina 3. Willpower: +2." in text_of(user.save("handout.pdf"))
    user.click("Export the rules")
    user.save("rules.json")

    user.quit()
    user.library = tmp_path / "empty.sqlite"
    user.start()
    user.drop(tmp_path / "rules.json", tmp_path / "printed.pdf")
    assert sheet_values(user.scene) == totals
    user.mark("Stamina", 2)
    assert "Mule Stubborn needs Stamina 3; Gus Pruitt has 2." in faults(user.scene)

    user.go("Mule Stubborn Merits")
    user.click("Delete")
    user.click("Apply")
    assert not user.session.campaign.amendments.entries
    user.go("Gus")
    assert "Mule Stubborn 2" in text_of(user.print_to_pdf())
    assert sheet_values(user.scene)["Willpower"] == 7


@pytest.mark.sample("nwod-1875")
def test_a_change_shows_whom_it_affects_and_spares_other_campaigns(user):
    user.menu("Campaign", "Duplicate")
    user.go("Gunslinger Merits")
    user.fill("Level needed", 5)
    assert "This flags Mack Calloway, Silas Vane." in user.text()
    user.click("Apply")
    flagged = [
        sum(each.faults for each in user.desk.roster.find(home.id))
        for home in user.desk.campaigns()
    ]
    assert flagged == [1, 2]
    user.fill("Show", "Changed by you")
    assert "Gunslinger" in user.text(user.window.rail) and "Sniping" not in user.text(
        user.window.rail
    )
    user.click("Reset")
    assert (
        "This flags Mack Calloway." in user.text() and "clears a flag for Silas Vane" in user.text()
    )
    user.click("Discard")
    user.press("Ctrl+Z")
    assert user.find("Level needed", nth=0).value() == 4


@pytest.mark.sample("nwod-1875")
def test_an_option_is_switched_on(user):
    user.go("Five-dot riding")
    user.fill("Five-dot riding", True)
    user.click("Apply")
    user.go("Gus")
    user.click("Add a merit")
    assert "Riding Style" in user.text() and "Stunt Riding" not in user.text()


@pytest.mark.sample("nwod-1875")
def test_a_new_table_is_checked_as_it_is_typed_and_can_be_rolled(user):
    new_rule(user, "Roll table")
    user.fill("Name", "Weather")
    user.fill("Result", "Dust")
    user.fill("Result", "Hail", nth=1)
    user.fill("To", 5)
    assert "more than one row covers 4, 5" in user.text()
    assert not user.find("Apply").isEnabled()
    user.fill("From", 6, nth=1)
    assert "83.3%" in user.text(user.page)
    user.click("Apply")
    user.click("Roll on it")
    user.enter_dice("6")
    assert english(user.window.side.log.cards[0].entry.headline) == "Hail"


@pytest.mark.sample("boot-hill")
def test_edited_tables_change_results_and_odds(user):
    shot = {"accuracy": 13, "dv": 5}
    before = odds(user.session.scene(""), "shot", **shot).outcomes["mortal"]
    user.go("Wound table d20")
    user.fill("Severity", "Mortal", nth=4)
    user.click("Apply")
    assert roll(user.session.scene(""), "shot", "5", **shot).word == "mortal"
    assert odds(user.session.scene(""), "shot", **shot).outcomes["mortal"] > before + 0.049


@pytest.mark.sample("nwod-1875")
def test_changes_not_yet_applied_are_saved_undone_and_kept_out_of_files(user):
    new_rule(user, "Merit")
    user.fill("Name", "Half an idea")
    user.restart()
    assert "waiting to be applied" in user.window.status.state.text()
    assert "Half an idea" in user.text(user.page)
    assert b"Half an idea" not in (user.menu("File", "Export") or user.save("rules.json"))
    user.click("Discard")
    user.press("Ctrl+Z")
    assert user.session.campaign.draft
    assert not user.session.campaign.amendments.entries
