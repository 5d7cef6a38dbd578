"""What the rail lists under each tab."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.pages.search import Match
from frontier_desk.desk.roster import Roster
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.messages import (
    Text,
    folded,
    joined,
    name_order,
    render,
    say,
    say_count,
    tr,
)
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Option
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui.session import Route, Session

if TYPE_CHECKING:
    from frontier_desk.tabletop.layout.reference import Topic


class Line(NamedTuple):
    """What one row shows, and where a click on it leads."""

    place: Route
    title: str
    below: str = ""
    """A list of short rows has it only in the tooltip."""
    face: str = ""
    """The hash of a portrait, or the id of an emblem."""
    visibility: Visibility = "known"
    injury: Injury = "unhurt"
    depth: int = 0
    """How far it is set in, under what it belongs to."""
    icon: str = ""


class PageItem(NamedTuple):
    """A journal page, with the search that has found it."""

    page: JournalPage
    depth: int = 0
    match: Match | None = None


Item = str | Line | Summary | PageItem
"""A heading, a line, or something whose line is worked out only when it is drawn."""

KIND_ICONS = {
    "night": "flame",
    "place": "map-pin",
    "faction": "flag",
    "handout": "mail",
    "note": "file-text",
    "event": "calendar",
}

_ORIGIN_ICONS = {
    "base": "book-open",
    "house": "house",
    "default": "lamp-desk",
    "yours": "pencil",
}

RULE_FILTERS: dict[str, Text] = {
    "all": say("Everything in force"),
    "differs": say("Differs from the base game"),
    "defaults": say("Defaults to check against my book"),
    "yours": say("Changed by you"),
}


def _grouped(groups: Iterable[tuple[str, list[Item]]]) -> list[Item]:
    items: list[Item] = []
    for heading, members in groups:
        if members:
            items.append(f"{heading} · {len(members)}")
            items += members
    return items


def filing(summary: Summary) -> object:
    """What decides a character's place in the list."""
    return (
        summary.sort_name,
        summary.role,
        summary.faction,
        summary.members,
        summary.mounts,
        summary.creature,
        summary.extra,
    )


def cast_items(session: Session, search: str) -> list[Item]:
    """Player characters, each group and faction, the other NPCs, and creatures.

    A mount stands under its rider, who is listed too if a search finds only the mount.
    """
    if search:
        return _cast_items(session.desk.roster, session.campaign_id, search)
    return session.desk.roster.index(session.campaign_id, _cast_items)


def _cast_items(roster: Roster, campaign_id: str, search: str = "") -> list[Item]:
    owners = roster.owners(campaign_id)
    players: list[Item] = []
    others: list[Item] = []
    creatures: list[Item] = []
    groups: dict[str, list[Item]] = defaultdict(list)
    for summary in _found_or_their_riders(roster, campaign_id, search):
        if summary.members:
            groups[summary.title].insert(0, summary)
        elif summary.id in owners:
            groups[owners[summary.id].title].append(summary)
        elif summary.role == "pc":
            players.append(summary)
        elif summary.faction:
            groups[summary.faction].append(summary)
        elif summary.creature:
            creatures.append(summary)
        else:
            others.append(summary)
    named = [(heading, groups[heading]) for heading in sorted(groups, key=name_order)]
    heroic = {owner.title for owner in owners.values() if owner.members and owner.role == "pc"}
    named.sort(key=lambda group: group[0] not in heroic)
    unaffiliated = [(tr("NPCs"), others), (tr("Creatures"), creatures)]
    items = _grouped([(tr("Player characters"), players), *named, *unaffiliated])
    return list(_with_mounts(items, roster.of(campaign_id)))


def _found_or_their_riders(roster: Roster, campaign_id: str, search: str) -> Iterable[Summary]:
    if not search:
        return roster.find(campaign_id)
    riders = roster.riders(campaign_id)
    found = {}
    for summary in roster.find(campaign_id, search, mounts=True):
        listed = riders.get(summary.id, summary)
        found[listed.id] = listed
    return found.values()


def _with_mounts(items: list[Item], cast: Mapping[str, Summary]) -> Iterator[Item]:
    for item in items:
        yield item
        if isinstance(item, Summary):
            yield from (cast[id] for id in item.mounts if id in cast)


def fight_items(session: Session, search: str) -> list[Item]:
    """By stage, newest first."""
    from frontier_desk.ui.campaign.choosing import open_fights

    stages = {"running": tr("Under way"), "prepared": tr("Prepared"), "finished": tr("Finished")}
    groups: dict[str, list[Item]] = {heading: [] for heading in stages.values()}
    for fight in reversed(open_fights(session)):
        if folded(search) in folded(render(fight.title)):
            groups[stages[fight.stage]].append(_fight_line(session, fight))
    return _grouped(groups.items())


def _fight_line(session: Session, fight: AnyFight) -> Line:
    size = 0
    for summary in map(session.summary, fight.ids):
        if summary is None or not summary.members:
            size += 1
    below: Text = say_count("{count} fighter", "{count} fighters", size)
    if fight.stage == "finished":
        below = long_date(fight.date)
    return Line(
        place=Route("fights", fight.id),
        title=render(fight.title),
        below=render(below),
        visibility=fight.visibility,
        icon="check" if fight.stage == "finished" else "swords",
    )


def rule_items(session: Session, search: str, which: str) -> list[Item]:
    """`which` is one of `RULE_FILTERS`."""
    from frontier_desk.ui.campaign.choosing import open_topics

    groups: dict[str, list[Item]] = defaultdict(list)
    for topic in open_topics(session):
        if _passes(topic, which) and _topic_has(topic, search):
            groups[render(topic.heading)].append(_rule_line(topic))
    overview = Line(Route("rules"), tr("Options and sharing"), icon="sliders-horizontal")
    return [overview, *_grouped(groups.items())]


def _passes(topic: "Topic", which: str) -> bool:
    match which:
        case "differs":
            return topic.origin in ("house", "yours")
        case "defaults":
            return topic.unconfirmed
        case "yours":
            return topic.origin == "yours"
    return True


def _topic_has(topic: "Topic", search: str) -> bool:
    if not search:
        return True
    text = folded(render(joined([topic.rule.name, topic.heading, topic.rule.summary], " ")))
    return all(word in text for word in folded(search).split())


def _rule_line(topic: "Topic") -> Line:
    rule = topic.rule
    line = Line(
        place=Route("rules", topic.key),
        title=render(rule.name),
        below=render(ORIGINS[topic.origin]),
        icon=_ORIGIN_ICONS[topic.origin],
    )
    if not isinstance(rule, Option) and rule.secret:
        return line._replace(visibility="secret")
    return line


def line_of(session: Session, item: Line | Summary | PageItem) -> Line:
    """A character's line is made from their latest summary."""
    if isinstance(item, Line):
        return item
    if isinstance(item, PageItem):
        return _page_line(item)
    summary = session.summary(item.id) or item
    notes: list[Text] = []
    notes.append(summary.condition)
    if summary.concept != summary.name:
        notes.append(summary.concept)
    owner = session.desk.roster.owners(session.campaign_id).get(summary.id)
    to_do = summary.faults + summary.chores
    if summary.unreadable:
        notes.append(summary.why_unreadable)
    elif to_do:
        notes.append(say("{count} to do", count=to_do))
    return Line(
        place=Route("characters", summary.id),
        title=summary.title,
        below=render(joined(notes)),
        face=summary.face,
        visibility=session.desk.roster.visibility(session.campaign_id, summary.id),
        injury=summary.injury,
        depth=1 if owner and owner.mounts else 0,
    )


def _page_line(item: PageItem) -> Line:
    page = item.page
    below = ""
    if item.match:
        below = item.match.line() or render(joined([journal.kind_of(page), page.folder]))
    return Line(
        place=Route("pages", page.id),
        title=journal.title_of(page),
        below=below,
        visibility=page.visibility,
        depth=item.depth,
        icon=KIND_ICONS[page.kind],
    )
