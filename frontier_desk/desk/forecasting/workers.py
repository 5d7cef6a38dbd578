"""What runs in a worker process. It is sent stored documents, and never opens the library."""

import os
import signal
from functools import lru_cache
from threading import Thread
from typing import Any, NamedTuple

from msgspec.json import decode, encode

from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.fight.forecast import Ending, ending_of, playing_on
from frontier_desk.tabletop.fight.scene import AnyFightScene, FightScene
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.jobs import no_collection
from frontier_desk.tabletop.messages import Message, Refusal
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules

_POLITENESS = 10


class StoredFight(NamedTuple):
    """All that a fight's scene is made of, but for the game's own code and data."""

    game_id: str
    amendments: bytes
    fight: bytes
    members: tuple[bytes, ...]
    trashed: frozenset[str]
    stock: frozenset[tuple[str, int]]
    held_elsewhere: frozenset[tuple[str, int]]

    @classmethod
    def of(cls, scene: AnyFightScene) -> "StoredFight":
        """Without the fight's name and story, which do not bear on how it ends."""
        return cls(
            game_id=scene.game.id,
            amendments=encode(scene.rules.amendments),
            fight=encode(scene.fight.but(name="", story=(), shown=False)),
            members=tuple(map(encode, scene.members.values())),
            trashed=scene.trashed,
            stock=frozenset(scene.stock.items()),
            held_elsewhere=frozenset(scene.held_elsewhere.items()),
        )


def start_worker() -> None:
    """Leaves the processor to the window first, and ends with the program however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_POLITENESS)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def play_fights(
    games: GameRegistry, stored: StoredFight, seed: int, numbers: range
) -> list[Ending] | Message:
    """How these fights end, or why a rule refused to go on."""
    start = _start(games[stored.game_id], stored)
    try:
        with no_collection():  # One after the batch finds the same garbage for far less.
            return [_play(start, seed, number) for number in numbers]
    except Refusal as refusal:
        return refusal.message


@lru_cache(maxsize=1)
def _start(game: Game[Any], stored: StoredFight) -> AnyFightScene:
    """The same scene from batch to batch, with all that has been worked out from it."""
    members = [decode(each, type=game.character_type) for each in stored.members]
    return FightScene(
        game=game,
        rules=_rules(game, stored.amendments),
        fight=decode(stored.fight, type=game.fight_rules.fight_type),
        members={member.id: member for member in members},
        trashed=stored.trashed,
        stock=dict(stored.stock),
        held_elsewhere=dict(stored.held_elsewhere),
    )


def _play(start: AnyFightScene, seed: int, number: int) -> Ending:
    game = game_of(start)
    end = start
    for scene in playing_on(game.fight_rules, start, seed, number, tells=False):
        end = scene
    return ending_of(game.fight_rules, start, end, game.wounds_marked)


@lru_cache(maxsize=1)
def _rules(game: Game[Any], amendments: bytes) -> Rules:
    """Kept from forecast to forecast, with all that has been worked out from them."""
    return Rules(game.rulebook, decode(amendments, type=Amendments))
