"""Opening and editing a sheet."""

from time import perf_counter

from PySide6.QtWidgets import QApplication

from frontier_desk.__main__ import GAMES
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.ui.session import Route
from tools.benchmark.libraries import FIRST, peopled
from tools.benchmark.measuring import close, report, settle, timed, typical, window_on


def edit_times(window, count):
    session = window.session
    rating = next(iter(session.any_scene(session.route.id).rules.ratings.values()))
    levels = [rating.blank + number % 2 for number in range(count)]
    changes = [
        lambda scene, level=level: ledger.set_rating(scene, rating.id, level) for level in levels
    ]
    return [timed(session.desk.edit, session.route.id, "Edit", change) for change in changes]


def longest_stall(window, roll):
    window.session.roll_asked.emit(window.session.subject, roll)
    settle()
    stalls = [0.0]
    while window.side.roller.odds_runner.busy:
        began = perf_counter()
        QApplication.processEvents()
        stalls.append((perf_counter() - began) * 1000)
    return max(stalls)


def measure(folder):
    for game in GAMES:
        with peopled(folder, 100, game) as desk:
            window = window_on(desk)
            places = [Route("characters", each.id) for each in window.session.cast()[1:41]]
            report(
                f"Opening a sheet, {game}",
                typical([timed(window.session.go, place) for place in places]),
                "100 ms",
            )
            times = edit_times(window, 1100 if game == FIRST else 100)
            report(f"An edit saved and repainted, {game}", typical(times[:100]), "16 ms")
            if game == FIRST:
                report("The same after 1,000 edits", typical(times[1000:]), "16 ms")
                texts = ("100d100", "1000d6!", "40d20", "20d10kh5", "8d6!kh3", "6d100kh3")
                stalls = [
                    longest_stall(window, Roll("expression", {"expression": text}))
                    for text in texts
                ]
                report(
                    "Longest pause while odds are worked out", f"{max(stalls):.0f} ms", "no stall"
                )
            close(window)
