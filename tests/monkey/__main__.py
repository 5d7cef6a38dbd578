"""Works the whole window at random, by key and mouse events that take the way real ones do.

    MALLOC_PERTURB_=165 python -m tests.monkey --minutes 10 --seed 1

Each round starts a new library with one game's sample campaign, makes its moves and undoes them
all. It fails if anything is logged, or if the library is then not as it began. With the variable
set, glibc overwrites freed memory, so that using it crashes at once.
"""

import argparse
import faulthandler
import logging
import pyexpat  # noqa: F401  Before Qt, as in the app.
import sys
import warnings
from datetime import datetime
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from unittest.mock import patch

from PySide6.QtCore import Qt, QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import (
    QApplication,
)

from frontier_desk.__main__ import GAMES
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.files.exporting import ExportDialog
from tests.keeping import documents_in
from tests.monkey.moves import Monkey
from tests.window import User

FREEZE_SECONDS = 20
OFFSCREEN_REMARK = "This plugin does not support"


class Complaints(logging.Handler):
    """Collects all that Python and Qt log."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.texts = []
        logging.getLogger().addHandler(self)
        qInstallMessageHandler(self.from_qt)
        sys.unraisablehook = lambda error: self.texts.append(repr(error.exc_value))
        warnings.simplefilter("error")

    def emit(self, record):
        self.texts.append(self.format(record))

    def from_qt(self, kind, context, text):
        if kind == QtMsgType.QtFatalMsg:
            print(text, file=sys.stderr, flush=True)  # Qt aborts next.
        elif kind != QtMsgType.QtDebugMsg and OFFSCREEN_REMARK not in text:
            self.texts.append(text)


def close_what_blocks():
    """A file dialog, or one of Qt's own menus, holds up the monkey's event until it closes."""
    if QThread.currentThread().loopLevel():
        (QApplication.activePopupWidget() or QApplication.activeModalWidget()).close()


def play_round(app, folder, game_id, seed, options, complaints):
    """Gives what went wrong, if anything did."""
    app.clipboard().clear()  # So that a round can be played again alone.
    user = User(None, app, folder, None, datetime.now)
    user.begin(game_id, tr("Sample campaign"))
    user.restart()  # So that undo stops here.
    sys.excepthook = user.application.report
    start = documents_in(user.desk)
    monkey = Monkey(user, Random(seed), options.verbose)
    for _ in range(options.moves):
        faulthandler.dump_traceback_later(FREEZE_SECONDS, exit=True)
        monkey.move()
        if complaints.texts:
            return [*monkey.recent, *complaints.texts]
    monkey.close_all()
    steps = 0
    while step := user.desk.next_undo:
        monkey.press("Ctrl+Z")
        assert user.desk.next_undo is not step, "Ctrl+Z did nothing"
        steps += 1
    print(f"{steps} steps undone", flush=True)
    end = documents_in(user.desk)
    user.quit()
    differing = [key for key in start | end if start.get(key) != end.get(key)]
    return [*(f"Not as it began: {key}" for key in differing), *complaints.texts]


def read_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=list(GAMES), help="one game, instead of each in turn")
    parser.add_argument("--seed", type=int, default=1, help="of the first round")
    parser.add_argument("--moves", type=int, default=150, help="in each round")
    parser.add_argument("--minutes", type=float, default=0, help="without it, one round is played")
    parser.add_argument("--verbose", action="store_true", help="print every event")
    return parser.parse_args()


def main():
    options = read_options()
    faulthandler.enable()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    app = QApplication([])
    complaints = Complaints()
    canceller = QTimer(interval=50)
    canceller.timeout.connect(close_what_blocks)
    canceller.start()
    deadline = monotonic() + 60 * options.minutes
    games = cycle([options.game] if options.game else GAMES)
    for seed, game_id in zip(count(options.seed), games):
        print(f"--game {game_id} --seed {seed}", flush=True)
        with TemporaryDirectory() as folder, patch.object(ExportDialog, "_send_to_printer"):
            if faults := play_round(app, Path(folder), game_id, seed, options, complaints):
                sys.exit("\n".join(faults))
        if monotonic() > deadline:
            return


if __name__ == "__main__":
    try:
        main()
    finally:
        sys.excepthook = sys.__excepthook__
