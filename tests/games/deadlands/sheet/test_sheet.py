from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.character import Hero, TraitDraw
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.layout.blocks import Name, Section
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rules.entries import Entry
from tests.games.deadlands.helpers import hero
from tests.keeping import export, stored
from tests.paper import text_of
from tests.playing import (
    any_click,
    faces,
    given,
    parts_of,
    perform,
    roll,
    sheet_values,
    told,
    with_option,
)


def test_only_the_arcane_sections_that_apply_are_shown():
    def sections(sheet):
        return {
            english(part.title)
            for part in parts_of(GAME.screen(sheet))
            if isinstance(part, Section)
        }

    assert sections(given(hero(), "shaman")) - sections(hero()) == {"Rituals", "Favors"}
    assert sections(given(given(hero(), "huckster"), "harrowed")) - sections(hero()) == {
        "Hexes",
        "Harrowed powers",
    }


def test_a_hero_keeps_both_editions_ratings():
    sheet = given(
        given(given(given(hero(), "huckster"), "mirage", 4), "hexslingin", 2), "fannin", 3
    )
    revised = with_option(sheet, "edition", "revised")
    assert sheet_values(sheet).keys() - sheet_values(revised).keys() == {"Mirage", "Fannin’"}
    assert sheet_values(revised)["Hexslingin’"] == 2
    assert GAME.screen(with_option(revised, "edition", "original")) == GAME.screen(sheet)


@pytest.mark.parametrize("seed", range(4))
def test_any_clicks_leave_a_sheet_that_saves_and_prints(seed):
    random = Random(seed)
    sheet = hero(edition=["original", "revised"][seed % 2], mode="free")
    sheet = with_option(sheet, "unknown-miracles", True)
    for archetype in (
        "wandering-huckster",
        "inventor",
        "preacher",
        "medicine-keeper",
        "harrowed-drifter",
    ):
        sheet = GAME.generate(sheet, sheet.rules.entries[archetype].values, 0, random)
    sheet = sheet.changed(
        mode=["create", "play"][seed // 2], chips={"white": 4, "red": 3, "blue": 3}
    )
    for _ in range(80):
        with suppress(Refusal):
            sheet = perform(sheet, any_click(GAME.screen(sheet), random), random)
        assert (
            msgspec.json.decode(msgspec.json.encode(sheet.character), type=Hero) == sheet.character
        )
    assert GAME.paper(sheet.but(medium="paper")).blocks and GAME.printouts(sheet)


def test_a_hex_that_the_rules_have_lost_is_still_cast_and_printed_with_its_effects():
    fields = {"trait": "spirit", "hand": "pair", "range": "50 yards", "effect-jacks": "A big bang."}
    entry = Entry("homebrew", "hex", "Thunderclap", "yours", fields=fields)
    sheet = given(hero(), "huckster").with_pick(Pick(entry))
    outcome = roll(sheet, "hex", faces(hex=5), "9C 9D 9H 2S KC")
    assert "A big bang. Range 50 yards" in told(outcome)
    page = GAME.printouts(sheet)["powers"].pages[0]
    printed = [english(part.text) for part in parts_of(page) if isinstance(part, Name)]
    assert printed == ["Thunderclap", "Range 50 yards", "Jacks: A big bang."]


def test_the_sheet_opens_on_present_wind_wounds_and_chips():
    sheet = hero().changed(wind_lost=13, wounds={"guts": 2}, chips={"white": 2, "red": 1})
    top = [(english(box.name), english(box.value)) for box in GAME.screen(sheet)[0].boxes]
    assert top == [("Winded", "−1 of 12"), ("Wounds", "Heavy −2"), ("White 2, Red 1", "3 chips")]


def test_the_truth_of_a_mysterious_past_is_a_secret(desk, tmp_path):
    sheet = hero().changed(deal=(TraitDraw("RJ", "2C"),), past="Heir to a cursed mine")
    order = stored(desk, [sheet])
    for with_secrets in (False, True):
        path = export(desk, order, tmp_path / f"{with_secrets}.json", with_secrets=with_secrets)
        assert ("cursed mine" in path.read_text("utf-8")) == with_secrets
    page = text_of(export(desk, order, tmp_path / "sheet.pdf").read_bytes())
    assert "Mysterious Past" in page and "cursed mine" not in page
