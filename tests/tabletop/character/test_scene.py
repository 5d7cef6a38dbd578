"""Copies of a scene, and the results that it remembers."""

import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.memory import lasting, remembered
from frontier_desk.tabletop.character.weapons import fire
from frontier_desk.tabletop.fight.state import Condition, Fight
from tests.playing import fight_between


@remembered
def derived(scene):
    """A new object each time that it is really worked out."""
    return object()


@pytest.fixture
def sheet():
    return GAME.blank_scene()


@pytest.fixture
def fight(sheet):
    return fight_between([sheet.changed(id="mack")], [sheet.changed(id="gus")])


def hurt(sheet):
    return sheet.changed(notes="Winged in the arm")


def test_a_misspelt_field_in_a_copy_raises_at_once(sheet):
    with pytest.raises(TypeError, match="tody"):
        sheet.but(tody="1875-06-14")
    with pytest.raises(TypeError, match="ntes"):
        sheet.character.but(ntes="")
    with pytest.raises(TypeError, match="ntes"):
        sheet.changed(ntes="")


def test_a_misspelt_field_of_a_stance_raises_at_once():
    class Brawl(Fight[Condition], frozen=True):
        blank_stance = Condition("Ready")

    assert Brawl().with_stance("mack", last_round=2).stance("mack").last_round == 2
    with pytest.raises(TypeError, match="last_rund"):
        Brawl().with_stance("mack", last_rund=2)


def test_a_result_survives_an_edit_to_another_fighter(fight):
    before = derived(fight.member("mack"))
    after = fight.on_member("gus", hurt)
    assert after.members["gus"].notes
    assert derived(after.member("mack")) is before


def test_a_result_is_worked_out_again_after_an_edit_to_the_fighter(fight):
    before = derived(fight.member("mack"))
    after = fight.on_member("mack", hurt)
    assert derived(after.member("mack")) is not before


def test_a_result_is_worked_out_again_after_an_edit_to_the_rules(fight):
    before = derived(fight.member("mack"))
    entry = fight.rules.offered("merit")[0]
    after = fight.but(rules=fight.rules.with_entry(entry.but(banned=True)))
    assert derived(after.member("mack")) is not before


@lasting
def seen_by_a_lasting_rule(scene):
    """A new list each time that it is really worked out."""
    return [scene.character]


@pytest.fixture
def armed(sheet):
    gun = next(each for each in sheet.rules.offered("weapon") if each.fields.get("capacity", 0) > 1)
    return sheet.with_pick(Pick(gun, id="gun"))


def test_a_lasting_result_knows_nothing_of_wounds_or_shots_and_outlives_them(armed):
    worn = fire(armed.changed(wounds=Wounds(lethal=2)), "gun")
    first = seen_by_a_lasting_rule(worn)
    assert worn.character != armed.character
    assert first == [armed.character]
    assert seen_by_a_lasting_rule(fire(worn, "gun").changed(willpower_spent=1)) is first


def test_a_lasting_result_is_worked_out_again_after_any_other_edit(armed):
    seen_by_a_lasting_rule(armed)
    renamed = armed.changed(name="Mack", wounds=Wounds(lethal=2))
    assert seen_by_a_lasting_rule(renamed) == [armed.character.but(name="Mack")]
    (seen,) = seen_by_a_lasting_rule(armed.with_fields("gun", {"damage": 9}))
    assert seen.picks[-1].fields == {"damage": 9}
