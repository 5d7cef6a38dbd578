"""The rules work the same in every language, and after a change of language."""

import gettext
from contextlib import contextmanager
from random import Random

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core.checks import aptitude_check
from frontier_desk.games.deadlands.core.traits import aptitude_level, aptitude_title, trait_dice
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import render, speak
from tests.games.deadlands.helpers import hero
from tests.playing import after, buttons, faces, given, parts_of, press, sheet_values

WORDS = {
    "Shootin’": "Disparar",
    "pistol": "pistola",
    "shotgun": "escopeta",
    "occult": "ocultismo",
    "theology": "teología",
    "English": "inglés",
    "home": "tierra natal",
    "Buffalo": "Búfalo",
    "Deftness": "Destreza",
    "Smarts": "Astucia",
    "a day": "un día",
    "Soul Blast": "Rayo del alma",
    "and {name}": "y {name}",
}


class Catalogue(gettext.NullTranslations):
    def gettext(self, message):
        return WORDS.get(message, message)


@contextmanager
def spanish():
    speak(Catalogue())
    try:
        yield
    finally:
        speak(gettext.NullTranslations())


def picks(sheet):
    return [(pick.entry.id, pick.detail, pick.level) for pick in sheet.character.picks]


def names(sheet):
    return {render(part.text) for part in parts_of(GAME.screen(sheet)) if isinstance(part, Name)}


def importing(sheet, item):
    column = next(each for each in GAME.columns(sheet.rules) if each.header == "Aptitudes")
    return column.read(sheet, item)


def test_free_aptitudes_are_stored_in_english_and_shown_translated():
    with spanish():
        sheet = hero()
        assert {"Language: inglés", "Area knowledge: tierra natal"} <= names(sheet)
    assert picks(sheet) == picks(hero())


@pytest.mark.parametrize("archetype", hero().rules.offered("archetype"), ids=lambda each: each.id)
def test_a_generated_npc_does_not_depend_on_the_language(archetype):
    def generated():
        sheet = hero(edition="revised", mode="free", role="npc")
        return GAME.generate(sheet, archetype.values, 1, Random(7))

    with spanish():
        translated = generated()
    assert picks(translated) == picks(generated())
    assert translated.character.ratings == generated().character.ratings


def test_a_further_concentration_typed_in_spanish_still_counts_in_english():
    with spanish():
        sheet = given(hero(mode="free"), "shootin", 3, "pistol")
        _, sheet = press(
            sheet, buttons(sheet), "Add a concentration", aptitude="shootin", name="Escopeta"
        )
        assert {"Disparar: pistola", "y escopeta"} <= names(sheet)
    assert aptitude_level(sheet, "shootin", "shotgun") == 3
    assert "and shotgun" in names(sheet)


def test_a_spanish_spreadsheet_names_the_same_concentrations():
    with spanish():
        sheet = importing(hero(), "Disparar: pistola, escopeta 2")
        sheet = importing(sheet, "Shootin’: shotgun, pistol 4")
    assert [each for each in picks(sheet) if each[0] == "shootin"] == [
        ("shootin", "pistol, shotgun", 4)
    ]


def test_rolls_translate_suggested_concentrations_and_leave_the_players_own_words():
    sheet = given(hero(), "shootin", 3, "pistol, home")
    with spanish():
        assert render(aptitude_title(sheet, sheet.taken("shootin"))) == "Disparar: pistola, home"
        assert render(aptitude_check(sheet, "shootin", "pistol").name) == "Disparar: pistola"


@pytest.mark.parametrize("held", ["pistol", "Pistola"])
@pytest.mark.parametrize("wanted", ["pistol", "pistola"])
def test_a_concentration_matches_in_either_language(held, wanted):
    with spanish():
        sheet = given(hero(), "shootin", 3, held)
        assert aptitude_level(sheet, "shootin", wanted) == 3
        assert aptitude_level(sheet, "shootin", "escopeta") == 0


@pytest.mark.parametrize(("spirit", "points"), [("Buffalo", 2), ("búfalo", 2), ("Wolf", 1)])
def test_a_guardian_spirit_costs_the_same_in_either_language(spirit, points):
    with spanish():
        sheet = given(hero(), "guardian-spirit", 1, spirit)
        assert budgets.points_a_level(sheet.taken("guardian-spirit")) == points


def test_a_trait_drained_in_spanish_stays_drained_in_english():
    with spanish():
        _, sheet = after(
            hero(smarts="3d8"), "backlash", faces(hours=4), harm="drain", trait="smarts"
        )
        assert trait_dice(sheet, "smarts").code == "2d8"
    assert trait_dice(sheet, "smarts").code == "2d8"


def test_how_long_a_sinner_is_forsaken_is_stored_in_english():
    with spanish():
        _, sheet = after(hero(), "sin", faces(spirit=[5, 4]), sin="major")
        assert "un día" in render(sheet.taken("forsaken").title)
    assert sheet.taken("forsaken").pick.detail == "a day"


def test_a_costly_hex_is_stored_in_english():
    with spanish():
        _, sheet = after(given(hero(), "soul-blast"), "hex", faces(hex=1, backlash=2))
        _, sheet = press(sheet, buttons(sheet), "Twice the Wind")
        assert "Rayo del alma" in render(sheet.taken("costly-hex").title)
    assert sheet.taken("costly-hex").pick.detail == "Soul Blast"


def test_hints_for_translators_stay_out_of_spreadsheets():
    sheet = given(hero(), "ghost", 2).changed(wounds={"guts": 1})
    cells = [cell for column in GAME.columns(sheet.rules) for cell in column.write(sheet)]
    assert {"Search 1", "Ghost 2"} <= set(cells)
    assert sheet_values(sheet)["Guts wounds"] == 1
    assert importing(sheet, "Search 3").level("search") == 3
