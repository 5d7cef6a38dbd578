"""The fight's next step, with the other things that can be done now."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from frontier_desk.ui.widgets.basics import row


class StepBar(QWidget):
    """The others stand beside the step, or under it where that takes fewer rows."""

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
        if self._is_better_stacked():
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)

    def _is_better_stacked(self) -> bool:
        step = self._step.sizeHint().expandedTo(self._step.minimumSize())
        rest = self.width() - step.width() - self._layout.spacing()
        if rest < self._others.minimumSizeHint().width():
            return True
        stacked = step.height() + self._layout.spacing() + self._others.heightForWidth(self.width())
        return stacked < self._others.heightForWidth(rest)
