"""Where a user's library and settings are kept."""

import shutil
import sys
from pathlib import Path

from platformdirs import user_config_path, user_data_path

from frontier_desk.tabletop.messages import Refusal, say

_OUTSIDE_APP_DATA = "Frontier Desk Library"


def usual_library() -> Path:
    """The library that opens unless another is named."""
    return _lasting(user_data_path("Frontier Desk", False)) / "library.sqlite"


def settings_file() -> Path:
    """The window's settings. The error log is beside them."""
    return _lasting(user_config_path("Frontier Desk", False)) / "window.json"


def _lasting(usual: Path) -> Path:
    """The folder to use, of which Windows has one for both the library and the settings.

    Windows hides what the Microsoft Store's Python writes under AppData from other programs,
    and deletes it with that Python. So that one moves out, and every other installation follows.
    """
    if sys.platform != "win32":
        return usual
    outside = Path.home() / _OUTSIDE_APP_DATA
    if "WindowsApps" in Path(sys.base_prefix).parts and not outside.exists():
        _copy_whole(usual, outside)
    return outside if outside.exists() else usual


def _copy_whole(old: Path, new: Path) -> None:
    """The new folder appears only once all is in it."""
    unfinished = new.with_suffix(".unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    try:
        unfinished.mkdir()
        if old.exists():
            shutil.copytree(old, unfinished, dirs_exist_ok=True)
        unfinished.rename(new)
    except OSError as error:
        message = say(
            "The library could not be copied to {folder}. Close Frontier Desk’s other windows, "
            "and see that the disk has room.",
            folder=str(new),
        )
        raise Refusal(message) from error
