"""Function keys, each with a second key for keyboards on which they need Fn."""

from PySide6.QtGui import QKeyEvent, QKeySequence

BLANK_KEY = "F7"
TABLE_VIEW_KEY = "F9"
_WITHOUT_FN = {
    "F1": "Ctrl+Shift+M",
    "F2": "Ctrl+Shift+N",
    "F4": "Ctrl+J",
    "Shift+F4": "Ctrl+Shift+J",
    "F5": "Ctrl+Shift+S",
    "F6": "Ctrl+Shift+O",
    "F7": "Ctrl+Shift+B",
    "F8": "Ctrl+Shift+F",
    "F9": "Ctrl+Shift+T",
}


def shortcuts(keys: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    """All the keys that stand for these."""
    if not isinstance(keys, str):
        # Windows binds Backspace to Back, so a slip beside a text box would leave the page.
        return [each for each in QKeySequence.keyBindings(keys) if each.toString() != "Backspace"]
    return [QKeySequence(name) for name in (keys, _WITHOUT_FN.get(keys)) if name]


def is_pressed(event: QKeyEvent, keys: str) -> bool:
    """Whether the event is of these keys, or of those that stand for them."""
    return QKeySequence(event.keyCombination()) in shortcuts(keys)
