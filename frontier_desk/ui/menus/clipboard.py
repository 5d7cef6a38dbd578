"""Cut, Copy, Paste and Select all. The file dialogs of macOS borrow them from the menu."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTextEdit,
)

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.files import importing
from frontier_desk.ui.menus.commands import Commands

_Key = QKeySequence.StandardKey
_TEXT_BOXES = (QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox)


def fill(menu: QMenu, commands: Commands) -> None:
    """Each does what its key does in the control that has the focus."""
    commands.add(menu, tr("Cut ‹text›"), partial(_press, _Key.Cut), _Key.Cut)
    commands.add(menu, tr("Copy ‹text›"), partial(_press, _Key.Copy), _Key.Copy)
    commands.add(menu, tr("Paste"), partial(_paste, commands), _Key.Paste)
    commands.add(menu, tr("Select all"), partial(_press, _Key.SelectAll), _Key.SelectAll)


def _press(key: _Key) -> None:
    if focused := QApplication.focusWidget():
        keys = QKeySequence(key)[0]  # type: ignore[index]
        event = QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers())
        focused.event(event)


def _paste(commands: Commands) -> None:
    """Outside a text box, pasting imports."""
    focused = QApplication.focusWidget()
    if isinstance(focused, _TEXT_BOXES) and not focused.isReadOnly():
        _press(_Key.Paste)
    else:
        importing.paste(commands.session, commands.parent)
