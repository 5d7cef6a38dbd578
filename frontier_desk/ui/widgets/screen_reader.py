"""What a screen reader is told, beyond the names of the controls."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractButton, QAccessibleWidget, QWidget


class TextOrButton(QAbstractButton):
    """Painted text, which a screen reader calls a button only while it `is_clickable`."""

    is_clickable = False


class _AccessibleText(QAccessibleWidget):
    def __init__(self, text: TextOrButton) -> None:
        super().__init__(text)

    def _button(self) -> TextOrButton | None:
        """It asks Qt for the widget each time, so as not to keep a closed one alive."""
        text = self.widget()
        if isinstance(text, TextOrButton) and text.is_clickable:
            return text
        return None

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Button if self._button() else QAccessible.Role.StaticText

    def actionNames(self) -> list[str]:
        names = super().actionNames()
        if self._button():
            names.insert(0, QAccessibleActionInterface.pressAction())
        return names

    def doAction(self, name: str) -> None:
        button = self._button()
        if button and name == QAccessibleActionInterface.pressAction():
            button.animateClick()
        else:
            super().doAction(name)


def _interface_for(class_name: str, thing: QObject) -> _AccessibleText | None:
    return _AccessibleText(thing) if isinstance(thing, TextOrButton) else None


@cache
def describe_painted_text() -> None:
    """Takes effect once. It costs nothing until a screen reader asks."""
    QAccessible.installFactory(_interface_for)


def announce(widget: QWidget, text: str) -> None:
    """Has the text read out, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
