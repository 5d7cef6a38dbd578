from random import Random

import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.rules import attacks, weapons
from frontier_desk.games.nwod_1875.rules.merits import specialties_in
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from frontier_desk.tabletop.messages import english
from tests.playing import buttons, chores, faults, given, rated

BLANK = GAME.blank_scene()
PEOPLE = [each for each in BLANK.rules.offered("archetype") if not is_creature_archetype(each)]


@pytest.mark.parametrize("archetype", PEOPLE, ids=lambda entry: entry.id)
def test_npcs_can_use_what_they_carry_and_their_specialties_fit_it(archetype):
    for seed in range(6):
        npc = GAME.generate(BLANK.changed(mode="free"), archetype.values, seed % 3, Random(seed))
        carried = weapons.carried(npc)
        assert faults(npc) == []
        for weapon in carried:
            assert npc.rating("strength") >= weapon.strength
            assert npc.rating(attacks.skills_for(npc, weapon)[0]) >= 1
        for specialty in specialties_in(npc, "firearms", "weaponry"):
            assert any(weapon.fits(specialty.held.pick.detail) for weapon in carried)


def filled_in(sheet):
    """By each archetype's name."""
    return {english(name): edit.change(sheet) for name, edit in buttons(sheet)[0].act.items}


@pytest.mark.parametrize("form", ["", "changeling"])
@pytest.mark.parametrize("id", "abc")
def test_filling_in_the_rest_leaves_nothing_to_do(form, id):
    for name, hero in filled_in(GAME.blank_scene(form=form).changed(id=id)).items():
        assert faults(hero) + chores(hero) == [], name


def test_filling_in_the_rest_keeps_what_was_chosen():
    begun = given(rated(BLANK, intelligence=5, occult=3), "bow").changed(vice="greed")
    hero = filled_in(begun)["Gunfighter"]
    assert faults(hero) + chores(hero) == []
    assert (hero.rating("intelligence"), hero.character.vice) == (5, "greed")
    assert [held.entry.id for held in hero.held("weapon")] == ["bow"]
