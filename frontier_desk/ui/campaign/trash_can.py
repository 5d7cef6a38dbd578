"""The trash. Emptying it is the one thing that asks first."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import trash
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import render, say, say_count, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button


def open_trash(session: Session, parent: QWidget) -> None:
    """Lists what can be restored, from every campaign."""
    session.run(say("Trash"), trash.listing(session.desk), partial(_show, session, parent))


def _offers(desk: Desk, items: list[trash.Discarded]) -> list[Offer]:
    homes = {row.id: render(trash.name_of(row)) for row in desk.rows("campaigns")}
    kinds = {table_name: render(kind) for table_name, kind in trash.KINDS.items()}
    offers = []
    for item in items:
        minute = (item.row.deleted or "")[:16].replace("T", " ")
        line = f"{homes[item.row.campaign_id]} · {minute}"
        offers.append(Offer(item.row.id, render(item.name), kinds[item.table_name], line))
    return offers


def _show(session: Session, parent: QWidget, items: list[trash.Discarded]) -> None:
    offers = _offers(session.desk, items)

    def restore(ids: list[str]) -> None:
        by_id = {item.row.id: item for item in items}
        job = trash.restoring(session.desk, [by_id[id] for id in ids])
        session.run(say("Restore from the trash"), job)

    chooser = Chooser(
        parent,
        tr("Trash"),
        among(offers),
        restore,
        tr("Restore"),
        many=True,
        empty=say("The trash is empty. What you delete waits here until you empty it."),
    )

    def empty(answers: Values) -> None:
        session.run(say("Empty the trash"), trash.emptying(session.desk))
        chooser.accept()

    warning = say_count(
        "{count} thing will be deleted for good, and nothing so far can be undone afterwards.",
        "{count} things will be deleted for good, and nothing so far can be undone afterwards.",
        len(offers),
    )

    def ask_first() -> None:
        title = say("Empty the trash?")
        dialog = ask(chooser, title, [], empty, summary=warning, verb=tr("Delete for good"))
        dialog.focus_on_cancel()

    emptying = button(tr("Empty the trash…"), ask_first)
    emptying.setEnabled(bool(offers))
    chooser.buttons.insertWidget(0, emptying)
    chooser.present()
