"""Start-up time and memory."""

import compileall
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import frontier_desk
from tools.benchmark.libraries import (
    peopled,
)
from tools.benchmark.measuring import (
    report,
)

STARTS = 9
_REPORT = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, painted)
        return False

def painted():
    print(time.perf_counter())
    QTimer.singleShot(0, whole)

def whole():
    for _ in range(3):
        app.processEvents()
    peak = next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line)
    print(time.perf_counter(), peak, flush=True)
    os._exit(0)

watch = Watch()
window.installEventFilter(watch)
app.exec()
"""
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
import sqlalchemy.orm
app = QApplication([]); window = QMainWindow(); window.resize(1366, 768); window.show()
"""
OUR_WINDOW = """
import sys, pathlib
from frontier_desk.__main__ import GAMES
from frontier_desk.ui.start import launch
library = pathlib.Path(sys.argv[1])
application = launch(GAMES, library, library.with_suffix(".json"))
app, window = application.app, application.window
"""


def measure(folder):
    # An installed copy is byte-compiled.
    compileall.compile_dir(Path(frontier_desk.__file__).parent, quiet=1)
    commands = {"bare": [BARE_WINDOW + _REPORT]}
    for count in (100, 10_000):
        with peopled(folder, count) as desk:
            commands[count] = [OUR_WINDOW + _REPORT, str(desk.path)]
    times, wholes, memory = {name: [] for name in commands}, [], {}
    for name in list(commands) * STARTS:
        began = perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", *commands[name]], capture_output=True, check=True
        )
        painted, whole, peak = map(float, done.stdout.split())
        times[name].append((painted - began) * 1000)
        wholes += [(whole - began) * 1000] if name == 100 else []
        memory[name] = peak / 1000
    bare, small, large = (median(each) for each in times.values())
    report(
        "Start-up, 100 characters, against a bare window",
        f"{small / bare:.2f}× ({small:.0f} and {bare:.0f} ms)",
        "1.4×",
    )
    report(
        "The same, until the sheet is built to its foot", f"{median(wholes) / bare:.2f}×", "none"
    )
    report(
        "Start-up, 10,000 characters against 100", f"{large / small:.2f}× ({large:.0f} ms)", "1.15×"
    )
    report("Memory, 100 characters", f"{memory[100]:.0f} MB", "150 MB")
    report("Memory, 10,000 characters", f"{memory[10_000]:.0f} MB", "200 MB")
