"""Works the window, and notes the longest unbroken turn of its event loop."""

from time import process_time, thread_time
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from frontier_desk.__main__ import GAMES
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui import preloading
from frontier_desk.ui.widgets.job_runner import JobRunner

_QUIET_TURNS = 3


class Timing(NamedTuple):
    """In milliseconds of processor time. `whole` is None for work that was cut short."""

    pause: float
    whole: float | None


def _process_events():
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Watcher:
    """`timings` has one for each name that was timed."""

    def __init__(self, window):
        self.window = window
        self.session = window.session
        self.timings = {}
        # As the program does while it is idle after its start.
        finish(preloading.loading_the_window())
        if self.session.campaign_id:
            finish(preloading.loading_package(GAMES.package_of(self.session.campaign.game)))
        finish(preloading.loading_libraries())
        window.menus.fill()
        for name in preloading.USUAL_PAGES:
            window.page(name)

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def turn(self, call):
        began = thread_time()
        call()
        return (thread_time() - began) * 1000

    def time(self, name, *calls, most_seconds=600):
        """Makes each call in turn, and waits for the jobs that it starts."""
        began = process_time()
        pause = 0
        for call in calls:
            pause = max(pause, self.turn(call))
            quiet = 0
            while quiet < _QUIET_TURNS:
                pause = max(pause, self.turn(_process_events))
                quiet = 0 if self._is_busy() else quiet + 1
                if process_time() - began > most_seconds:
                    self.timings[name] = Timing(pause, None)
                    return
        self.timings[name] = Timing(pause, (process_time() - began) * 1000)

    def _is_busy(self):
        return any(runner.busy for runner in self.window.findChildren(JobRunner))

    def close_dialogs(self):
        while self.dialog:
            self.dialog.reject()
        _process_events()

    # Each of these gives a call for `time`.

    def command(self, text):
        def trigger():
            action = next(each for each in self.window.findChildren(QAction) if each.text() == text)
            assert action.isEnabled(), text
            action.trigger()

        return trigger

    def click(self, text):
        def click():
            buttons = (self.dialog or self.window).findChildren(QPushButton)
            next(each for each in buttons if each.text() == text and each.isVisible()).click()

        return click

    def type(self, text):
        def type():
            box = self.dialog.findChild(QLineEdit)
            box.insert(text)
            box.editingFinished.emit()
            self.session.debouncer.flush()

        return type

    def confirm(self):
        return lambda: self.dialog.main_button.click()
