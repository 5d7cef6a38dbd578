"""Asks what to pin, where the party is, and what goes into its purse."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.nights import purse, threads, tonight
from frontier_desk.tabletop.campaign import MOST_IN_PURSE, JournalPage
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.tabletop.money import in_dollars, read_cents
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.session import Session


def ask_what_to_pin(session: Session, parent: QWidget, night_id: str = "") -> None:
    """For tonight, unless another night is named. What is open is offered first."""
    desk = session.desk
    night = journal.page(desk, night_id) if night_id else tonight.current(desk, session.campaign_id)
    kind = tr("Character")
    offers = [Offer(each.id, each.title, kind, each.concept) for each in session.cast()]
    for page in journal.pages(desk, session.campaign_id):
        if page.kind not in ("night", "event"):
            offers.append(Offer(page.id, journal.title_of(page), render(journal.kind_of(page))))
    offers = [offer for offer in offers if not night or offer.value not in night.pinned]
    offers.sort(key=lambda offer: offer.value != session.route.id)
    pin = partial(tonight.pin, desk, session.campaign_id, night_id=night_id)
    Chooser(parent, tr("Pin"), among(offers), pin, verb=tr("Pin"), many=True).present()


def print_pinned(session: Session, parent: QWidget, night: JournalPage) -> None:
    """The people as cards, and the pages after them."""
    request = ExportRequest(
        campaign=session.campaign_id,
        characters=[id for id in night.pinned if session.summary(id)],
        pages=[id for id in night.pinned if session.desk.is_live("pages", id)],
        layout="cards",
    )
    ExportDialog(session, parent, request).present()


def ask_where(session: Session, parent: QWidget) -> None:
    """Offers the journal's places. The one that is open comes first."""
    offers = []
    for page in journal.pages(session.desk, session.campaign_id):
        if page.kind == "place":
            offers.append(Offer(page.id, journal.title_of(page)))
    offers.sort(key=lambda offer: offer.value != session.route.id)
    offers.append(Offer("", tr("Nowhere in particular")))

    def move(ids: list[str]) -> None:
        tonight.move_party(session.desk, session.campaign_id, ids[0])

    Chooser(parent, tr("Where is the party?"), among(offers), move, verb=tr("OK")).present()


def ask_for_thread(session: Session, parent: QWidget) -> None:
    """It is written on tonight's page."""

    def finish(answers: Values) -> None:
        threads.add(session.desk, session.campaign_id, answers.text("thread"))

    ask(parent, say("Add a thread"), [words("thread", say("What is still open"))], finish)


def ask_about_purse(session: Session, parent: QWidget) -> None:
    """Money goes in or out."""
    income = words("in", say("Dollars put in"))
    expense = words("out", say("Dollars taken out"))

    def finish(answers: Values) -> None:
        cents = cents_in(answers.text("in"), income.name)
        cents -= cents_in(answers.text("out"), expense.name)
        purse.pay(session.desk, session.campaign_id, cents)

    summary = say("It holds ${dollars}.", dollars=in_dollars(session.campaign.purse))
    ask(parent, say("The party’s purse"), [income, expense], finish, summary=summary)


def cents_in(typed: str, name: Text) -> int:
    """An empty box is no money."""
    return read_cents(typed, name, MOST_IN_PURSE) if typed.strip() else 0
