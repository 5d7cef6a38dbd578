"""Heroes and fights as version 1 stored them."""

import json

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.fight.state import Stance
from frontier_desk.tabletop.loading import load
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import hero
from tests.playing import buttons, faces, press, told


def hero_waiting_on(text):
    """With one decision, whose options let a roll stand or add a red chip to it."""
    options = [
        {"name": "Let it stand", "procedure": "chip", "inputs": {"lying": text, "use": ""}},
        {"name": "Red", "procedure": "chip", "inputs": {"lying": text, "use": "red"}},
    ]
    raw = {
        "mode": "play",
        "chips": {"red": 1},
        "decisions": [{"name": "Vigor", "courses": options}],
    }
    return hero().with_character(load(raw, GAME.character_kind, 1))


def test_a_roll_that_waited_for_a_chip_goes_on_from_its_dice():
    inputs = {"what": "vigor", "opposed": True, "rival": "2d8", "modifier": 1, "hold": True}
    pending = {"trial": "check", "inputs": inputs, "modifier": 1, "best": 5, "bust": False}
    sheet = hero_waiting_on(json.dumps({**pending, "rival": [7, False]}))
    stood, _ = press(sheet, buttons(sheet), "Let it stand")
    assert told(stood) == "6 against 7: failure"
    raised, sheet = press(sheet, buttons(sheet), "Red", faces(chip=3, marshals_draw=1))
    assert english(raised.headline) == "9 against 7: success"
    assert (sheet.character.decisions, sheet.character.chips) == ((), {})


def test_a_waiting_roll_that_cannot_be_read_does_not_lose_its_hero():
    sheet = hero_waiting_on("{")
    with pytest.raises(Refusal, match="no roll"):
        press(sheet, buttons(sheet), "Let it stand")


def test_what_a_fight_kept_about_its_fighters_becomes_their_stances():
    raw = {
        "attacks": {"Jo": {"weapon": "colt", "target": "Hale", "yards": 12}},
        "swapped": ["Jo", "Hale"],
        "latecomers": ["Kid"],
        "fighters": [{"id": "Jo"}],
    }
    fight = load(raw, GAME.fight_kind, 1)
    assert (fight.fighter("Jo").target, fight.fighter("Jo").distance) == ("Hale", 12)
    assert fight.stances == {
        "Jo": Stance("colt", swapped=True),
        "Hale": Stance(swapped=True),
        "Kid": Stance(late=True),
    }
