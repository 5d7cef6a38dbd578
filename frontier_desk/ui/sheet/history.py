"""A character's snapshots, to look at and restore."""

from typing import Any

from PySide6.QtWidgets import QListWidget, QWidget

from frontier_desk.desk.campaign import history
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.desk.merging import listing
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name, Remark, Section
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import named, row, scrolling


def _differences(now: Scene[Any], then: Scene[Any]) -> Block:
    rows = [
        [Name(line.name), Name(line.before or "—"), Name(line.after or "—", tone="strong")]
        for line in listing.between(now, then)
    ]
    if not rows:
        return Remark(say("This would change nothing."))
    return Grid(["", say("Now"), say("Then ‹earlier›")], rows, (2, 2, 2))


def open_history(session: Session, id: str, parent: QWidget) -> None:
    """Lists the character's snapshots, with what has changed since each and a way back to it."""
    snapshots = history.snapshots(session.desk, id)
    if not snapshots:
        raise Refusal(say("This character has no history that can be read."))
    dialog = Dialog(parent, tr("History"), 780, 540)
    details = panel()
    times = named(QListWidget(), tr("Snapshots"))
    times.setFixedWidth(LOOK.px(150))
    times.addItems([f"{taken:%Y-%m-%d %H:%M}" for taken, _ in snapshots])

    def show(place: int) -> None:
        past = snapshots[place][1]
        blocks: list[Block] = []
        if session.subject == id:
            grid = _differences(session.scene(id), past)
            blocks.append(Section(say("Differences"), [grid]))
        details.display(
            [*blocks, Section(say("As it was"), [Remark(stat_blocks.stat_text(past), "plain")])]
        )

    def restore() -> None:
        history.restore(session.desk, snapshots[times.currentRow()][1])
        dialog.accept()

    times.currentRowChanged.connect(show)
    times.setCurrentRow(0)
    dialog.body.addLayout(row(times, scrolling(details, tr("Snapshot")), spacing=12))
    dialog.add_buttons(tr("Restore this one"), restore, tr("Close"))
    dialog.present()
