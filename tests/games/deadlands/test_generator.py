from random import Random

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core.traits import aptitude_level
from frontier_desk.games.deadlands.rules.weapons import all_weapons
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from frontier_desk.tabletop.character.listings import listed_picks
from tests.games.deadlands.helpers import hero, read, written
from tests.playing import chores, faults


@pytest.mark.parametrize("edition", ["original", "revised"])
def test_generated_npcs_are_legal_armed_varied_and_read_back(edition):
    blank, random, seen = hero(edition=edition, mode="free", role="npc"), Random(1), []
    for archetype in blank.rules.offered("archetype"):
        if is_creature_archetype(archetype):
            continue
        for competence in range(3):
            sheet = GAME.generate(blank, archetype.values, competence, random)
            assert faults(sheet) == chores(sheet) == [] and sheet.held("weapon")
            assert written(read(blank, written(sheet))) == written(sheet) not in seen
            for weapon in all_weapons(sheet)[:-1]:
                assert aptitude_level(sheet, weapon.aptitude, weapon.specialty)
            seen.append(written(sheet))


def test_archetypes_name_only_what_the_rules_have():
    rules = hero().rules
    for archetype in rules.offered("archetype"):
        for field in ("aptitudes", "edges", "hindrances", "powers", "equipment", "abilities"):
            items = archetype.values.text(field)
            picks = list(listed_picks(rules, list(rules.kinds), items))
            assert len(picks) == len(listings.items(items))
