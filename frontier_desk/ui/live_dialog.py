"""A dialog whose blocks follow every edit."""

from collections.abc import Callable, Sequence

from frontier_desk.tabletop.layout.blocks import (
    Block,
)
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext, Perform
from frontier_desk.ui.editors.price_hint import Price
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import scrolling


def keep_showing(
    session: Session,
    dialog: Dialog,
    perform: Perform,
    blocks: Callable[[], Sequence[Block] | None],
    price: Price | None = None,
) -> Callable[[], None]:
    """Opens the dialog, and closes it once `blocks` gives None. Gives a function that redraws."""
    stack = Stack(EditorContext(perform, session.debouncer, "plain", price), spacing=7)
    route = session.route

    def refresh() -> None:
        shown = blocks() if session.route == route else None
        if shown is None:
            dialog.accept()
        else:
            stack.display(shown)
            dialog.fit(grow_only=True)

    def stop() -> None:
        session.changed.disconnect(refresh)
        session.debouncer.flush()

    session.changed.connect(refresh)
    dialog.finished.connect(stop)
    dialog.body.addWidget(scrolling(stack, dialog.windowTitle()))
    refresh()
    dialog.present()
    return refresh
