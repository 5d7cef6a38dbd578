"""A character's snapshots, to look at and restore."""

from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import history
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.desk.merging import listing
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name, Remark, Section
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.dialogs.history import present_history
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import scrolling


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

    def show(past: Scene[Any]) -> None:
        blocks: list[Block] = []
        if session.subject == id:
            grid = _differences(session.scene(id), past)
            blocks.append(Section(say("Differences"), [grid]))
        details.display(
            [*blocks, Section(say("As it was"), [Remark(stat_blocks.stat_text(past), "plain")])]
        )

    def restore(past: Scene[Any]) -> None:
        history.restore(session.desk, past)

    shown = scrolling(details, tr("Snapshot"))
    present_history(dialog, snapshots, shown, show=show, restore=restore)
