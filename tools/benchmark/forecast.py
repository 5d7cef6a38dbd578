"""How fast a forecast plays, and what it costs the window."""

import pickle
from time import perf_counter, process_time

from PySide6.QtWidgets import QApplication

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import fights
from frontier_desk.desk.forecasting.match_ups import match_up
from frontier_desk.desk.forecasting.workers import StoredFight, play_fights
from frontier_desk.ui.session import Route
from tools.benchmark.libraries import new_people, peopled
from tools.benchmark.measuring import close, report, timed, window_on

CASTS = 5
FIGHTS_A_CAST = 100


def fights_a_second(desk):
    """As a worker plays them, in batches of 25. Each cast starts with nothing remembered."""
    seconds = 0
    for _ in range(CASTS):
        ids = new_people(desk, 10)
        stored = StoredFight.of(match_up(desk, ids[:4], ids[4:]))
        began = process_time()
        for first in range(0, FIGHTS_A_CAST, 25):
            sent = pickle.loads(pickle.dumps(stored))
            endings = play_fights(GAMES, sent, 0, range(first, first + 25))
            assert isinstance(endings, list), endings
        seconds += process_time() - began
    return CASTS * FIGHTS_A_CAST / seconds


def longest_pause_in_a_forecast(desk):
    """From opening the board until 100 fights are in, so the workers' start is included."""
    id = fights.create(desk, desk.campaigns()[0].id)
    ids = new_people(desk, 10)
    fights.add_from_cast(desk, id, ids[:4], "posse")
    fights.add_from_cast(desk, id, ids[4:], "opposition")
    window = window_on(desk)
    timed(window.session.go, Route("fights", id))
    view = window.page("fights").forecast.view
    deadline = perf_counter() + 60
    longest = 0
    while view.forecast is None or view.forecast.fights < 100:
        began = perf_counter()
        assert began < deadline, "The forecast is stuck."
        QApplication.processEvents()
        longest = max(longest, perf_counter() - began)
    close(window)
    return longest * 1000


def measure(folder):
    for game in GAMES:
        with peopled(folder, 1, game) as desk:
            desk.random.seed(2)
            pause = longest_pause_in_a_forecast(desk)
            speed = fights_a_second(desk)
            report(f"Fights of four against six in a CPU second, {game}", f"{speed:.0f}", "100")
            report("Longest pause in the window while they are played", f"{pause:.0f} ms", "100 ms")
