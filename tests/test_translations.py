"""The catalogues, and what must and must not change with the language."""

import json
import re

import pytest

from frontier_desk.__main__ import GAMES, main
from frontier_desk.desk.campaign import samples
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.languages import LANGUAGES, choose_language
from frontier_desk.tabletop.messages import english, render, say
from frontier_desk.tabletop.rules.rulebook import Rules
from tests.keeping import export
from tests.paper import text_of
from tools import translations


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{\w+\}", " ".join(forms(text))))


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_a_catalogue_is_complete_and_compiled(language):
    catalogue = translations.read_catalogue(language)
    known = {message.id: message.string for message in catalogue if message.id}
    marked = {message.id for message in translations.marked_text() if message.id}
    assert known.keys() ^ marked == set(), "Run tools/translations.py."
    assert [id for id, text in known.items() if not all(forms(text))] == []
    assert [id for id, text in known.items() if placeholders(id) != placeholders(text)] == []
    compiled = translations.catalogue_path(language).with_suffix(".mo")
    assert compiled.read_bytes() == translations.compiled(catalogue)


def test_a_hint_tells_two_meanings_apart_and_is_never_shown():
    choose_language(["es"])
    theme, wound = say("Light ‹theme›"), say("Light")
    assert [english(theme), render(theme), render(wound)] == ["Light", "Claro", "Leve"]


def test_yes_may_be_typed_in_either_language():
    choose_language(["es"])
    assert [flag("", "").read(typed) for typed in ("Sí", "yes", "no")] == [True, True, False]


def test_names_listed_in_spanish_are_kept_in_english():
    choose_language(["es"])
    rules = Rules(GAMES["lotow"].rulebook)
    field = next(field for field in rules.kinds["archetype"].fields if field.id == "weapons")
    assert (
        listings.stored_listing(rules, field, "escopeta; Sixgun; ni idea")
        == "Shotgun; Sixgun; ni idea"
    )


def test_a_sheet_prints_in_spanish_with_the_users_words_untouched(desk, tmp_path):
    (campaign,) = samples.add_samples(desk, ["nwod-1875"])
    (mack,) = desk.roster.find(campaign.id, "calloway bounty")
    choose_language(["es"])
    text = text_of(
        export(desk, ExportRequest(campaign.id, [mack.id]), tmp_path / "hoja.pdf").read_bytes()
    )
    assert all(word in text for word in ("Destreza", "Pistolero", "HABILIDADES", "Bounty hunter"))
    assert "Dexterity" not in text


@pytest.mark.parametrize("game_id", list(GAMES))
def test_json_is_the_same_in_every_language(desk, game_id, monkeypatch, capsys):
    (campaign,) = samples.add_samples(desk, [game_id])
    commands = [["show", each.name] for each in desk.roster.find(campaign.id)]
    commands += [["list"], ["roll", "4d6kh3", "--seed", "1"]]
    commands += [
        ["roll", game_id, procedure.id, "--seed", "1"]
        for procedure in GAMES[game_id].procedures
        if not procedure.needs_character
    ]

    def said_in(language):
        monkeypatch.setenv("LANGUAGE", language)
        for command in commands:
            main(["--library", str(desk.path), *command, "--json"])
            yield json.loads(capsys.readouterr().out or "null")

    in_english = list(said_in("en"))
    assert list(said_in("es")) == in_english
    assert sum(answer is None for answer in in_english) <= 2
