"""The pauses of a new user's first clicks, each in a program that has just started."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from frontier_desk.__main__ import GAMES
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.files.importing import take_files
from frontier_desk.ui.session import Route
from frontier_desk.ui.start import launch
from tools.benchmark.measuring import report, settle
from tools.benchmark.watching import Watcher

STARTS = 3


def a_first_character(watcher, folder, game):
    creating = partial(campaigns.first_character, watcher.session, watcher.window, game)

    def answer_any_question():
        if watcher.dialog:
            watcher.dialog.main_button.click()

    watcher.time("A first character", creating, answer_any_question)


def a_first_sample(watcher, folder, game):
    session = watcher.session
    watcher.time("A first sample campaign", partial(campaigns.add_samples, session, [game]))
    first = session.campaign_id
    watcher.time("The first look at the rules", partial(session.go, Route("rules")))
    other = next(each for each in GAMES if each != game)
    watcher.time("A second game's sample", partial(campaigns.add_samples, session, [other]))
    watcher.time("Opening another game's campaign", partial(session.open_campaign, first))


def a_first_spreadsheet(watcher, folder, game):
    path = folder / "people.csv"
    path.write_text("Name,Occupation,Notes\nRed Tom,Outlaw,A red beard\n", "utf-8")
    dropping = partial(take_files, watcher.session, watcher.window, [path])
    watcher.time("A first spreadsheet", dropping, watcher.confirm())


def timings(actions, folder, game):
    application = launch(GAMES, folder / "library.sqlite", folder / "window.json")
    settle()
    finish(application.preloading())
    watcher = Watcher(application.window)
    watcher.time("Loading the games behind the first page", lambda: None)
    actions(watcher, folder, game)
    application.close()
    return watcher.timings


def measure(folder):
    pauses = {}
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for game in list(GAMES) * STARTS:
            for actions in (a_first_character, a_first_sample, a_first_spreadsheet):
                found = fresh.submit(timings, actions, Path(mkdtemp(dir=folder)), game).result()
                for name, timing in found.items():
                    pauses.setdefault(name, {}).setdefault(game, []).append(timing.pause)
    for name, by_game in pauses.items():
        medians = sorted(map(median, by_game.values()))
        report(f"{name}, by game", f"{medians[0]:.0f} to {medians[-1]:.0f} ms", "100 ms")
