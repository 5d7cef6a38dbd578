"""What the monkey does, as events sent to the window that has the input."""

import re
from collections import deque

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QMenu,
    QScrollArea,
    QWidget,
)

from frontier_desk.tabletop.messages import render, tr
from frontier_desk.ui.campaign.choosing import open_fights
from frontier_desk.ui.welcome.cards import Tile
from tests.window import LEFT

KEYS = (
    *("Return", "Space", "Escape", "Up", "Down", "Left", "Right") * 3,
    *("Backspace", "Delete", "Home", "End", "PgDown", "Shift+Down", "Ctrl+A"),
)
SHORTCUTS = (
    *("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+R", "F6", "F9") * 2,
    *("Ctrl+Shift+R", "Ctrl+N", "Ctrl+D", "Ctrl+L", "Ctrl+F", "Ctrl+G", "Ctrl+E", "Ctrl+P"),
    *("Ctrl+V", "Alt+Left", "F1", "F2", "F8"),
)
TEXTS = ("0", "1", "3", "12", "-2", "999", "2d6", "AS KH", "Doc", "a", "[[", "<b>&{x}%", "e; ")


class Monkey:
    def __init__(self, user, random, verbose):
        self.user = user
        self.random = random
        self.verbose = verbose
        self.recent = deque(maxlen=20)
        self.weights = {
            self.click_a_control: 12,
            self.tab: 4,
            self.press_a_key: 4,
            self.type_something: 3,
            self.jump: 2,
            self.use_a_shortcut: 2,
            self.use_a_menu: 2,
            self.point: 1,
            self.turn_the_wheel: 1,
            self.fight: 0.7,
            self.resize: 0.2,
        }

    def move(self):
        self.hide_what_undo_cannot_take_back()
        if isinstance(self.top, QMenu) and self.random.random() < 0.8:
            self.click_a_menu_item(self.top)
        elif self.top is not self.user.window and self.random.random() < 0.1:
            self.press("Escape")
        else:
            self.random.choices(list(self.weights), list(self.weights.values()))[0]()

    def hide_what_undo_cannot_take_back(self):
        names = (tr("Quit"), tr("Backups…"), tr("Trash…"))
        self.user.window.menus.fill()
        for action in self.user.window.findChildren(QAction):
            if action.text() in names:
                action.setVisible(False)
        for tile in self.user.window.findChildren(Tile):
            if tile.accessibleName() == tr("Restore a backup…"):
                tile.hide()

    @property
    def top(self):
        """The window that takes input now."""
        popup = QApplication.activePopupWidget()
        # PySide voids the wrappers of a Qt popup's parts unless the popup's own is kept.
        self.kept = popup or QApplication.activeModalWidget() or self.user.window
        return self.kept

    # Events

    def note(self, event):
        self.recent.append(event)
        if self.verbose:
            print(event, flush=True)

    def press(self, keys):
        self.note(f"press {keys}")
        combination = QKeySequence(keys)[0]
        QTest.keyClick(self.keyboard_window(), combination.key(), combination.keyboardModifiers())
        QTest.qWait(0)

    def type(self, text):
        """Only printable ASCII, since QTest aborts on any other letter."""
        self.note(f"type {text}")
        for letter in re.findall("[ -~]", text):
            shift = Qt.KeyboardModifier.ShiftModifier
            modifier = shift if letter.isupper() else Qt.KeyboardModifier.NoModifier
            QTest.keyClick(self.keyboard_window(), letter, modifier)
        QTest.qWait(0)

    def keyboard_window(self):
        if QApplication.activePopupWidget():
            # Qt passes keys on to it. Alt closes a menu, whose window QTest would go on using.
            return (QApplication.activeModalWidget() or self.user.window).windowHandle()
        if not self.top.isActiveWindow():
            self.top.activateWindow()
            QTest.qWaitForWindowActive(self.top, 200)
        return self.top.windowHandle()

    def click(self, widget, point, send=QTest.mouseClick, button=LEFT):
        self.note(f"{send.__name__} {describe(widget)} at {point.toTuple()}")
        window = widget.window()
        point = widget.mapTo(window, point)
        if window.rect().contains(point):
            send(window.windowHandle(), button, pos=point)
        QTest.qWait(0)

    # Moves

    def tab(self):
        keys = self.random.choice(("Tab", "Tab", "Shift+Tab"))
        for _ in range(self.random.randint(1, 4)):
            self.press(keys)

    def press_a_key(self):
        self.press(self.random.choice(KEYS))

    def type_something(self):
        self.type(self.random.choice(TEXTS))

    def use_a_shortcut(self):
        self.press(self.random.choice(SHORTCUTS))

    def jump(self):
        session = self.user.session
        names = [summary.name for summary in session.cast()] if session.campaign_id else []
        self.jump_to(self.random.choice([*names, *"aeiost"]))
        self.press("Tab")

    def jump_to(self, name):
        self.press("Ctrl+K")
        self.type(name[:12])
        self.press("Return")

    def fight(self):
        session = self.user.session
        if session.campaign_id and (fights := open_fights(session)):
            self.jump_to(render(self.random.choice(fights).title))
            for _ in range(self.random.randint(2, 8)):
                self.press("Space" if self.top is self.user.window else "Return")

    def use_a_menu(self):
        bar = self.user.window.menuBar()
        if self.top is self.user.window:
            self.click(bar, bar.actionGeometry(self.random.choice(bar.actions())).center())

    def click_a_menu_item(self, menu):
        items = [each for each in menu.actions() if each.isVisible() and each.isEnabled()]
        if items:
            item = self.random.choice(items)
            self.note(f"aim at {item.text()}")
            self.click(menu, menu.actionGeometry(item).center())

    def click_a_control(self):
        widget, point = self.aim()
        luck = self.random.random()
        if luck < 0.05:
            self.click(widget, point, button=Qt.MouseButton.RightButton)
        elif luck < 0.15:
            self.click(widget, point, QTest.mouseDClick)
        else:
            self.click(widget, point)

    def point(self):
        widget, point = self.aim()
        self.note(f"point at {describe(widget)}")
        QTest.mouseMove(self.top.windowHandle(), widget.mapTo(self.top, point))
        QTest.qWait(0)

    def turn_the_wheel(self):
        widget, point = self.aim()
        self.note(f"wheel over {describe(widget)}")
        turn = QPoint(0, self.random.choice((-600, -120, 120, 600)))
        QTest.wheelEvent(self.top.windowHandle(), widget.mapTo(self.top, point), turn)
        QTest.qWait(0)

    def resize(self):
        size = (self.random.randint(900, 1366), self.random.randint(560, 740))
        self.note(f"resize to {size}")
        self.user.window.resize(*size)
        QTest.qWait(0)

    def aim(self):
        """A point on a control, scrolled into view. Rare kinds get more than their share."""
        kinds = {}
        for widget in self.top.findChildren(QWidget):
            if is_control(widget) and widget.window() is self.top:
                kinds.setdefault(type(widget).__name__, []).append(widget)
        if not kinds:
            return self.top, self.top.rect().center()
        groups = list(kinds.values())
        weights = [len(group) ** 0.5 for group in groups]
        widget = self.random.choice(self.random.choices(groups, weights)[0])
        for area in self.top.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        height = widget.height()
        if isinstance(widget, QAbstractItemView):
            height = min(height, 250)  # Lists are filled from the top.
        x = int(self.random.uniform(0.05, 0.95) * widget.width())
        y = int(self.random.uniform(0.1, 0.9) * height)
        return widget, QPoint(x, y)

    def close_all(self):
        while self.top is not self.user.window:
            self.top.close()
            QTest.qWait(0)
        if self.user.session.preferences.table_view:
            self.press("F9")  # Undo is off while players are looking.
        self.user.window.setFocus()  # Enters a number that was only typed.
        self.user.session.debouncer.flush()
        self.user.settle()


def is_control(widget):
    takes_focus = widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    return takes_focus and widget.isVisible() and widget.isEnabled()


def describe(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} “{widget.accessibleName() or text}”"
