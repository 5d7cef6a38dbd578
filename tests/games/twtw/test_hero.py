from random import Random

import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.rules import attacks, initiative
from frontier_desk.games.twtw.sheet import naming
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.layout.blocks import CutOuts
from frontier_desk.tabletop.messages import Refusal, english
from tests.playing import chores, faults, parts_of, rated, sheet_values, with_option

BLANK = GAME.blank_scene()
COLUMNS = {column.header: column for column in GAME.columns(BLANK.rules)}


def answered(sheet, ask, **answers):
    return ask.then(filled(ask.fields, answers)).change(sheet)


def read(sheet, header, *items):
    for item in items:
        sheet = COLUMNS[header].read(sheet, item)
    return sheet


def generated(archetype, competence, seed):
    sheet = BLANK.changed(role="npc", mode="free")
    return GAME.generate(sheet, archetype.values, competence, Random(seed))


def test_creation_has_chores_but_no_budget():
    assert chores(BLANK) == ["Give each trait a die and a level.", "Name a skill or two."]
    sheet = rated(BLANK, strength=5, strength_die=12)
    sheet = answered(sheet, naming.name_skill(sheet), name="Riveting", trait="strength", level=5)
    assert chores(sheet) == faults(sheet) == []
    assert "Riveting 5d12" in [english(line) for _, line in GAME.stat_block(sheet)]


@pytest.mark.parametrize(("name", "reason"), [(" ", "needs a name"), ("shooting", "already")])
def test_a_skill_needs_a_name_of_its_own(name, reason):
    sheet = read(BLANK, "Skills", "Shooting 2")
    with pytest.raises(Refusal, match=reason):
        answered(sheet, naming.name_skill(sheet), name=name)


def test_a_named_edge_adds_its_bonus():
    ask = naming.name_edge(BLANK)
    sheet = answered(BLANK, ask, name="Hair trigger", target="initiative", amount=2)
    parts = initiative.reflex_check(sheet).modifier.parts
    assert [(part.name, part.amount, part.origin) for part in parts] == [
        ("Hair trigger", 2, "yours")
    ]


def test_a_campaign_that_sets_prices_pays_for_each_step_of_a_die():
    sheet = with_option(BLANK, "die-price", 4).changed(mode="play")
    sheet = ledger.set_rating(sheet, "reflexes-die", 10)
    assert (sheet_values(sheet)["Reflexes"], sheet.character.balance) == ("1d10", -8)
    sheet = ledger.refund(sheet, sheet.character.ledger[-1].id)
    assert (sheet_values(sheet)["Reflexes"], sheet.character.balance) == ("1d8", -4)


def test_a_trait_cell_is_a_level_and_a_die():
    values = sheet_values(read(read(BLANK, "Reflexes", "3D8"), "Acuity", "d12"))
    assert [values[name] for name in ("Reflexes", "Acuity", "Essence")] == ["3d8", "1d12", "1d6"]


@pytest.mark.parametrize(
    ("header", "cell"), [("Reflexes", "6d8"), ("Reflexes", "2d12+2"), ("Skills", "Roping 6")]
)
def test_a_cell_beyond_the_scale_is_refused(header, cell):
    with pytest.raises(Refusal):
        read(BLANK, header, cell)


def test_named_skills_edges_and_gear_are_written_as_they_were_read():
    cells = {
        "Skills": ["Shooting 3", "Roping (Dexterity) 2", "Riding (Reflexes) 1", "Lore (old) 4"],
        "Edges": ["Light sleeper"],
        "Gear": ["Rope", "Map of 1849"],
    }
    for header, items in cells.items():
        assert COLUMNS[header].write(read(BLANK, header, *items)) == items


def test_a_weapon_finds_a_skill_that_the_player_named():
    sheet = read(read(BLANK, "Weapons", "Rifle"), "Skills", "Long guns (Acuity) 4")
    sheet, rifle = read(sheet, "Acuity", "d12"), sheet.held("weapon")[0]
    assert attacks.attack_code(sheet, rifle) == "1d4"
    sheet = sheet.with_fields(rifle.id, {"skill": "long guns"})
    assert attacks.attack_code(sheet, rifle) == "4d12"


@pytest.mark.parametrize("archetype", BLANK.rules.offered("archetype"), ids=lambda each: each.id)
def test_an_instant_npc_is_trained_with_its_first_weapon(archetype):
    for competence in range(3):
        sheet = generated(archetype, competence, competence)
        assert faults(sheet) == []
        assert (
            len(sheet.held("weapon", "gear")) == archetype.values.text("equipment").count(";") + 1
        )
        assert all(skill.entry.id in sheet.rules.entries for skill in sheet.held("skill"))
        assert sheet.held("weapon")[0].text("skill") in sheet_values(sheet)


def test_competence_raises_the_dice():
    scout = BLANK.rules.entries["scout"]
    dice = [generated(scout, competence, 1).rating("acuity-die") for competence in range(3)]
    assert dice == [8, 10, 12]


def test_each_row_of_counters_is_one_players_set():
    pages = GAME.printouts(BLANK)["counters"].pages
    cut = next(part for part in parts_of(pages) if isinstance(part, CutOuts))
    assert [english(card[0].text) for card in cut.cards[: cut.across]] == [
        *("Maneuver", "Attack", "Advance", "Tactical Move", "Freestyle"),
        *("Full", "Partial"),
    ]
