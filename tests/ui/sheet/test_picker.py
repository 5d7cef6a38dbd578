import pytest
from PySide6.QtWidgets import QSlider

from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Entry, LevelSummary

KNACK = Entry(
    "knack",
    "merit",
    "Knack",
    "yours",
    levels=(2, 4),
    level_summaries=(LevelSummary(2, "Whittles."), LevelSummary(4, "Carves.")),
)


@pytest.fixture
def picking(user):
    user.begin("nwod-1875")
    user.desk.edit(
        user.session.subject, "Rule", lambda scene: scene.but(rules=scene.rules.with_entry(KNACK))
    )
    user.click("Add a merit")
    return user


def merits(user):
    return {english(held.title): held.level for held in user.scene.held("merit")}


def test_marks_add_change_and_remove_in_one_visit(picking):
    user = picking
    rows = [offer.name for offer in user.dialog.model.items]
    user.take("Resources", 3)
    user.take("Danger Sense")
    user.take("Knack", 4)
    user.take("Resources", 2)
    user.take("Danger Sense")
    assert merits(user) == {"Resources": 2, "Knack": 4}
    assert "Added: Resources, Knack" in user.text()
    assert [offer.name for offer in user.dialog.model.items] == rows
    user.click("Done")
    assert user.dialog is None


def test_keys_add_several_at_the_levels_typed(picking):
    user = picking
    user.type("resou 3")
    user.press("Shift+Return")
    user.type("knack")
    assert "2: Whittles.\n4: Carves." in user.text()
    user.press("Return")
    assert user.dialog is None
    assert merits(user) == {"Resources": 3, "Knack": 2}


def test_a_detail_is_asked_over_the_picker(picking):
    user = picking
    picker = user.dialog
    user.take("Language", 2)
    user.type("Spanish")
    user.press("Return")
    assert user.dialog is picker
    assert merits(user) == {"Language (Spanish)": 2}


def test_the_price_hint_names_the_level_that_a_skipped_dot_leads_to(picking):
    user = picking
    user.choose("Knack")
    user.desk.edit(user.session.subject, "Play", lambda scene: ledger.begin_play(scene, 50))
    user.settle()
    assert user.point_at(user.find("Knack", QSlider), 3).startswith("To 4: Costs")


def test_enter_after_a_mark_closes_without_adding_a_second_gun(user):
    user.begin("nwod-1875")
    user.click("Add a weapon")
    user.take("Pistol")
    user.press("Return")
    assert user.dialog is None
    assert len(user.scene.held("weapon")) == 1
