"""What a game night's page has besides its text: pinned things, and closing the night."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import game_night, journal
from frontier_desk.desk.campaign.links import Links, Target
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.fields import Values, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Section
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.journal.open_page import OpenPage, link_button
from frontier_desk.ui.session import Session

_MOST_PINS_SHOWN = 40


@dataclass(frozen=True, kw_only=True)
class Tonight:
    """The tools of one game night's page, as it stands."""

    session: Session
    parent: QWidget
    page: JournalPage
    links: Links

    def section(self) -> Section:
        """The pinned things, with the buttons below them."""
        pinned = [link_button(self.session, target) for target in self._pinned()]
        close = say("Closed") if self.page.closed else say("Close the night…")
        tools = [
            callback_button(say("Pin NPCs and handouts…"), self._ask_what_to_pin),
            callback_button(say("Print the pinned"), self._print_pinned, enabled=bool(pinned)),
            callback_button(say("Unpin…"), self._ask_what_to_unpin, enabled=bool(pinned)),
            callback_button(close, self._close_night, enabled=not self.page.closed),
        ]
        return Section(say("Tonight"), [Buttons(pinned[:_MOST_PINS_SHOWN]), Buttons(tools)])

    def _pinned(self) -> list[Target]:
        return [self.links.targets[id] for id in self.page.pinned if id in self.links.targets]

    def _ask_what_to_pin(self) -> None:
        taken = {self.page.id, *self.page.pinned}
        others = [target for target in self.links.targets.values() if target.id not in taken]
        self._choose(tr("Pin"), others, self._pin)

    def _ask_what_to_unpin(self) -> None:
        self._choose(tr("Unpin"), self._pinned(), self._unpin)

    def _choose(
        self, verb: str, targets: Sequence[Target], then: Callable[[list[str]], None]
    ) -> None:
        offers = []
        for target in targets:
            kind = tr("Journal page") if target.is_page else tr("Character")
            offers.append(Offer(target.id, target.name, kind))
        Chooser(self.parent, verb, among(offers), then, verb=verb, many=True).present()

    def _pin(self, ids: list[str]) -> None:
        pinned = (*self.page.pinned, *ids)
        journal.change_page(self.session.desk, self.page.id, say("Pin"), pinned=pinned)

    def _unpin(self, ids: list[str]) -> None:
        pinned = tuple(id for id in self.page.pinned if id not in ids)
        journal.change_page(self.session.desk, self.page.id, say("Unpin"), pinned=pinned)

    def _print_pinned(self) -> None:
        request = ExportRequest(
            campaign=self.session.campaign_id,
            characters=[target.id for target in self._pinned() if not target.is_page],
            pages=[target.id for target in self._pinned() if target.is_page],
            layout="cards",
        )
        ExportDialog(self.session, self.parent, request).present()

    def _close_night(self) -> None:
        title = say("Close the game night")
        currency = self.session.desk.game(self.session.campaign_id).currency
        heroes = [each for each in self.session.cast() if each.role == "pc" and not each.unreadable]
        if not currency or not heroes:
            ask(self.parent, title, [], partial(self._award, []))
            return
        fields = [number("amount", currency, 1, least=0, most=999)]
        for hero in heroes:
            fields.append(flag(hero.id, hero.title, hero.status == "alive"))
        summary = say("Each one ticked gets the award in their ledger.")
        ask(self.parent, title, fields, partial(self._award, heroes), summary=summary)

    def _award(self, heroes: Sequence[Summary], answers: Values) -> None:
        present = [hero.id for hero in heroes if answers.flag(hero.id)]
        game_night.close(self.session.desk, self.page.id, present, answers.number("amount"))


def night_sections(opened: OpenPage) -> list[Block]:
    """A game night's tools."""
    if opened.page.kind != "night":
        return []
    return [Tonight(**vars(opened)).section()]
