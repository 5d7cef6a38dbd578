"""The order in which Tab visits the controls.

`QLayout.itemAt` is avoided: the Python wrapper of a layout item outlives the item, and
corrupts memory once Qt has freed it.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def in_reading_order(item: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The visible controls that take focus, as they are laid out."""
    if item is None or (isinstance(item, QWidget) and item.isHidden()):
        return
    if isinstance(item, QScrollArea):
        yield from in_reading_order(item.widget())
    elif isinstance(item, QWidget) and item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif isinstance(item, QWidget) and item.layout():
        yield from in_reading_order(item.layout())
    else:
        for part in _parts_of(item):
            yield from in_reading_order(part)


def _parts_of(item: QWidget | QLayout) -> list[QWidget | QLayout]:
    if isinstance(item, QWidget):
        return list(_child_widgets(item))
    candidates: list[QWidget | QLayout] = [*_child_widgets(item.parentWidget())]
    candidates += item.findChildren(QLayout, options=_DIRECT)
    members = [part for part in candidates if item.indexOf(part) >= 0]
    return sorted(members, key=partial(_position, item))


def _position(layout: QLayout, part: QWidget | QLayout) -> tuple[int, ...]:
    index = layout.indexOf(part)
    if isinstance(layout, QGridLayout):
        return cast(tuple[int, ...], layout.getItemPosition(index))
    return (index,)


def _child_widgets(parent: QWidget | None) -> list[QWidget]:
    children = parent.children() if parent else []
    return [child for child in children if isinstance(child, QWidget) and not child.isWindow()]


def put_tab_order_right(root: QWidget) -> None:
    """Qt tabs in the order of creation, and sheets grow in the middle."""
    for first, second in pairwise(in_reading_order(root)):
        QWidget.setTabOrder(first, second)


def enter_focused_container(window: QWidget) -> bool:
    """A page holds the focus when it opens, and Tab should lead into it. Says whether it did."""
    holder = window.focusWidget()
    if holder is None or holder.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return False
    first = next(in_reading_order(holder), None)
    if first:
        first.setFocus(Qt.FocusReason.TabFocusReason)
    return first is not None
