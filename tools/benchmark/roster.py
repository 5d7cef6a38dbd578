"""Editing, searching and scrolling among 10,000 characters."""

from frontier_desk.ui.session import Route
from tools.benchmark.libraries import peopled
from tools.benchmark.measuring import close, report, timed, typical, window_on
from tools.benchmark.sheet import edit_times


def measure(folder):
    with peopled(folder, 10_000) as desk:
        window = window_on(desk)
        report("An edit among 10,000 characters", typical(edit_times(window, 60)), "16 ms")
        typed = [
            word[:length]
            for word in ("pistol", "montoya")
            for length in (*range(1, len(word) + 1), 0)
        ]
        report(
            "A key in the rail's search, 10,000",
            typical([timed(window.rail.search.setText, text) for text in typed]),
            "50 ms",
        )
        window.session.go(Route("roster"))
        page = window.page("roster")
        report(
            "A key in the roster's search, 10,000",
            typical([timed(page.search.setText, text) for text in typed]),
            "50 ms",
        )
        for name, view in (("rail", window.rail.view), ("roster", page.view)):
            bar = view.verticalScrollBar()
            frames = [timed(bar.setValue, 60 * frame) for frame in range(200)]
            report(f"A frame of scrolling the {name}, with portraits", typical(frames), "smooth")
        close(window)
