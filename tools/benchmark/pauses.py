"""The longest that each action holds the window, at the usual size and at ten times that."""

from tools.benchmark import pause_actions
from tools.benchmark.libraries import FIRST
from tools.benchmark.long_campaign import long_campaign
from tools.benchmark.measuring import close, report, window_on
from tools.benchmark.watching import Watcher

USUAL = 1000


def timings(folder, count):
    found = {}
    for actions in pause_actions.GROUPS:
        with long_campaign(folder, count, FIRST) as desk:
            watcher = Watcher(window_on(desk))
            watcher.time("Settling after the start", lambda: None)
            actions(watcher, folder)
            found |= watcher.timings
            close(watcher.window)
    return found


def measure(folder):
    """The worst come first."""
    usual = timings(folder, USUAL)
    large = timings(folder, 10 * USUAL)
    for name in sorted(large, key=lambda name: -large[name].pause):
        figure = f"{usual[name].pause:.0f} and {large[name].pause:.0f} ms"
        if usual[name].whole and large[name].whole:
            ratio = large[name].whole / usual[name].whole
            figure += f"; {large[name].whole / 1000:.1f} s in all, {ratio:.0f}×"
        report(name, figure, "100 ms; 12×")
