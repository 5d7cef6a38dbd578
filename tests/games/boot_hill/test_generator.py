import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.tabletop.character.creatures import is_creature_archetype
from tests.games.boot_hill.helpers import generated
from tests.playing import faults

ARCHETYPES = GAME.blank_scene().rules.offered("archetype")
PEOPLE = [each for each in ARCHETYPES if not is_creature_archetype(each)]


@pytest.mark.parametrize("archetype", PEOPLE, ids=lambda a: a.id)
def test_an_instant_npc_has_all_that_its_archetype_lists(archetype):
    sheet = generated(archetype, 1, 0)
    assert len(sheet.character.picks) == archetype.values.text("equipment").count(";") + 2
    assert all(
        sheet.rules.named("weapon", name) for name in archetype.values.text("sidearms").split(";")
    )
    assert faults(sheet.changed(mode="create")) == []
    best = archetype.values.text("abilities").split(";")[0].lower()
    assert sheet.rating(best) == max(sheet.character.ratings.values())


def test_competence_raises_the_scores(sheet):
    sheriff = sheet.rules.entries["sheriff"]
    totals = [
        sum(
            sum(generated(sheriff, competence, seed).character.ratings.values())
            for seed in range(20)
        )
        for competence in range(3)
    ]
    assert totals[0] < totals[1] < totals[2]
