"""Every game can say how hurt a character is."""

import msgspec

from frontier_desk.tabletop.loading import DOCUMENT_VERSION, load

THREE_WOUNDS = {
    "nwod-1875": {"wounds": {"bashing": 1, "lethal": 1, "aggravated": 1}},
    "deadlands": {"wounds": {"head": 2, "guts": 1}, "wind_lost": 5},
    "lotow": {"wounds_taken": 3},
    "boot-hill": {"wounds": [{"severity": "serious"}] * 3},
    "twtw": {"wounds": [{"penalty": 2}] * 3},
}


def test_marked_wounds_are_counted(game):
    scene = game.blank_scene()
    assert game.wounds_marked(scene) == 0
    raw = msgspec.to_builtins(scene.character) | THREE_WOUNDS[game.id]
    hurt = load(raw, game.character_kind, DOCUMENT_VERSION)
    assert game.wounds_marked(scene.with_character(hurt)) == 3
