"""The games that are installed. Each is loaded on first use."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed

if TYPE_CHECKING:  # Rolling plain dice should not have to load it.
    from frontier_desk.tabletop.game import Game


class GameRegistry:
    def __init__(self, packages: Mapping[str, str]) -> None:
        self._packages = packages

    def __iter__(self) -> Iterator[str]:
        return iter(self._packages)

    def __getitem__(self, id: str) -> "Game[Any]":
        game: Game[Any] = import_module(self.package_of(id)).GAME
        return game

    def loading(self, *ids: str) -> Job[None]:
        """Imports the games and reads their rules, which is too long a wait to join another."""
        for id in ids:
            game = self[id]
            yield None
            game.blank_scene()
            yield None

    def package_of(self, id: str) -> str:
        """The name to import the game by."""
        return self._packages[self.identify(id)]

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
