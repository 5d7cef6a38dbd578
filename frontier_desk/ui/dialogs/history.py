"""The frame of a character's or a page's history."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QListWidget, QWidget

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import named, row

T = TypeVar("T")


def present_history(
    dialog: Dialog,
    snapshots: Sequence[tuple[datetime, T]],
    details: QWidget | QLayout,
    *,
    show: Callable[[T], object],
    restore: Callable[[T], object],
) -> None:
    """Lists the snapshots' times beside `details`, which `show` fills from the chosen one."""
    times = named(QListWidget(), tr("Snapshots"))
    times.setFixedWidth(LOOK.px(150))
    times.addItems([f"{taken:%Y-%m-%d %H:%M}" for taken, _ in snapshots])

    def show_at(place: int) -> None:
        show(snapshots[place][1])

    def restore_chosen() -> None:
        restore(snapshots[times.currentRow()][1])
        dialog.accept()

    times.currentRowChanged.connect(show_at)
    times.setCurrentRow(0)
    dialog.body.addLayout(row(times, details, spacing=12))
    dialog.add_buttons(tr("Restore this one"), restore_chosen, tr("Close"))
    dialog.present()
