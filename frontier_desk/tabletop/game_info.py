"""What is known of a game before it is loaded, and the shelf that loads it on first use."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from frontier_desk.paths import RULES
from frontier_desk.tabletop.messages import Message, Refusal, english, say, squeezed
from frontier_desk.tabletop.stored import Stored

if TYPE_CHECKING:
    from frontier_desk.tabletop.game import Game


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


class GameRegistry:
    def __init__(self, packages: Mapping[str, str]) -> None:
        self._packages = packages

    def __iter__(self) -> Iterator[str]:
        return iter(self._packages)

    def __getitem__(self, id: str) -> "Game[Any]":
        game: Game[Any] = import_module(self._packages[self.identify(id)]).GAME
        return game

    def identify(self, typed: str) -> str:
        """The id of the game that a person means."""
        if typed in self._packages:
            return typed
        for id in self:
            if squeezed(typed) in (squeezed(id), squeezed(english(read_game_info(id).name))):
                return id
        raise Refusal(
            say("There is no game “{typed}”. Choose from {ids}.", typed=typed[:60], ids=tuple(self))
        )
