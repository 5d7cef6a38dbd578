"""Shares a forecast's fights out among worker processes."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait

from frontier_desk.desk.forecasting.workers import StoredFight, play_fights, start_worker
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.fight.forecast import Ending, Forecast
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Message, Refusal, say

USUAL_FIGHTS = 2000
MOST_FIGHTS = 1_000_000

_MOST_WORKERS = 8
_FIRST_BATCH = 5
_LARGEST_BATCH = 25
_PATIENCE_SECONDS = 0.003


def why_no_forecast(scene: AnyFightScene) -> Message | None:
    """None for a fight that can be played on."""
    if scene.fight.stage == "finished":
        return say("That fight is over.")
    if len(set(scene.standing.values())) < 2:
        return say("A forecast needs someone standing on each side.")
    return None


class Forecaster:
    """The workers start with the first forecast, and stay for the next until `close`."""

    def __init__(self, games: GameRegistry, workers: int = 0) -> None:
        self._games = games
        self._workers = workers or min(os.cpu_count() or 1, _MOST_WORKERS)
        self._pool: Executor | None = None

    def forecasting(
        self,
        scene: AnyFightScene,
        *,
        fights: int = USUAL_FIGHTS,
        seed: int = 0,
        so_far: Callable[[Forecast], object] | None = None,
    ) -> Job[Forecast]:
        """Calls `so_far` as the forecast sharpens.

        Batches are counted in order, so the number of workers makes no difference.
        """
        if reason := why_no_forecast(scene):
            raise Refusal(reason)
        stored = StoredFight.of(scene)
        batches = _batches(fights)
        endings: list[Ending] = []
        waiting: deque[Future[list[Ending] | Message]] = deque()
        try:
            while len(endings) < fights:
                if len(waiting) < 2 * self._workers and (numbers := next(batches, None)):
                    waiting.append(
                        self._started().submit(play_fights, self._games, stored, seed, numbers)
                    )
                elif wait([waiting[0]], _PATIENCE_SECONDS).done:
                    endings += _endings(waiting.popleft())
                    if so_far:
                        so_far(Forecast(endings))
                yield len(endings) / fights
        except BrokenExecutor as error:
            self.close()
            raise Refusal(say("The forecast was stopped from outside the program.")) from error
        finally:
            for future in waiting:
                future.cancel()
        return Forecast(endings)

    def _started(self) -> Executor:
        if self._pool is None:
            import multiprocessing
            from concurrent.futures import ProcessPoolExecutor

            # A fork would copy Qt's threads and the open library.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, start_worker)
        return self._pool

    def close(self) -> None:
        """Waits for the batches in hand, and leaves no worker behind."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _batches(fights: int) -> Iterator[range]:
    """Small at first, so that there is soon something to show."""
    first = 0
    while first < fights:
        size = min(max(_FIRST_BATCH, first // 2), _LARGEST_BATCH)
        yield range(first, min(first + size, fights))
        first += size


def _endings(future: Future[list[Ending] | Message]) -> list[Ending]:
    result = future.result()
    if not isinstance(result, list):
        raise Refusal(result)
    return result
