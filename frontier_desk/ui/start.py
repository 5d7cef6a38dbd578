"""Starts the window, or says which system library it lacks."""

import ctypes
import gc
import logging
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from frontier_desk.tabletop.game_info import GameRegistry
from frontier_desk.tabletop.messages import Refusal, say

if TYPE_CHECKING:
    from frontier_desk.ui.application import Application

_DEBIAN_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _lacking(libraries: list[str]) -> Refusal:
    packages = " ".join((_DEBIAN_PACKAGES | _FOR_X11).get(name, name) for name in libraries)
    return Refusal(
        say(
            "The window needs {libraries}. On Debian or Ubuntu: sudo apt install {packages}",
            libraries=tuple(libraries),
            packages=packages,
        )
    )


def _loads(library: str) -> bool:
    with suppress(OSError):
        return bool(ctypes.CDLL(library))
    return False


def check_display() -> None:
    """Qt aborts the process where it cannot start, so this has to be asked first."""
    if (
        sys.platform != "linux"
        or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb"
        or "WAYLAND_DISPLAY" in os.environ
    ):
        return
    if "DISPLAY" not in os.environ:
        raise Refusal(say("There is no display for the window. See --help for the commands."))
    if missing := [library for library in _FOR_X11 if not _loads(library)]:
        raise _lacking(missing)


def launch(games: GameRegistry, library: Path, settings: Path) -> "Application":
    check_display()
    gc.disable()  # Start-up makes nothing but long-lived objects.
    import frontier_desk.desk.desk  # noqa: F401  SQLAlchemy loads faster before PySide6.

    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise _lacking(
            re.findall(r"lib[\w.+-]+\.so[.\d]*", str(error))[:1] or [str(error)]
        ) from error
    from frontier_desk.ui.application import LOG, Application

    with suppress(OSError):
        settings.parent.mkdir(parents=True, exist_ok=True)
        log = logging.FileHandler(settings.with_name(LOG), encoding="utf-8", delay=True)
        logging.basicConfig(handlers=[log], format="%(asctime)s %(message)s")
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Frontier Desk")
    app.setDesktopFileName("frontier-desk")
    application = Application(app, games, library, settings)
    application.open()
    sys.excepthook = application.report
    gc.freeze()
    gc.enable()
    return application


def open_window(games: GameRegistry, library: Path, settings: Path) -> int:
    application = launch(games, library, settings)
    try:
        return application.app.exec()
    finally:
        application.close()
