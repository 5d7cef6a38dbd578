"""The editors of numbers, flags and choices, and which editor a field gets."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionButton,
    QStylePainter,
)

from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import caption, tip
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.text_editors import TextEditor
from frontier_desk.ui.widgets.words import focus_ring

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class NumberEditor(QSpinBox):
    """If the field may be blank, one step below its least value shows a dash and means None."""

    entered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setKeyboardTracking(False)
        self._blank_at: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.valueChanged.connect(self._enter)

    def _enter(self, value: int) -> None:
        self.entered.emit(None if value == self._blank_at else value)

    def show_field(self, field: Field) -> None:
        """A blank is stored as the value below the least, and drawn as a dash."""
        may_be_blank = field.default is None or field.optional
        self._blank_at = field.least - 1 if may_be_blank else None
        value = field.default if isinstance(field.default, int) else field.least - 1
        with QSignalBlocker(self):
            self.setSpecialValueText("—" if may_be_blank else "")
            self.setRange(min(value, field.least - may_be_blank), max(value, field.most))
            self.setValue(value)
        digits = max(2, len(str(field.least)), len(str(field.most)))
        self.setFixedSize(LOOK.px(30 + 8 * digits), self.fontMetrics().height() + 9)

    def next_values(self) -> list[int]:
        """The number that is typed but not yet entered, or else one step down and one up."""
        typed, is_number = self.locale().toInt(self.cleanText())
        if is_number and typed != self.value():
            return [typed]
        return [self.value() - 1, self.value() + 1]

    def stepBy(self, steps: int) -> None:
        if self.value() == self._blank_at and steps > 0:
            self.setValue(max(self.minimum() + 1, min(0, self.maximum())))
        else:
            super().stepBy(steps)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class FlagEditor(QCheckBox):
    """Its label wraps, which Qt's own does not."""

    entered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._name = ""
        self._heights: dict[int, int] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(self._enter)

    def _enter(self) -> None:
        self.entered.emit(self.isChecked())

    def show_field(self, field: Field) -> None:
        self._name = render(field.name)
        self._heights = {}
        self.setText(caption(self._name))
        self.setChecked(bool(field.default))

    @property
    def _indent(self) -> int:
        return LOOK.px(13) + 7

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            room = QRect(0, 0, width - self._indent, 0)
            label = self.fontMetrics().boundingRect(room, _WRAPPED, self._name)
            self._heights[width] = label.height() + 4
        return self._heights[width]

    def minimumSizeHint(self) -> QSize:
        natural = self.sizeHint()
        return QSize(min(natural.width(), LOOK.px(150)), natural.height())

    def hitButton(self, point: QPoint) -> bool:
        return point.x() <= self.sizeHint().width() and self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QStylePainter(self)
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        painter.drawControl(QStyle.ControlElement.CE_CheckBox, option)
        painter.drawText(self.rect().adjusted(self._indent, 0, 0, 0), _WRAPPED, self._name)
        if self.hasFocus():
            focus_ring(painter, QRectF(self.rect()))


class ChoiceEditor(QComboBox):
    """A menu. `entered` gives the id of the choice."""

    entered = Signal(object)
    opening = Signal()

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=18)
        self._names: list[str] = []
        self._choices: object = None
        self._natural = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(self._enter)

    def _enter(self, index: int) -> None:
        self.entered.emit(self.itemData(index))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing the present choice keeps it, where Qt would go on from 1 to 10.

        Qt's search still hears the key, so that a 0 after it finds 10.
        """
        present = self.currentIndex()
        if not event.text().isdecimal() or event.text() != self.currentText():
            super().keyPressEvent(event)
            return
        with QSignalBlocker(self):
            super().keyPressEvent(event)
            self.setCurrentIndex(present)

    def show_field(self, field: Field) -> None:
        """Fills the menu again only if its choices have changed."""
        if field.choices != self._choices:
            self._choices = field.choices
            self.clear()
            self._names = [provide_for(render(choice.name)) or "—" for choice in field.choices]
            for name, choice in zip(self._names, field.choices, strict=True):
                self.addItem(name, choice.id)
            self._natural = self._widest_item()
            self.updateGeometry()
        self.setCurrentIndex(self.findData(field.default))

    def sizeHint(self) -> QSize:
        return QSize(min(self._natural, LOOK.px(250)), self.fontMetrics().height() + 9)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self._natural, LOOK.px(84)), self.fontMetrics().height() + 9)

    def _widest_item(self) -> int:
        longest = max(map(self.itemText, range(self.count())), key=len, default="")
        return self.fontMetrics().horizontalAdvance(longest) + LOOK.px(34)

    def show_notes(self, notes_by_id: Mapping[str, str]) -> None:
        """Writes a note after some of the choices, until the menu closes."""
        for index, name in enumerate(self._names):
            note = notes_by_id.get(self.itemData(index))
            self.setItemText(index, f"{name} · {note}" if note else name)

    def showPopup(self) -> None:
        self.opening.emit()
        self.view().setMinimumWidth(min(self._widest_item(), LOOK.px(500)))
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        self.show_notes({})

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


FieldEditor = NumberEditor | FlagEditor | ChoiceEditor | TextEditor


def editor_for(field: Field, debouncer: TypingDebouncer | None) -> FieldEditor:
    """A new, empty control for the field's kind."""
    if field.kind == "text":
        return TextEditor(debouncer)
    if field.kind == "number":
        return NumberEditor()
    if field.kind == "flag":
        return FlagEditor()
    return ChoiceEditor()


def show_field(editor: FieldEditor, field: Field) -> None:
    """Gives the control the field's name, summary and value."""
    editor.setAccessibleName(render(field.name))
    editor.setToolTip(tip(field.summary))
    editor.show_field(field)
