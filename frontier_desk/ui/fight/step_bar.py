"""The fight's next step, with the other things that can be done now."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from frontier_desk.ui.widgets.basics import row


class StepBar(QWidget):
    """The others stand beside the step, or under it where its words need the room."""

    def __init__(self, step: QPushButton, others: QWidget) -> None:
        super().__init__()
        self._step = step
        self._others = others
        self._layout = row(step, others, on=self)
        self._layout.setAlignment(step, Qt.AlignmentFlag.AlignTop)
        self._layout.setStretch(1, 1)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)

    def minimumSizeHint(self) -> QSize:
        width = max(self._step.minimumWidth(), self._others.minimumSizeHint().width())
        return QSize(width, self._layout.minimumSize().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        step = max(self._step.minimumWidth(), self._step.sizeHint().width())
        needed = step + self._layout.spacing() + self._others.minimumSizeHint().width()
        if self.width() < needed:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
