"""Starts the window, or raises the one that is open, or says which system library it lacks."""

import builtins
import ctypes
import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from frontier_desk.desk.games import GameRegistry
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


def _missing_libraries(libraries: list[str]) -> Refusal:
    packages = " ".join((_DEBIAN_PACKAGES | _FOR_X11)[name] for name in libraries)
    return Refusal(
        say(
            "The window needs {libraries}. On Debian or Ubuntu: sudo apt install {packages}",
            libraries=tuple(libraries),
            packages=packages,
        )
    )


def why_qt_fails(error: ImportError) -> Refusal:
    """Names the package that is missing, or else the systems that Qt runs on."""
    if missing := [library for library in _DEBIAN_PACKAGES if library in str(error)]:
        return _missing_libraries(missing)
    message = say(
        "The window cannot open, because Qt did not load ({reason}). It needs 64-bit Windows 10 "
        "(1809), macOS 14, Linux with glibc 2.34, or newer. If you have that, install Frontier "
        "Desk again.",
        reason=str(error),
    )
    return Refusal(message)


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
        raise _missing_libraries(missing)


def _load_qt() -> None:
    """PySide6 hooks into `import` and reads the source of every later module. That serves
    `from __feature__`, which is not used here, so the hook is taken out again."""
    import pyexpat  # noqa: F401  Qt loads the system's expat, which may be too old for conda's.

    plain_import = builtins.__import__
    try:
        import frontier_desk.ui.instance  # noqa: F401
    except ImportError as error:
        raise why_qt_fails(error) from error
    builtins.__import__ = plain_import


def launch(
    games: GameRegistry, library: Path, settings: Path, files: Sequence[Path] = ()
) -> "Application | None":
    """Shows the window and imports the files. None if the library's open window took them."""
    check_display()
    gc.disable()  # Start-up makes nothing but long-lived objects.
    import frontier_desk.desk.desk  # noqa: F401  SQLAlchemy loads faster before PySide6.

    _load_qt()
    from frontier_desk.ui.instance import App, Instance

    with suppress(OSError):
        settings.parent.mkdir(parents=True, exist_ok=True)
    app = App(sys.argv[:1])
    app.setApplicationName("Frontier Desk")
    app.setDesktopFileName("frontier-desk")
    instance = Instance(library, settings.parent)
    if not instance.claim(files):
        return None
    from frontier_desk.ui.application import LOG, Application

    log = logging.FileHandler(settings.with_name(LOG), encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[log], format="%(asctime)s %(message)s")
    application = Application(app, games, library, settings)
    instance.setParent(application)
    instance.started_again.connect(application.come_forward)
    app.files_opened.connect(application.come_forward)
    application.closing.connect(instance.stop_listening)
    application.closed.connect(instance.release)
    application.open()
    sys.excepthook = application.report
    application.collector.take_over()
    application.import_files(files)
    return application


def _exit_on_signals(application: "Application") -> None:
    """Python handles a signal when it next runs, so a timer makes it run now and then."""
    from PySide6.QtCore import QTimer

    def exit_soon(number: int, frame: object) -> None:
        QTimer.singleShot(0, application, application.app.exit)

    heartbeat = QTimer(application, interval=250)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGINT", "SIGHUP"):
            signal.signal(number, exit_soon)


def open_window(games: GameRegistry, library: Path, settings: Path, files: Sequence[Path]) -> int:
    """Runs the window until it closes, and gives the exit status."""
    application = launch(games, library, settings, files)
    if application is None:
        return 0
    _exit_on_signals(application)
    application.preload_when_idle()
    try:
        return application.app.exec()
    finally:
        application.close()
