"""Creatures, riders and NPCs without numbers go wherever any other character goes."""

from dataclasses import replace
from random import Random

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import cast, fights, npcs, trash
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.spreadsheet_columns import columns_of, row_of
from frontier_desk.tabletop import names
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import OwnField
from frontier_desk.tabletop.character.creatures import (
    CREATURE,
    is_creature_archetype,
    mount_archetypes,
)
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from tests.exchanging import update_from
from tests.keeping import change, export, import_file, stored
from tests.paper import page_texts, text_of
from tests.playing import sheet_values

with_creatures = pytest.mark.parametrize(
    "game", [GAMES[id] for id in GAMES if read_game_info(id).creatures], ids=lambda game: game.id
)
PRIVATE = ("the deed", "Black Meg", "Price", "$40")


def person(game, **choices):
    blank = game.blank_scene()
    draft = npcs.draft(npcs.archetypes(blank.rules), 1, Names(()), Random(2))
    return npcs.build(blank, replace(draft, name="Ada Pike", **choices))


def storied(game):
    return person(game, story_only=True, look="Tall.", voice="Hoarse.", want="the deed").changed(
        age="41", aliases=("Black Meg",), own_fields=(OwnField("Price", "$40; more at night"),)
    )


def rider(game):
    scene = person(game).changed(members=()).but(members={})
    horse = game.new_creature(scene.rules, mount_archetypes(scene.rules)[0])
    return mounts.add(scene, horse.but(name="Biscuit"))


def only_scene(desk):
    (campaign,) = desk.campaigns()
    (summary,) = desk.roster.find(campaign.id)
    return desk.scene(summary.id)


def cells(scene):
    return row_of(scene, columns_of(scene))


@pytest.mark.parametrize("suffix", [".json", ".pdf", ".csv", ".xlsx"])
def test_an_npc_without_numbers_survives_every_file(game, open_desk, tmp_path, suffix):
    desk = open_desk()
    there = open_desk("there")
    scene = storied(game)
    path = export(desk, stored(desk, [scene]), tmp_path / f"out{suffix}", with_secrets=True)
    import_file(there, path)
    arrived = only_scene(there)
    assert arrived.character.story_only
    assert cells(arrived) == cells(scene)
    assert not any(cells(arrived)[column.header] for column in game.columns(scene.rules))


def test_the_story_is_printed_searched_and_kept_from_files_without_secrets(game, desk, tmp_path):
    scene = storied(game)
    request = stored(desk, [scene])
    number = english(game.key_numbers(game.blank_scene())[-1][0])
    for layout in ("sheet", "cards"):
        path = export(desk, request, tmp_path / "out.pdf", layout=layout, with_secrets=True)
        text = text_of(path.read_bytes())
        assert all(word in text for word in PRIVATE)
        assert number not in text.split()
    for suffix in (".json", ".csv", ".md"):
        text = export(desk, request, tmp_path / f"out{suffix}").read_text("utf-8")
        assert [word for word in PRIVATE if word in text] == []
        assert "Hoarse." in text
    for word in PRIVATE:
        assert [each.numbers for each in desk.roster.find(request.campaign, word)] == [()]


def test_numbers_are_gained_in_one_step_and_the_story_stays(game, desk):
    scene = storied(game)
    id = scene.character.id
    fight = fights.create(desk, stored(desk, [scene]).campaign)
    with pytest.raises(Refusal, match="no numbers"):
        fights.add_from_cast(desk, fight, [id])
    npcs.give_numbers(desk, {id: npcs.likeliest_archetype(scene)})
    armed = desk.scene(id)
    assert cells(armed)["Weapons"]
    assert not all_problems(armed)
    for header in ("Name", "Concept", "Look", "Want", "Aliases", "Own fields", "Secrets", "Age"):
        assert cells(armed)[header] == cells(scene)[header]
    fights.add_from_cast(desk, fight, [id])
    assert id in desk.fight_scene(fight).fight.ids


def test_update_brings_numbers_and_leaves_the_private_story_alone(game, open_desk, tmp_path):
    here = open_desk()
    there = open_desk("there")
    scene = storied(game)
    id = scene.character.id
    request = stored(here, [scene])
    import_file(there, export(here, request, tmp_path / "first.json"))
    npcs.give_numbers(there, {id: npcs.likeliest_archetype(scene)})
    back = export(there, replace(request, campaign=there.home_of(id)), tmp_path / "back.json")
    assert update_from(here, back) == []
    assert sheet_values(here.scene(id)) == sheet_values(there.scene(id))
    assert not here.character(id).story_only
    for name in ("look", "want", "aliases", "own_fields"):
        assert getattr(here.character(id), name) == getattr(scene.character, name)


def test_a_file_for_players_has_no_story_and_its_update_erases_none(game, desk, tmp_path):
    scene = person(game, look="Tall.", want="the deed").changed(role="pc")
    path = export(desk, stored(desk, [scene]), tmp_path / "out.json", for_players=True)
    assert "Tall." not in path.read_text("utf-8")
    assert update_from(desk, path) == []
    hero = desk.character(scene.character.id)
    assert (hero.look, hero.want) == ("Tall.", "the deed")


def test_player_and_age_are_printed(game, desk, tmp_path):
    request = stored(desk, [person(game).changed(role="pc", player="Robin", age="34")])
    text, _ = page_texts(export(desk, request, tmp_path / "out.pdf").read_bytes())
    assert "Age 34 · Played by Robin" in text


def test_a_gang_repeats_no_first_name():
    archetypes = npcs.archetypes(GAMES["twtw"].blank_scene().rules)
    for seed in range(10):
        gang = npcs.drafts(archetypes, None, Names(()), Random(seed), count=npcs.LARGEST_GANG)
        assert len({names.first_name(each.name) for each in gang}) == len(gang)


@with_creatures
def test_every_creature_is_legal_prints_on_a_page_and_survives_a_spreadsheet(
    game, open_desk, tmp_path
):
    desk = open_desk()
    there = open_desk("there")
    blank = game.blank_scene(form=CREATURE)
    scenes = [blank.changed(name="Something")]
    for archetype in filter(is_creature_archetype, npcs.archetypes(blank.rules)):
        scenes.append(blank.with_character(game.new_creature(blank.rules, archetype)))
    request = stored(desk, scenes)
    assert len(page_texts(export(desk, request, tmp_path / "out.pdf").read_bytes())) == len(scenes)
    import_file(there, export(desk, request, tmp_path / "out.csv", with_secrets=True))
    (campaign,) = there.campaigns()
    arrived = {each.name: there.scene(each.id) for each in there.roster.find(campaign.id)}
    for scene in scenes:
        assert game.screen(scene)
        assert not all_problems(scene)
        assert not game.keeps_ledger(scene.character)
        assert cells(arrived[scene.character.name]) == cells(scene)
        assert sheet_values(arrived[scene.character.name]) == sheet_values(scene)


@with_creatures
@pytest.mark.parametrize("suffix", [".json", ".pdf", ".csv"])
def test_a_mount_travels_in_its_riders_file(game, open_desk, tmp_path, suffix):
    desk = open_desk()
    there = open_desk("there")
    scene = rider(game)
    path = export(desk, stored(desk, [scene]), tmp_path / f"out{suffix}")
    import_file(there, path)
    import_file(there, path, update=True)
    (mount,) = mounts.mounts_of(only_scene(there))
    assert cells(mount) == cells(mounts.usual_mount(scene))
    assert len(there.roster.of(there.campaigns()[0].id)) == 2


@with_creatures
def test_a_mount_is_duplicated_trashed_and_restored_with_its_rider(game, desk):
    request = stored(desk, [rider(game)])
    (id,) = request.characters
    (copy,) = finish(cast.copying_to(desk, [id], desk.campaign(request.campaign)))
    (own,) = desk.character(id).mounts
    (other,) = desk.character(copy).mounts
    assert (other != own, desk.character(other).name) == (True, "Biscuit")
    trash.throw_away(desk, "characters", [id])
    assert set(desk.roster.of(request.campaign)) == {copy, other}
    finish(
        trash.restoring(desk, [each for each in finish(trash.listing(desk)) if each.row.id == id])
    )
    assert mounts.usual_mount(desk.scene(id)).character.id == own


@with_creatures
def test_an_archetype_of_a_rider_makes_riders(game, desk):
    request = stored(desk, [rider(game)])
    npcs.save_as_archetype(desk, request.characters[0], "Outrider")
    blank = desk.blank_scene(desk.campaign(request.campaign))
    archetype = npcs.archetype_named(blank.rules, "Outrider")
    gang = npcs.drafts([archetype], 0, Names(()), Random(1), count=2)
    first, second = (mounts.usual_mount(npcs.build(blank, each)) for each in gang)
    assert first.character.id != second.character.id
    assert sheet_values(first) == sheet_values(mounts.usual_mount(rider(game)))


@with_creatures
def test_update_brings_a_mounts_changes_and_its_loss(game, open_desk, tmp_path):
    here = open_desk()
    there = open_desk("there")
    request = stored(here, [rider(game)])
    (id,) = request.characters
    (horse,) = here.character(id).mounts
    import_file(there, export(here, request, tmp_path / "first.json"))
    change(here, horse, name="Thunder")
    assert update_from(there, export(here, request, tmp_path / "second.json")) == []
    assert mounts.usual_mount(there.scene(id)).character.name == "Thunder"
    here.edit(id, "Part", lambda scene: mounts.discard(scene, horse))
    assert update_from(there, export(here, request, tmp_path / "third.json")) == []
    assert list(there.roster.of(there.home_of(id))) == [id]
