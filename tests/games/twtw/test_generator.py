from random import Random

import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.rules import weapons
from tests.games.twtw.helpers import BLANK
from tests.playing import faults, sheet_values


def generated(archetype, competence, seed):
    sheet = BLANK.changed(role="npc", mode="free")
    return GAME.generate(sheet, archetype.values, competence, Random(seed))


@pytest.mark.parametrize("archetype", BLANK.rules.offered("archetype"), ids=lambda each: each.id)
def test_an_instant_npc_is_trained_with_its_weapons(archetype):
    for competence in range(3):
        sheet = generated(archetype, competence, competence)
        assert faults(sheet) == []
        assert (
            len(sheet.held("weapon", "gear", "ability"))
            == archetype.values.text("equipment").count(";") + 1
        )
        assert all(skill.entry.id in sheet.rules.entries for skill in sheet.held("skill"))
        assert all(weapon.skill in sheet_values(sheet) for weapon in weapons.carried(sheet))


def test_competence_raises_the_dice():
    scout = BLANK.rules.entries["scout"]
    dice = [generated(scout, competence, 1).rating("acuity-die") for competence in range(3)]
    assert dice == [8, 10, 12]
