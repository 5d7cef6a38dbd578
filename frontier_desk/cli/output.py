"""What a command prints: results on standard output, and warnings on standard error."""

import ctypes
import json
import re
import sys

from frontier_desk.tabletop.messages import Text, render

_ERROR_ICON = 0x10


def _without_control_codes(text: Text) -> str:
    """A name from a file must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", render(text))


def tell(text: Text) -> None:
    """Prints a result in the user's language."""
    print(_without_control_codes(text))


def warn(text: Text) -> None:
    """Prints one line on standard error, in the user's language."""
    print(_without_control_codes(text).replace("\n", " "), file=sys.stderr)


def tell_failure(text: Text) -> None:
    """Says why the program ends. Without a console on Windows that takes a message box."""
    if sys.stderr is None and sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, render(text), "Frontier Desk", _ERROR_ICON)
    else:
        warn(text)


def tell_json(data: object) -> None:
    """Prints a result for scripts."""
    print(json.dumps(data, ensure_ascii=False, indent=2))
