"""What runs in a worker process. It is sent stored documents, and never opens the library."""

import os
import signal
from collections import deque
from functools import lru_cache
from threading import Thread
from typing import Any, NamedTuple

import msgspec

from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.fight.forecast import Ending, ending_of, playing_on
from frontier_desk.tabletop.fight.scene import AnyFightScene, FightScene
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.jobs import no_collection
from frontier_desk.tabletop.messages import Message, Refusal
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules

_POLITENESS = 10


class StoredFight(NamedTuple):
    """All that a fight's scene is made of, but for the game's own code and data."""

    game_id: str
    amendments: bytes
    fight: AnyFight
    members: dict[str, Character]
    trashed: frozenset[str]
    stock: dict[str, int]
    held_elsewhere: dict[str, int]

    @classmethod
    def of(cls, scene: AnyFightScene) -> "StoredFight":
        """Without the fight's name and story, which do not bear on how it ends."""
        return cls(
            game_id=scene.game.id,
            amendments=msgspec.json.encode(scene.rules.amendments),
            fight=scene.fight.but(name="", story=(), shown=False),
            members=dict(scene.members),
            trashed=scene.trashed,
            stock=dict(scene.stock),
            held_elsewhere=dict(scene.held_elsewhere),
        )


_latest: deque[tuple[StoredFight, AnyFightScene]] = deque(maxlen=1)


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
    start = _start(games, stored)
    try:
        with no_collection():  # One after the batch finds the same garbage for far less.
            return [_play(start, seed, number) for number in numbers]
    except Refusal as refusal:
        return refusal.message


def _start(games: GameRegistry, stored: StoredFight) -> AnyFightScene:
    """The same scene from batch to batch, with all that has been worked out from it."""
    for known, scene in _latest:
        if known == stored:
            return scene
    game = games[stored.game_id]
    scene = FightScene(
        game=game,
        rules=_rules(game, stored.amendments),
        fight=stored.fight,
        members=stored.members,
        trashed=stored.trashed,
        stock=stored.stock,
        held_elsewhere=stored.held_elsewhere,
    )
    _latest.append((stored, scene))
    return scene


def _play(start: AnyFightScene, seed: int, number: int) -> Ending:
    game = game_of(start)
    end = start
    for scene in playing_on(game.fight_rules, start, seed, number):
        end = scene
    return ending_of(game.fight_rules, start, end, game.wounds_marked)


@lru_cache(maxsize=1)
def _rules(game: Game[Any], amendments: bytes) -> Rules:
    """Kept from forecast to forecast, with all that has been worked out from them."""
    return Rules(game.rulebook, msgspec.json.decode(amendments, type=Amendments))
