"""Small helpers for laying out and labelling. Users' text is never taken for markup."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from frontier_desk.tabletop.messages import Text, minus, render, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Breakdown, Part
from frontier_desk.ui.icons import set_icon
from frontier_desk.ui.look import LOOK, Face, provide_for

W = TypeVar("W", bound=QWidget)
Item = QWidget | QLayout | None
"""None is a stretch."""


def _fill(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int) -> None:
    layout.setSpacing(LOOK.px(spacing))
    layout.setContentsMargins(*[LOOK.px(margin)] * 4)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def column(
    *items: Item, on: QWidget | None = None, spacing: int = 6, margin: int = 0
) -> QVBoxLayout:
    """Items one under another. With `on`, this becomes that widget's layout."""
    layout = QVBoxLayout(on) if on else QVBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def row(*items: Item, on: QWidget | None = None, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    """Items side by side. With `on`, this becomes that widget's layout."""
    layout = QHBoxLayout(on) if on else QHBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def height_of(layout: QLayout, width: int) -> int:
    """What it needs at this width. Qt has no answer to that if nothing in it wraps."""
    if layout.hasHeightForWidth():
        return layout.totalHeightForWidth(width)
    return layout.totalSizeHint().height()


def named(widget: W, name: str) -> W:
    """The name is what a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def frame(name: str) -> QFrame:
    """A surface that `style.qss` knows by name."""
    surface = QFrame()
    surface.setObjectName(name)
    return surface


def label(text: str = "", face: Face = "plain", size: int = 0) -> QLabel:
    """Plain text that wraps."""
    widget = QLabel(provide_for(text), textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    widget.setFont(LOOK.font(face, size))
    return widget


def caption(text: str) -> str:
    """For buttons and menus, where an ampersand would mark a shortcut."""
    return provide_for(text).replace("&", "&&")


def button(
    text: str, call: Callable[[], object], look: str = "plain", icon: str = ""
) -> QPushButton:
    """`look` is a name that `style.qss` knows, and `icon` one in `resources/icons/lucide`."""
    widget = QPushButton(caption(text), autoDefault=False)
    widget.setProperty("look", look)
    widget.clicked.connect(lambda: call())
    if icon:
        set_icon(widget, icon)
    return widget


def icon_button(icon: str, name: str, call: Callable[[], object], hint: str = "") -> QPushButton:
    """A button without words. Its tooltip is the hint, or else its name."""
    widget = named(button("", call, icon=icon), name)
    widget.setToolTip(tip(hint or name))
    return widget


def scrolling(content: QWidget, name: str) -> QScrollArea:
    """The content in a scroll area that Tab passes by."""
    area = named(QScrollArea(widgetResizable=True), name)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setViewport(QWidget())  # Unlike Qt's own, it lets the background through.
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


def reveal(widget: QWidget) -> None:
    """Qt lays out the whole window for each widget shown. This leaves that until all are."""
    layouts = []
    ancestor = widget.parentWidget()
    while ancestor and (ancestor := ancestor.parentWidget()):
        if layout := ancestor.layout():
            layout.setEnabled(False)
            layouts.append(layout)
    try:
        widget.show()
    finally:
        for layout in layouts:
            layout.setEnabled(True)


def discard(widget: QWidget) -> None:
    """Safe even from inside the widget's own signal."""
    focused = QApplication.focusWidget()
    parent = widget.parentWidget()
    if focused and parent and (focused is widget or widget.isAncestorOf(focused)):
        parent.setFocus()  # Left to itself, Qt would move the focus on and scroll after it.
    if parent and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.hide()
    widget.deleteLater()


def tip(why: Text | Breakdown) -> str:
    """A tooltip's markup: the text, escaped, or a breakdown as a table."""
    if isinstance(why, Breakdown):
        name = escape(render(why.name))
        total = minus(why.total)
        last = f"<tr><th align=left>{name}</th><th align=right>{total}</th></tr>"
        return f"<table>{''.join(map(_tip_row, why.parts))}{last}</table>"
    text = render(why)
    return text and "<p>{}</p>".format(escape(text).replace("\n", "<br>"))


def _tip_row(part: Part) -> str:
    name = escape(render(part.name))
    if part.origin != "base":
        name += f" <i>({escape(render(ORIGINS[part.origin]))})</i>"
    return f"<tr><td>{name}&nbsp;&nbsp;</td><td align=right>{signed(part.amount)}</td></tr>"


def spoken(why: Text | Breakdown) -> str:
    """What a screen reader says in place of the tooltip."""
    if isinstance(why, Breakdown):
        return ", ".join(f"{render(part.name)} {signed(part.amount)}" for part in why.parts)
    return render(why)
