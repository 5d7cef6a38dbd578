"""What a Marshal adds or edits works as what is shipped does."""

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core import derived
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Bonus, Entry
from frontier_desk.tabletop.validation import entry_faults, table_faults
from tests.games.deadlands.helpers import hero
from tests.playing import after, buttons, chores, faces, given, roll, told, with_row


def with_own(sheet, entry):
    return given(sheet.but(rules=sheet.rules.with_entry(entry)), entry.id)


def test_a_copy_of_an_arcane_background_brings_its_rules():
    sheet = hero(mode="create")
    sheet = with_own(sheet, sheet.rules.entries["huckster"].but(id="own", name="Conjurer"))
    assert "Conjurer calls for Academia: occult 3." in chores(sheet)
    assert any(english(each.text).startswith("Research a hex") for each in buttons(sheet))


def test_a_home_made_edge_makes_a_hero_harrowed():
    revenant = Entry("own", "edge", "Revenant", "yours", fields={"gift": "harrowed"})
    assert derived.bleeding(with_own(hero(), revenant).changed(wounds={"guts": 4})) == 0


@pytest.mark.parametrize(
    ("target", "procedure", "dice"),
    [
        ("miracles", "miracle", faces(faith=4)),
        ("roll", "sin", faces(spirit=[4, 2])),
        ("quick-draw", "quick-draw", faces(quick_draw=4)),
    ],
)
def test_a_bonus_for_a_circumstance_is_offered_in_any_roll(target, procedure, dice):
    bonus = Bonus(target, 2, when="at dawn")
    sheet = given(given(given(hero(), "faith"), "smite"), "quick-draw")
    sheet = with_own(sheet, Entry("own", "edge", "Early Riser", "yours", bonuses=(bonus,)))
    assert roll(sheet, procedure, dice).word == "failure"
    assert roll(sheet, procedure, dice, own_atdawn=True).word == "success"


def test_a_weapons_bonus_helps_only_that_weapon():
    sheet = given(given(hero(), "shootin", 1, "pistol"), "colt-army")
    fine = sheet.rules.entries["colt-army"].but(id="own", bonuses=(Bonus("attack", 1),))
    sheet = with_own(sheet, fine)
    results = [
        roll(sheet, "attack", faces(to_hit=3), weapon=id).values["result"]
        for id in ("own", "colt-army")
    ]
    assert results == [4, 3]


def test_edited_backlash_rows_use_the_dice_and_the_tn_that_the_editor_shows():
    sheet = given(given(hero(spirit="1d12"), "mirage"), "guts")
    hurting = with_row(sheet, "backlash", "bodily-damage", dice="1d8+2")
    assert after(
        hurting, "hex", faces(hex=1, backlash=10, damage=[8, 3], wind=[1, 1], stun=[5, 5])
    )[1].character.wounds == {"guts": 2}
    frightening = with_row(sheet, "backlash", "corruption", effect="fear")
    assert "8 against 7" in told(roll(frightening, "hex", faces(hex=1, backlash=18, guts=8)))


def test_the_scart_table_is_rolled_with_its_own_die():
    sheet = given(hero(), "guts")
    sheet = sheet.but(rules=sheet.rules.with_table(sheet.rules.tables["scart"].but(dice="3d20")))
    assert "Minor Phobia" in told(roll(sheet, "guts", faces(guts=2, scart=20, wind=1), terror=3))


def test_a_called_shot_finds_its_location_by_name():
    sheet = given(given(hero(deftness="1d12"), "shootin", 1, "pistol"), "colt-army")
    sheet = with_row(sheet, "called-shots", "guts", location="Lower Guts")
    assert "Lower guts" in told(
        roll(sheet, "attack", faces(to_hit=7, damage=[1, 1, 1], wind=1), called_shots="guts")
    )


def test_the_shipped_rules_are_sound():
    rules = hero().rules
    found = [
        fault for entry in rules.entries.values() for fault in entry_faults(GAME, rules, entry)
    ]
    found += [fault for table in rules.tables.values() for fault in table_faults(table)]
    assert list(map(english, found)) == []
