"""What is known of a game before it is loaded."""

import json
from collections.abc import Mapping
from functools import cache

from frontier_desk.paths import RULES
from frontier_desk.tabletop.messages import Message, say
from frontier_desk.tabletop.stored import Stored


class GameInfo(Stored, frozen=True):
    name: Message
    summary: Message
    accent: str
    """On paper colour, and under white text."""
    dark_accent: str
    """On the dark theme's paper."""
    year: int
    forms: Mapping[str, Message]
    """The kinds of sheet that can be started, for `Game.blank`."""


@cache
def read_game_info(game_id: str) -> GameInfo:
    cover = json.loads((RULES / game_id / "info.json").read_text("utf-8"))
    named = {key: Message(cover[key]) for key in ("name", "summary")}
    forms = {form["id"]: Message(form["name"]) for form in cover.pop("forms", ())}
    return GameInfo(**cover | named, forms=forms or {"": say("New character")})
