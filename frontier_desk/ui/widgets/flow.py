"""Widgets that wrap like words."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """Places its children itself, since a layout written in Python must hold Qt's layout items."""

    def __init__(self, gap: int) -> None:
        super().__init__()
        self._gap = gap
        self._leading = gap // 2 + 1
        self._widgets: Sequence[QWidget] = ()
        self._known_sizes: list[QSize] | None = None
        self._heights: dict[int, int] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_widgets(self, children: Sequence[QWidget]) -> None:
        """They must be children of this widget already."""
        self._widgets = children
        self._known_sizes = None
        for child in children:
            child.raise_()  # Tab follows the stacking order.
        self._arrange()
        self.updateGeometry()

    def _sizes(self) -> list[QSize]:
        """Qt tells of a change in a child's size only while this is visible."""
        if self._known_sizes is None or not self.isVisible():
            sizes = [widget.sizeHint() for widget in self._widgets]
            if sizes != self._known_sizes:
                self._heights = {}
            self._known_sizes = sizes
        return self._known_sizes

    def _lines(self, width: int) -> list[list[QRect]]:
        lines: list[list[QRect]] = []
        x = 0
        for size in self._sizes():
            if not lines or x + size.width() > width:
                lines.append([])
                x = 0
            lines[-1].append(QRect(QPoint(x, 0), size))
            x += size.width() + self._gap
        return lines

    def _areas(self, width: int) -> list[QRect]:
        areas = []
        y = 0
        for line in self._lines(width):
            height = max(area.height() for area in line)
            areas += [area.translated(0, y + (height - area.height()) // 2) for area in line]
            y += height + self._leading
        return areas

    def _arrange(self) -> None:
        for widget, area in zip(self._widgets, self._areas(self.width()), strict=True):
            widget.setGeometry(area)

    def heightForWidth(self, width: int) -> int:
        """Qt asks this many times over for each layout of the page."""
        self._sizes()
        if width not in self._heights:
            heights = [max(area.height() for area in line) for line in self._lines(width)]
            self._heights[width] = sum(heights) + self._leading * max(0, len(heights) - 1)
        return self._heights[width]

    def minimumSizeHint(self) -> QSize:
        return reduce(QSize.expandedTo, self._sizes(), QSize(0, 0))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._known_sizes = None
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self._arrange()
        return super().event(event)
