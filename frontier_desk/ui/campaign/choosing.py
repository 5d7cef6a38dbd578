"""Choosing characters from the cast, and jumping to anything."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import fights, journal, rule_changes
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import PAGE_KINDS
from frontier_desk.tabletop.character.character import ROLES
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.layout import reference
from frontier_desk.tabletop.messages import folded, render, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.session import Route, Session

_MOST_LISTED = 300


def open_fights(session: Session) -> list[AnyFight]:
    found = fights.fights(session.desk, session.campaign_id)
    return [fight for fight in found if session.shows_fight(fight)]


def open_topics(session: Session) -> list[reference.Topic]:
    return reference.topics(
        session.secret_filter().rules()
        if session.table_view
        else rule_changes.draft_of(session.desk, session.campaign_id)
    )


def _offer(summary: Summary, value: object) -> Offer:
    line = " · ".join(filter(None, (summary.concept, summary.faction, *summary.tags)))
    group = say("Group of {count}", count=len(summary.members))
    kind = group if summary.members else ROLES[summary.role]
    return Offer(value, summary.title, render(kind), line)


def choose_characters(
    session: Session,
    parent: QWidget,
    title: str,
    then: Callable[[list[str]], object],
    without: Collection[str] = (),
    many: bool = True,
    only_creatures: bool = False,
) -> Chooser:
    def search(typed: str) -> Sequence[Offer]:
        found = [
            each for each in session.cast(typed) if each.id not in without and not each.unreadable
        ]
        if only_creatures:
            found = [each for each in found if each.creature]
        start = folded(typed.strip())
        found.sort(key=lambda each: (start not in each.sort_name, *each.billing))
        return [_offer(summary, summary.id) for summary in found[:_MOST_LISTED]]

    chooser = Chooser(parent, title, search, then, tr("Add") if many else tr("Choose"), many)
    chooser.present()
    return chooser


def jump(session: Session, parent: QWidget) -> None:
    pages = session.secret_filter().pages()
    fixed = [
        Offer((Route("fights", each.id), ""), render(each.title), tr("Fight"))
        for each in open_fights(session)
    ]
    fixed += [
        Offer((Route(""), each.id), each.name, tr("Campaign")) for each in session.desk.campaigns()
    ]
    fixed += [
        Offer(
            (Route("rules", each.key), ""),
            render(each.rule.name),
            render(each.heading),
            render(each.rule.summary),
        )
        for each in open_topics(session)
    ]

    def search(typed: str) -> Sequence[Offer]:
        start = folded(typed.strip())
        cast = sorted(session.cast(typed), key=lambda summary: start not in summary.sort_name)
        found = [_offer(each, (Route("characters", each.id), "")) for each in cast[:_MOST_LISTED]]
        found += [
            Offer(
                (Route("pages", page.id), ""), journal.title_of(page), render(PAGE_KINDS[page.kind])
            )
            for page in pages
            if journal.page_has(page, typed)
        ]
        return sorted(
            [*found, *among(fixed)(typed)], key=lambda offer: start not in folded(offer.name)
        )

    Chooser(
        parent, tr("Jump to"), search, lambda chosen: session.go(*chosen[0]), tr("Go")
    ).present()
