"""An archetype saved from a character gives its numbers and gear, and none of its bad luck."""

from random import Random

import msgspec

from frontier_desk.desk.campaign import npcs
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, load
from frontier_desk.tabletop.rules.entries import Entry, Pattern
from tests.keeping import stored

WOUNDS = {
    "nwod-1875": {"wounds": {"lethal": 3}, "willpower_spent": 2},
    "deadlands": {"wounds": {"head": 2}, "wind_lost": 5, "chips": {"red": 1}},
    "lotow": {"wounds_taken": 1, "fame_spent": 1},
    "boot-hill": {"wounds": [{"severity": "serious"}]},
    "twtw": {"down": True},
}


def wounded(scene):
    picks = [pick.but(fields={**pick.fields, "fired": 2}) for pick in scene.character.picks]
    raw = msgspec.to_builtins(scene.character.but(picks=tuple(picks), status="dead"))
    hurt = load(raw | WOUNDS[scene.game.id], scene.game.character_kind, DOCUMENT_VERSION)
    return scene.with_character(hurt)


def made_from(archetype, blank):
    return npcs.build(blank, npcs.draft([archetype], 0, Names(()), Random(1))).character


def but_for_who_it_is(character):
    story = dict.fromkeys(("notes", "secrets", "look", "voice", "want"), "")
    return character.but(id="", name="", concept="", ledger=(), **story)


def test_an_archetype_of_the_wounded_makes_the_unhurt(game, generated, desk):
    for scene in generated(12):
        home = stored(desk, [wounded(scene)]).campaign
        npcs.save_as_archetype(desk, scene.character.id, scene.character.name)
        blank = desk.blank_scene(desk.campaign(home))
        made = made_from(npcs.archetype_named(blank.rules, scene.character.name), blank)
        assert but_for_who_it_is(made) == but_for_who_it_is(scene.character)
        assert made.id != scene.character.id


def test_so_does_one_that_was_stored_with_its_wounds(game, generated):
    (scene,) = generated(1)
    pattern = Pattern(DOCUMENT_VERSION, msgspec.to_builtins(wounded(scene).character))
    archetype = Entry("own", "archetype", "Killer", "yours", pattern=pattern)
    made = made_from(archetype, game.blank_scene())
    assert but_for_who_it_is(made) == but_for_who_it_is(scene.character)
