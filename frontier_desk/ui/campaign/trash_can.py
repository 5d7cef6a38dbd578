"""The trash. Emptying it is the one thing that asks first."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import trash
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import render, say, say_count, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button


def open_trash(session: Session, parent: QWidget) -> None:
    """Lists what can be restored, from every campaign."""
    items = trash.contents(session.desk)
    homes = {row.id: render(trash.name_of(row)) for row in session.desk.rows("campaigns")}
    offers = []
    for item in items:
        kind = render(trash.KINDS[item.table_name])
        minute = (item.row.deleted or "")[:16].replace("T", " ")
        line = f"{homes[item.row.campaign_id]} · {minute}"
        offers.append(Offer(item, render(item.name), kind, line))
    chooser = Chooser(
        parent,
        tr("Trash"),
        among(offers),
        partial(trash.restore, session.desk),
        tr("Restore"),
        many=True,
        empty=say("The trash is empty. What you delete waits here until you empty it."),
    )

    def empty(answers: Values) -> None:
        trash.empty(session.desk)
        chooser.accept()

    warning = say_count(
        "{count} thing will be deleted for good, and nothing so far can be undone afterwards.",
        "{count} things will be deleted for good, and nothing so far can be undone afterwards.",
        len(items),
    )

    def ask_first() -> None:
        title = say("Empty the trash?")
        ask(chooser, title, [], empty, summary=warning, verb=tr("Delete for good"))

    emptying = button(tr("Empty the trash…"), ask_first)
    emptying.setEnabled(bool(items))
    chooser.buttons.insertWidget(0, emptying)
    chooser.present()
