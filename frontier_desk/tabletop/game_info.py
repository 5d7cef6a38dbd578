"""What is known of a game before it is loaded."""

import json
from collections.abc import Mapping, Sequence
from functools import cache

from frontier_desk.paths import RULES
from frontier_desk.tabletop.messages import Message, say
from frontier_desk.tabletop.stored import Stored


class GameInfo(Stored, frozen=True):
    """What a game's `info.json` says."""

    name: Message
    summary: Message
    accent: str
    """On paper colour, and under white text."""
    dark_accent: str
    """On the dark theme's paper."""
    emblem: str
    dice: Sequence[Sequence[int]]
    """A throw that is typical of the game. Each die is its sides and its face."""
    year: int
    forms: Mapping[str, Message]
    """The kinds of sheet that can be started, for `Game.blank`."""
    creatures: bool = False
    """Whether the game has a sheet for creatures too."""
    cards: Sequence[str] = ()
    """Playing cards to show beside the dice."""


@cache
def read_game_info(game_id: str) -> GameInfo:
    """Reads the game's `info.json`, without importing the game."""
    data = json.loads((RULES / game_id / "info.json").read_text("utf-8"))
    data["name"] = Message(data["name"])
    data["summary"] = Message(data["summary"])
    forms = {form["id"]: Message(form["name"]) for form in data.get("forms", ())}
    data["forms"] = forms or {"": say("New character")}
    return GameInfo(**data)
