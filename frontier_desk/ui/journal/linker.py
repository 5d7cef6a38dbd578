"""What a link does under the pointer, in a page or in a sheet's notes."""

from functools import partial
from html import escape
from typing import cast

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.spellings import bare_name
from frontier_desk.exchange.prose.tree import Link, plain_text
from frontier_desk.tabletop.campaign import WRITTEN_KINDS, PageKind
from frontier_desk.tabletop.messages import Text, joined, render, tr
from frontier_desk.tabletop.visibility import VISIBILITIES
from frontier_desk.ui.journal.open_page import Commands, go_to, menu_of
from frontier_desk.ui.session import Route, Session

_LETTERS_READ = 1500
_LETTERS_PREVIEWED = 280


class CampaignLinker:
    """Looks everything up in the open campaign, as it stands when it is asked."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        self._session = session
        self._parent = parent

    def _links(self) -> Links:
        return journal.links_of(self._session.desk, self._session.campaign_id)

    def names(self) -> list[str]:
        """Names and aliases, spelt as a link can hold them."""
        return self._links().names

    def preview(self, link: Link) -> str:
        """Who or what it is, and how its text begins."""
        links = self._links()
        target = links.target(link)
        if target is None:
            hint = tr("Nothing has this name yet. Follow the link to make it.")
            return f"<p>{escape(hint)}</p>"
        about, text = self._described(target)
        if target.visibility != "known":
            about.append(VISIBILITIES[target.visibility])
        beginning = plain_text(links.for_gm(without_passages(text)[:_LETTERS_READ]))
        beginning = " ".join(beginning.split())
        if len(beginning) > _LETTERS_PREVIEWED:
            beginning = beginning[:_LETTERS_PREVIEWED].rpartition(" ")[0] + "…"
        head = f"<p><b>{escape(target.name)}</b><br><i>{escape(render(joined(about)))}</i></p>"
        return f"{head}<p>{escape(beginning)}</p>" if beginning else head

    def _described(self, target: LinkTarget) -> tuple[list[Text], str]:
        desk = self._session.desk
        if target.is_page:
            page = journal.page(desk, target.id)
            return [journal.kind_of(page), *journal.facts_of(page)], journal.whole_text(page)
        summary = desk.roster.of(self._session.campaign_id)[target.id]
        about = [summary.concept, summary.faction, summary.whereabouts, summary.condition]
        return about, "" if summary.unreadable else desk.character(target.id).notes

    def follow(self, link: Link) -> None:
        """A link that leads nowhere opens a menu of what it could be made to lead to."""
        if target := self._links().target(link):
            go_to(self._session, target)
            return
        name = bare_name(link.name)
        commands: Commands = {}
        commands[tr("New person: {name}", name=name)] = partial(self._make_person, name)
        for kind, kind_name in WRITTEN_KINDS.items():
            caption = tr("New page: {name} ({kind})", name=name, kind=kind_name)
            commands[caption] = partial(self._make_page, name, cast(PageKind, kind))
        menu_of(self._session, self._parent, commands).popup(QCursor.pos())

    def _make_person(self, name: str) -> None:
        from frontier_desk.desk.pages import missing

        session = self._session
        session.go(Route("characters", missing.make_person(session.desk, session.campaign, name)))

    def _make_page(self, name: str, kind: PageKind) -> None:
        from frontier_desk.desk.pages import missing

        session = self._session
        session.go(Route("pages", missing.make_page(session.desk, session.campaign, name, kind)))
