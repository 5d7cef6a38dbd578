"""Choosing characters from the cast, and jumping to anything."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import fights, journal, rule_changes
from frontier_desk.desk.pages import search as page_search
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.character.character import ROLES
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.layout import reference
from frontier_desk.tabletop.messages import folded, joined, render, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.words import Words

_MOST_LISTED = 300
_MOST_EXPLAINED = 40
_TOOLS = {
    "party": say("The party"),
    "roster": say("Roster"),
    "calendar": say("Calendar"),
    "relations": say("Who knows whom"),
    "threads": say("Open threads"),
}


class _Destination(NamedTuple):
    route: Route
    campaign_id: str = ""


def open_fights(session: Session) -> list[AnyFight]:
    """The fights to list."""
    return fights.fights(session.desk, session.campaign_id)


def open_topics(session: Session) -> list[reference.Topic]:
    """The rules to list, with those that are only drafted."""
    return reference.topics(rule_changes.draft_of(session.desk, session.campaign_id))


def _offer(summary: Summary, value: object) -> Offer:
    line = joined([summary.concept, summary.faction, *summary.tags])
    kind = ROLES[summary.role]
    if summary.story_only:
        kind = say("NPC without numbers")
    elif summary.creature:
        kind = say("Creature")
    elif summary.members:
        kind = say("Group of {count}", count=len(summary.members))
    return Offer(value, summary.title, render(kind), render(line), render(summary.condition))


def choose_characters(
    session: Session,
    parent: QWidget,
    title: str,
    then: Callable[[list[str]], object],
    without: Collection[str] = (),
    many: bool = True,
    only_creatures: bool = False,
) -> Chooser:
    """Opens a searchable list of the cast. `then` gets the ids of the chosen."""

    def search(typed: str) -> Sequence[Offer]:
        found = [
            each for each in session.cast(typed) if each.id not in without and not each.unreadable
        ]
        if only_creatures:
            found = [each for each in found if each.creature]
        start = folded(typed.strip())
        found.sort(key=lambda each: (start not in each.sort_name, *each.billing))
        return [_offer(summary, summary.id) for summary in found[:_MOST_LISTED]]

    verb = tr("Add") if many else tr("Choose")
    chooser = Chooser(parent, title, search, then, verb, many=many)
    if many:
        hint = Words("small")
        hint.set_words(tr("Hold Ctrl or Shift to choose several."), tone="quiet")
        chooser.body.addWidget(hint)
    chooser.present()
    return chooser


def jump(session: Session, parent: QWidget) -> None:
    """Opens one search over characters, pages, fights, campaigns and rules."""
    pages = journal.pages(session.desk, session.campaign_id)
    search_the_rest = among(_all_the_rest(session))

    def search(typed: str) -> Sequence[Offer]:
        start = folded(typed.strip())
        found = _people(session, typed)
        for place, match in enumerate(page_search.find(pages, typed)[:_MOST_LISTED]):
            destination = _Destination(Route("pages", match.page.id))
            kind = render(journal.kind_of(match.page))
            line = match.line() if place < _MOST_EXPLAINED else ""
            offer = Offer(destination, journal.title_of(match.page), kind, line)
            found.append((match.is_named, offer))
        found += [(start in folded(offer.name), offer) for offer in search_the_rest(typed)]
        return [offer for _, offer in sorted(found, key=lambda each: not each[0])]

    def go(chosen: list[_Destination]) -> None:
        session.go(chosen[0].route, chosen[0].campaign_id)

    Chooser(parent, tr("Jump to"), search, go, tr("Go")).present()


def _people(session: Session, typed: str) -> list[tuple[bool, Offer]]:
    """Each with whether it is their name that was found. A typo in a name is forgiven."""
    roster = session.desk.roster
    cast = roster.find(session.campaign_id, typed, mounts=True)
    if not cast:
        names = [summary.name for summary in roster.of(session.campaign_id).values()]
        typed = page_search.corrected(typed, names)
        cast = roster.find(session.campaign_id, typed, mounts=True)
    start = folded(typed.strip())
    cast.sort(key=lambda summary: start not in summary.sort_name)
    found = []
    for summary in cast[:_MOST_LISTED]:
        offer = _offer(summary, _Destination(Route("characters", summary.id)))
        found.append((start in summary.sort_name, offer))
    return found


def _all_the_rest(session: Session) -> list[Offer]:
    offers = [Offer(_Destination(Route(page)), render(name), "") for page, name in _TOOLS.items()]
    for fight in open_fights(session):
        destination = _Destination(Route("fights", fight.id))
        offers.append(Offer(destination, render(fight.title), tr("Fight")))
    for campaign in session.desk.campaigns():
        offers.append(Offer(_Destination(Route(""), campaign.id), campaign.name, tr("Campaign")))
    for topic in open_topics(session):
        destination = _Destination(Route("rules", topic.key))
        name = render(topic.rule.name)
        offers.append(Offer(destination, name, render(topic.heading), render(topic.rule.summary)))
    return offers
