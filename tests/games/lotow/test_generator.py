from random import Random

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import weapons
from tests.games.lotow.outfits import BLANK
from tests.playing import (
    chores,
    faults,
)

PEOPLE = [each for each in BLANK.rules.offered("archetype") if not each.fields.get("creature")]


def made(archetype, competence, seed):
    npc = BLANK.changed(role="npc", mode="free")
    return GAME.generate(npc, archetype.values, competence, Random(seed))


def test_generated_figures_are_legal_armed_and_better_with_competence():
    for archetype in PEOPLE:
        figures = [made(archetype, level, level) for level in range(3)]
        assert all(len(each.held("weapon")) == 2 for each in figures)
        assert [text for each in figures for text in faults(each) + chores(each)] == []
        assert figures[0].character.advances < figures[2].character.advances


def test_their_skills_suit_their_kit():
    needs = {"rifleman": "rifle", "fast-draw": "pistol", "trigger-happy": "pistol"}
    checked = set()
    for archetype in PEOPLE:
        for seed in range(8):
            sheet = made(archetype, 2, seed)
            for skill in filter(sheet.taken, needs):
                assert needs[skill] in {weapon.family for weapon in weapons.carried(sheet)}
                checked.add(skill)
    assert checked == set(needs)
