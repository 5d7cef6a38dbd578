"""A person at the window, who finds controls by the names that a screen reader would say."""

from time import monotonic

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QEnterEvent, QKeyEvent, QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QSpinBox,
    QTableView,
    QToolTip,
    QWidget,
)
from shiboken6 import isValid

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import campaigns
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.application import Application
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.sheet.level_marks import mark_areas
from frontier_desk.ui.widgets.job_runner import JobRunner

LEFT = Qt.MouseButton.LeftButton


def name_of(widget):
    if isinstance(widget, QAbstractButton | QLabel) and not widget.accessibleName():
        return widget.text().replace("&&", "&")
    return widget.accessibleName()


def _visible(top, kind=QWidget):
    found = top.findChildren(QWidget)
    return [widget for widget in found if isinstance(widget, kind) and widget.isVisibleTo(top)]


def _from_the_top(widgets, top):
    corner = QPoint()
    return sorted(widgets, key=lambda widget: widget.mapTo(top, corner).toTuple()[::-1])


def _busy_runners():
    windows = [each for each in QApplication.topLevelWidgets() if not each.parentWidget()]
    return [runner for each in windows for runner in each.findChildren(JobRunner) if runner.busy]


class User:
    def __init__(self, qtbot, app, folder, monkeypatch, clock):
        self.qtbot, self.app, self.folder, self.clock = qtbot, app, folder, clock
        self.monkeypatch = monkeypatch
        self.library = folder / "library.sqlite"
        self.start()

    # The program

    def start(self):
        self.application = Application(
            self.app, GAMES, self.library, self.folder / "window.json", self.clock
        )
        self.application.open()
        if self.window:
            self.desk.random.seed(7)
            self.session.preferences.forecast = False  # Its fights take seconds.
            self.window.resize(1366, 740)
        self.settle()

    def quit(self):
        while self.dialog:
            self.dialog.reject()
        if self.window:
            self.window.session.debouncer.flush()
            self.window.hide()
            self.window.deleteLater()
        self.application.close()
        self.application.window = None
        self.application.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        self.quit()
        self.start()

    @property
    def window(self):
        return self.application.window

    @property
    def desk(self):
        return self.application.desk

    @property
    def session(self):
        return self.window.session

    @property
    def scene(self):
        """Of the character or the fight on the page."""
        self.session.debouncer.flush()
        return self.desk.any_scene(self.session.route.id)

    @property
    def dialog(self):
        shown = [
            w for w in QApplication.topLevelWidgets() if isinstance(w, Dialog) and w.isVisible()
        ]
        if QApplication.activeModalWidget() in shown:
            return QApplication.activeModalWidget()
        return shown[-1] if shown else None

    @property
    def page(self):
        return self.window.page(self.session.route.page)

    @property
    def roller(self):
        return self.window.side.roller

    def settle(self):
        """Lets layouts and jobs finish."""
        deadline = monotonic() + 60
        self._handle_events()
        while runners := _busy_runners():
            while any(isValid(runner) and runner.busy for runner in runners):
                assert monotonic() < deadline, "A job never ends"
                QTest.qWait(5)
            self._handle_events()

    def _handle_events(self):
        for _ in range(12):
            self.app.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Looking

    def all(self, name, kind=QWidget, within=None):
        """Controls with this name, or else with a name that starts with it."""
        top = within or self.dialog or self.window
        fitting = [widget for widget in _visible(top, kind) if name_of(widget).startswith(name)]
        exact = [widget for widget in fitting if name_of(widget) == name]
        return _from_the_top(exact or fitting, top)

    def find(self, name, kind=QWidget, within=None, nth=0):
        found = self.all(name, kind, within)
        assert found, f"No {name!r} among: {self.text(within)}"
        return found[nth]

    def text(self, within=None):
        """All that can be read."""
        top = within or self.dialog or self.window
        pieces = []
        for widget in _from_the_top(_visible(top), top):
            pieces += [name_of(widget), widget.accessibleDescription()]
            if isinstance(widget, QLineEdit):
                pieces.append(widget.text())
            elif isinstance(widget, QComboBox):
                pieces += map(widget.itemText, range(widget.count()))
            elif hasattr(widget, "toPlainText"):
                pieces.append(widget.toPlainText())
            elif isinstance(widget, QListView):
                model = widget.model()
                pieces += [model.index(line, 0).data() for line in range(model.rowCount())]
            elif isinstance(widget, QTableView):
                model = widget.model()
                cells = (
                    (r, c) for r in range(model.rowCount()) for c in range(model.columnCount())
                )
                pieces += [str(model.index(*cell).data()) for cell in cells]
        return " | ".join(filter(None, pieces))

    def screenshot(self, path):
        self.settle()
        (self.dialog or self.window).grab().save(str(path))

    # Doing

    def click(self, name, within=None, nth=0):
        found = [
            w
            for w in self.all(name, QAbstractButton, within)
            if w.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        assert found, f"Nothing to click called {name!r} among: {self.text(within)}"
        widget = found[nth]
        assert widget.isEnabled(), f"{name!r} is disabled"
        point = widget.rect().center()
        if isinstance(widget, QCheckBox):
            point.setX(7)
        QTest.mouseClick(widget, LEFT, pos=point)
        self.settle()

    def mark(self, name, place, within=None, nth=0):
        """Clicks the dot, box or card at this place, counted from 1."""
        track = self.find(name, QSlider, within, nth)
        QTest.mouseClick(track, LEFT, pos=track.area(place - 1).center().toPoint())
        self.settle()

    def point_at(self, widget, place=None):
        """Moves the pointer onto a control, or onto one of its dots. Gives the tooltip's text."""
        point = widget.area(place - 1).center() if place else QPointF(widget.rect().center())
        QApplication.sendEvent(widget, QEnterEvent(point, point, widget.mapToGlobal(point)))
        self.settle()
        return self.tooltip

    @property
    def tooltip(self):
        return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()

    def fill(self, name, value, within=None, nth=0):
        """Types into a box, picks the menu item that starts so, or sets a tick box."""
        kinds = QComboBox | QSpinBox | QLineEdit | QPlainTextEdit | QCheckBox
        widget = self.find(name, kinds, within, nth)
        if isinstance(widget, QCheckBox):
            if widget.isChecked() != value:
                QTest.mouseClick(widget, LEFT, pos=QPoint(7, widget.height() // 2))
        elif isinstance(widget, QComboBox):
            items = [widget.itemText(place) for place in range(widget.count())]
            fitting = [item for item in items if item == value] or [
                item for item in items if item.startswith(value)
            ]
            assert fitting, f"No {value!r} among {items}"
            widget.setCurrentIndex(items.index(fitting[0]))
            widget.activated.emit(items.index(fitting[0]))
        else:
            widget.setFocus()
            widget.selectAll()
            self.type(str(value), widget)
            if isinstance(widget, QSpinBox):
                widget.interpretText()
        if self.window:
            self.session.debouncer.flush()
        self.settle()

    def type(self, text, widget=None):
        widget = widget or (self.dialog or self.window).focusWidget()
        assert widget, "Nothing has the focus"
        if not text:
            QTest.keyClick(widget, Qt.Key.Key_Delete)
        for letter in text:
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(widget, event)

    def press(self, keys, settling=True):
        top = self.dialog or self.window
        if QApplication.activeWindow() is not top and not QApplication.activePopupWidget():
            top.activateWindow()
            self.settle()
        combination = QKeySequence(keys)[0]
        QTest.keyClick(top.focusWidget() or top, combination.key(), combination.keyboardModifiers())
        if settling:
            self.settle()

    def menu(self, *path, start=None):
        """Such as `menu("File", "Import…")`."""
        holder = start or self.window.menuBar()
        for text in path:
            if isinstance(holder, QMenu):
                holder.aboutToShow.emit()
            names = {action.text().replace("&", ""): action for action in holder.actions()}
            action = names.get(text) or next(
                a for name, a in names.items() if name.startswith(text)
            )
            assert action.isEnabled(), f"{text!r} is disabled"
            holder = QMenu.menuInAction(action)
        action.trigger()
        self.settle()

    def pick(self, *path):
        """From the menu that has popped up."""
        popup = QApplication.activePopupWidget()
        popup.hide()
        self.menu(*path, start=popup)

    def choose(self, name):
        """In a searchable list."""
        self.fill("Search", name)
        self.press("Return")

    def add(self, button, name, detail=None):
        """Takes an entry through a picker."""
        self.click(button, within=self.page)
        self.choose(name)
        if detail is not None:
            self.type(detail, self.dialog.findChild(QLineEdit))
            self.press("Return")

    def take(self, name, level=None):
        """Clicks a round mark in the open picker, which stays open."""
        picker = self.dialog
        row = [offer.name for offer in picker.model.items].index(name)
        index = picker.model.index(row, 0)
        picker.view.scrollTo(index)
        levels = [mark.level for mark in picker.marks_at(row)]
        areas = mark_areas(picker.view.visualRect(index), len(levels))
        area = areas[0 if level is None else levels.index(level)]
        QTest.mouseClick(picker.view.viewport(), LEFT, pos=area.center().toPoint())
        self.settle()

    def go(self, name):
        self.press("Ctrl+K")
        self.choose(name)

    def begin(self, game_id, button=""):
        """From the first page: a new character, or with "Sample campaign" that."""
        if self.session.route.page != "welcome":
            self.menu("File", "New character in another game")
        card = self.find(render(read_game_info(game_id).name), within=self.page).parentWidget()
        self.click(button or render(read_game_info(game_id).forms[""]), within=card)

    def begin_empty(self, game_id):
        """In a campaign with nobody in it, which spares building a sheet."""
        campaigns.create(self.desk, campaigns.blank_campaign(self.desk, game_id))
        self.settle()

    def enter_dice(self, *answers):
        """One a throw: faces or cards as text, or a called result as a number or ("bust",)."""
        if not self.roller.real_dice.isVisible():
            self.click("Enter my dice", within=self.roller)
        for answer in answers:
            box = self.roller.real_dice.box
            assert box.isVisible(), f"Not asked for {answer!r}: {self.text(self.roller)}"
            assert self.window.focusWidget() is box
            self.type(str(answer[0] if isinstance(answer, tuple) else answer), box)
            self.press("Return")
        assert not self.roller.real_dice.isVisible(), self.text(self.roller.real_dice)

    def will_save(self, name):
        """Answers the next file dialog."""
        path = self.folder / name
        self.monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    def save(self, name):
        """Presses Save in the export dialog, and gives the file's bytes."""
        path = self.will_save(name)
        self.click("Save…")
        return path.read_bytes()

    def print_to_pdf(self, layout=None):
        self.press("Ctrl+P")
        if layout:
            self.fill("Layout", layout)
        return self.save("printed.pdf")

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        event = QDropEvent(
            QPointF(400, 300), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        )
        self.window.dropEvent(event)
        self.settle()
