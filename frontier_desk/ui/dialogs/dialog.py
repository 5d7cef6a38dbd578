"""Dialogs and popovers, a small form, and a job's progress."""

from collections.abc import Callable, Sequence
from math import isclose
from time import perf_counter
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QWidget,
)

from frontier_desk.tabletop.fields import Field, Value, Values, filled
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.actions import FormLayout
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, render, tr
from frontier_desk.ui.editors.forms import form, inputs, panel
from frontier_desk.ui.keys import BLANK_KEY, TABLE_VIEW_KEY, is_pressed
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.stray_clicks import StrayClicks
from frontier_desk.ui.widgets.basics import button, column, height_of, named, row, scrolling
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.tab_order import in_reading_order, put_tab_order_right
from frontier_desk.ui.widgets.words import words

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
KEYS_FOR_ANYWHERE = (BLANK_KEY, TABLE_VIEW_KEY)
"""Blanking the players' window and Table view must not wait for a dialog to close."""
_AT_ONCE_SECONDS = 0.03
_UNSEEN = Qt.WidgetAttribute.WA_DontShowOnScreen
_UNSEEN_MS = 400


class Dialog(QDialog):
    """A title, a body, a line for what went wrong, and buttons."""

    def __init__(self, parent: QWidget, title: str, width: int = 420, height: int = 0) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.heading = words(title, "display", size=18)
        self.body = column(spacing=8)
        self.error_line = words("")
        self.error_line.hide()
        self.buttons = row(None)
        self.main_button: QPushButton | None = None
        self.can_cancel = True
        self._has_finished = False
        self._stray_clicks = StrayClicks(self)
        self._size = LOOK.px(width), LOOK.px(height)
        parts = (self.heading, self.body, self.error_line, self.buttons)
        column(*parts, on=self, spacing=9, margin=16).setStretch(1, 1)

    def add_buttons(
        self, main: str, call: Callable[[], object], cancel: str | None = None
    ) -> QPushButton:
        """The main button runs `call`, and shows a refusal here instead of closing."""
        if cancel != "":
            self.cancel_button = button(cancel or tr("Cancel"), self.reject)
            self.buttons.addWidget(self.cancel_button)
        self.main_button = button(main, lambda: self.attempt(call), "primary")
        self.buttons.addWidget(self.main_button)
        return self.main_button

    def reject(self) -> None:
        if self.can_cancel:
            super().reject()

    def done(self, result: int) -> None:
        """Only once, though a double click asks twice."""
        if not self._has_finished:
            self._has_finished = True
            super().done(result)

    def attempt(self, call: Callable[[], object]) -> None:
        """Runs `call`, and shows a refusal in the dialog."""
        try:
            call()
        except Refusal as refusal:
            self.complain(render(refusal.message))

    def complain(self, text: str) -> None:
        """Says what went wrong. An empty text takes that away."""
        self.error_line.set_words(text, tone="warning")
        self.error_line.setVisible(bool(text))
        self.fit(grow_only=True)

    def fit(self, grow_only: bool = False) -> None:
        """Sizes the dialog to what it holds, within the screen."""
        room = self.screen().availableGeometry()
        width = min(max(self._size[0], self.minimumSizeHint().width()), room.width())
        height = self._size[1] or self._natural_height(width)
        if grow_only:
            width = max(width, self.width())
            height = max(height, self.height())
        self.resize(width, min(height, room.height() - 40))

    def _natural_height(self, width: int) -> int:
        layout = self.layout()
        area = self.findChild(QScrollArea)
        assert layout
        layout.activate()
        height = height_of(layout, width)
        if area and (content := area.widget()):
            inside = content.heightForWidth(width - LOOK.px(44))
            height += max(inside, content.minimumSizeHint().height()) + 4 - area.sizeHint().height()
        return height

    def present(self) -> None:
        """Shows the dialog, with the focus on its first control."""
        self.fit()
        self.show()
        self.fit()
        self.activateWindow()
        if first := next(in_reading_order(self.body), self.main_button):
            first.setFocus(Qt.FocusReason.OtherFocusReason)
            if isinstance(first, QLineEdit | QAbstractSpinBox):
                first.selectAll()

    def focus_on_cancel(self) -> None:
        """For what cannot be undone, so that a stray Enter does no harm."""
        if self.cancel_button:
            self.cancel_button.setFocus(Qt.FocusReason.OtherFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._stray_clicks)

    def focusNextPrevChild(self, next: bool) -> bool:
        put_tab_order_right(self)
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        is_for_anywhere = any(is_pressed(event, keys) for keys in KEYS_FOR_ANYWHERE)
        if is_for_anywhere and (parent := self.parentWidget()):
            QApplication.sendEvent(parent.window(), event)
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif isinstance(focused, QAbstractButton) and not focused.isCheckable():
            focused.click()
        elif self.main_button:
            commit_typed_number(self)
            self.main_button.click()


def commit_typed_number(window: QWidget) -> None:
    """A number box reports what was typed only once it is left. This makes it do so now."""
    if isinstance(focused := window.focusWidget(), QAbstractSpinBox):
        focused.interpretText()


class Popover(Dialog):
    """A card beside the thing that was clicked. A click elsewhere closes it."""

    def __init__(self, control: QWidget, title: str, width: int = 340) -> None:
        super().__init__(control, title, width)
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setWindowModality(Qt.WindowModality.NonModal)
        self.setObjectName("popover")
        self._corner = control.mapToGlobal(QPoint(0, control.height() + 2))

    def fit(self, grow_only: bool = False) -> None:
        """Also keeps the card on the screen, as near to its control as it can be."""
        super().fit(grow_only)
        room = (QApplication.screenAt(self._corner) or self.screen()).availableGeometry()
        x = max(room.left(), min(self._corner.x(), room.right() - self.width()))
        self.move(x, max(room.top(), min(self._corner.y(), room.bottom() - self.height())))


def ask(
    parent: QWidget,
    title: Text,
    fields: Sequence[Field] | Callable[[Values], Sequence[Field]],
    then: Callable[[Values], object],
    *,
    summary: Text = "",
    verb: str = "",
    price: Callable[[Values], Text] | None = None,
    layout: FormLayout | None = None,
) -> Dialog:
    """A small form. Given as a function, its fields may depend on the answers so far.

    `price` says what the answers so far would cost.
    """
    dialog = Dialog(parent, render(title), 860 if layout else 500)
    stack = panel()
    price_line = words("")
    given: dict[str, Value] = {}

    def present_fields() -> Sequence[Field]:
        return fields(Values(given)) if callable(fields) else fields

    def enter(id: str, value: Value) -> None:
        given[id] = value
        refresh()
        dialog.fit(grow_only=True)

    def refresh() -> None:
        shown = [field for field in present_fields() if field.place != "hidden"]
        introduction = [Remark(summary)] if summary else []
        if layout:
            answers = filled(present_fields(), given)
            stack.display([*introduction, *layout(answers, inputs(shown, given, enter))])
        else:
            stack.display([*introduction, form(shown, given, enter)])
        if price:
            show_price(render(price(filled(present_fields(), given))))

    def show_price(text: str) -> None:
        price_line.set_words(text, tone="strong")
        price_line.setVisible(bool(text))
        main_button.setAccessibleDescription(text)
        for box in stack.findChildren(QAbstractSpinBox):
            box.setKeyboardTracking(True)  # Or Enter would buy at a price that was never shown.

    def finish() -> None:
        then(filled(present_fields(), given))
        dialog.accept()

    dialog.body.addWidget(scrolling(stack, render(title)))
    dialog.body.addWidget(price_line)
    price_line.hide()
    main_button = dialog.add_buttons(verb or tr("OK"), finish)
    refresh()
    dialog.present()
    return dialog


def tell(parent: QWidget, title: str, blocks: Sequence[Block]) -> Dialog:
    """Shows blocks that are only to be read."""
    dialog = Dialog(parent, title, 520)
    stack = panel()
    stack.display(blocks)
    dialog.body.addWidget(scrolling(stack, title))
    dialog.add_buttons(tr("Close"), dialog.accept, cancel="")
    dialog.present()
    return dialog


def with_progress(
    parent: QWidget,
    title: str,
    job: Job[Any],
    then: Callable[[Any], object],
    *,
    can_cancel: bool = True,
) -> Dialog:
    """Runs a job behind a bar that can be cancelled, which leaves everything as it was.

    The dialog keeps the user's hands off the window at once, but is seen only if the job lasts.
    A job that says it is all done is past cancelling.
    """
    dialog = Dialog(parent, title)
    window = parent.window()
    bar = progress_bar()
    runner = JobRunner(dialog)

    def reveal() -> None:
        if dialog.isVisible() and dialog.testAttribute(_UNSEEN):
            dialog.hide()
            dialog.setAttribute(_UNSEEN, False)
            dialog.present()

    def give_back_the_keyboard() -> None:
        """If another dialog closed meanwhile, Qt tried to pass the focus to this unseen one."""
        if dialog.testAttribute(_UNSEEN) and not QApplication.activeWindow():
            window.activateWindow()

    def show_progress(done: float) -> None:
        bar.setValue(max(bar.value(), round(done * bar.maximum())))
        stop.setEnabled(can_cancel and not isclose(done, 1))

    def finish(result: object) -> None:
        dialog.accept()
        then(result)

    def refuse(reason: str) -> None:
        bar.hide()
        dialog.can_cancel = True
        stop.setEnabled(True)
        stop.setText(tr("Close"))
        reveal()
        dialog.complain(reason)

    runner.progressed.connect(show_progress)
    runner.refused.connect(refuse)
    dialog.rejected.connect(runner.cancel)
    dialog.finished.connect(give_back_the_keyboard)
    dialog.body.addWidget(bar)
    stop = dialog.add_buttons(tr("Cancel"), dialog.reject, cancel="")
    stop.setEnabled(can_cancel)
    dialog.can_cancel = can_cancel
    dialog.setAttribute(_UNSEEN)
    dialog.show()
    QTimer.singleShot(_UNSEEN_MS, dialog, reveal)
    runner.start(job, finish)
    return dialog


def run_job(parent: QWidget, title: str, job: Job[Any], then: Callable[[Any], object]) -> None:
    """Small work is done, or refused, before this returns. Longer work goes on `with_progress`."""
    deadline = perf_counter() + _AT_ONCE_SECONDS
    try:
        while perf_counter() < deadline:
            next(job)
    except StopIteration as end:
        result = end.value
    else:
        with_progress(parent, title, job, then)
        return
    then(result)


def progress_bar() -> QProgressBar:
    """A bar that runs from 0 to 1000."""
    return named(QProgressBar(maximum=1000, textVisible=False), tr("Progress"))
