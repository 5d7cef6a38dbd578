"""Prints the table in docs/benchmark.md. Linux only.

python -m tools.benchmark [PART...]
"""

import os
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

PARTS = (
    "start",
    "first_clicks",
    "sheet",
    "roster",
    "files",
    "notes",
    "fight",
    "forecast",
    "pages",
    "calendar",
    "places",
    "rules",
    "pauses",
    "commands",
)

if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    qInstallMessageHandler(lambda *message: None)
    print("| Measure | Figure | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        for name in sys.argv[1:] or PARTS:
            import_module(f"tools.benchmark.{name}").measure(Path(scratch))
