"""Start-up time and memory."""

import compileall
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

import frontier_desk
from tools.benchmark.libraries import peopled
from tools.benchmark.measuring import report

STARTS = 9
SCREEN = {"name": "laptop", "width": 1374, "height": 816}
"""It gives our window 1366×768. Qt's own off-screen one would leave the sheet a narrow strip."""
BARE_WINDOW = """
import sqlalchemy.orm
from PySide6.QtWidgets import QApplication, QMainWindow

app = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.show()
preloading = ()
"""
OUR_WINDOW = """
import sys
from pathlib import Path
from frontier_desk.__main__ import GAMES
from frontier_desk.ui.start import launch

library = Path(sys.argv[1])
application = launch(GAMES, library, library.with_suffix(".json"))
app = application.app
window = application.window
assert window.session.route.page == "characters"
preloading = application.preloading()
"""
UNTIL_IT_STANDS = """
import os
from time import process_time
from PySide6.QtCore import QEvent, QObject, QTimer

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, finish)
        return False

def megabytes():
    peak = next(line for line in open("/proc/self/status") if "VmHWM" in line)
    return int(peak.split()[1]) / 1000

def finish():
    for _ in range(3):
        app.processEvents()
    print(process_time() * 1000, megabytes())
    times = [process_time()]
    times += [process_time() for _ in preloading]
    slices = [later - earlier for earlier, later in zip(times, times[1:])]
    print(max(slices, default=0) * 1000, megabytes(), flush=True)
    os._exit(0)

watch = Watch()
window.installEventFilter(watch)
app.exec()
"""


class Start(NamedTuple):
    """Times are the processor's, in milliseconds, and memory is in megabytes."""

    time: float
    memory: float
    longest_slice: float
    memory_when_idle: float


def started(folder, script, *arguments):
    screens = folder / "screens.json"
    screens.write_text(json.dumps({"screens": [SCREEN]}), "utf-8")
    environment = os.environ | {"QT_QPA_PLATFORM": f"offscreen:configfile={screens}"}
    command = [sys.executable, "-c", script + UNTIL_IT_STANDS, *arguments]
    done = subprocess.run(command, capture_output=True, check=True, env=environment, timeout=120)
    return Start(*map(float, done.stdout.split()))


def middle(starts):
    return Start(*map(median, zip(*starts, strict=True)))


def measure(folder):
    # An installed copy is byte-compiled.
    compileall.compile_dir(Path(frontier_desk.__file__).parent, quiet=1)
    scripts = {0: [BARE_WINDOW]}
    for count in (100, 10_000):
        with peopled(folder, count) as desk:
            scripts[count] = [OUR_WINDOW, desk.path]
    starts = {count: [] for count in scripts}
    for count in list(scripts) * STARTS:
        starts[count].append(started(folder, *scripts[count]))
    bare, small, large = map(middle, starts.values())
    report(
        "Start-up to a whole sheet, against a bare window",
        f"{small.time / bare.time:.2f}× ({small.time:.0f} and {bare.time:.0f} ms of CPU)",
        "1.4×",
    )
    growth = f"{large.time / small.time:.2f}× ({large.time:.0f} ms)"
    report("Start-up, 10,000 characters against 100", growth, "1.15×")
    report("Longest pause while the rest loads", f"{small.longest_slice:.0f} ms", "100 ms")
    for name, start, target in (("100", small, "150 MB"), ("10,000", large, "200 MB")):
        memory = f"{start.memory:.0f} MB, and {start.memory_when_idle:.0f} once all is loaded"
        report(f"Memory, {name} characters", memory, target)
