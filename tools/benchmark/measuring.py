"""Timing, and the window that is timed."""

import gc
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from frontier_desk.ui.collector import Collector
from frontier_desk.ui.players.presenter import Presenter
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.window import Window


def report(what, figure, target):
    print(f"| {what} | {figure} | {target} |", flush=True)


def settle():
    """Until everything is laid out and painted."""
    for _ in range(3):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def timed(call, *arguments):
    start = perf_counter()
    call(*arguments)
    settle()
    return (perf_counter() - start) * 1000


def typical(times):
    slow = quantiles(times, n=20, method="inclusive")[-1]
    return f"{median(times):.0f} ms; 95% within {slow:.0f} ms"


def window_on(desk):
    preferences = Preferences()
    window = Window(desk, preferences, Presenter(preferences.players_window))
    window.resize(1366, 768)
    window.show()
    settle()
    gc.collect()
    Collector(window).take_over()  # As the program does once it has started.
    return window


def close(window):
    window.close()
    window.deleteLater()
    settle()


def longest_pause(window):
    """Until the window's jobs are done."""
    pauses = [0.0]
    while any(runner.busy for runner in window.findChildren(JobRunner)):
        start = perf_counter()
        QApplication.processEvents()
        pauses.append((perf_counter() - start) * 1000)
    return max(pauses)
