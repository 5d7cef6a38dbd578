"""What the rail lists under each tab, and how a line of it is drawn."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import PAGE_KINDS
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.layout.reference import Topic
from frontier_desk.tabletop.messages import Text, folded, joined, render, say, say_count, tr
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.ui.campaign.choosing import open_fights, open_topics
from frontier_desk.ui.dialogs.chooser import Index, ListModel, draw_elided
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.pictures import portrait
from frontier_desk.ui.widgets.shapes import draw_badge, initials


class Line(NamedTuple):
    place: Route
    title: str
    below: str = ""
    badge: str = ""
    portrait: str = ""


Item = str | Line | Summary
"""A heading, a line, or a character whose line is worked out only when it is drawn."""

RULE_FILTERS: dict[str, tuple[Text, Callable[[Topic], bool]]] = {
    "all": (say("Everything in force"), lambda topic: True),
    "differs": (
        say("Differs from the base game"),
        lambda topic: topic.origin in ("house", "yours"),
    ),
    "defaults": (say("Defaults to check against my book"), lambda topic: topic.unconfirmed),
    "yours": (say("Changed by you"), lambda topic: topic.origin == "yours"),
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
        summary.visibility,
        summary.extra,
    )


def cast_items(session: Session, search: str) -> list[Item]:
    owners = session.desk.roster.owners(session.campaign_id)
    players: list[Item] = []
    others: list[Item] = []
    groups: dict[str, list[Item]] = {}
    for summary in session.cast(search):
        owner = owners.get(summary.id)
        if summary.members:
            groups.setdefault(summary.title, []).insert(0, summary)
        elif owner and not (owner.visibility != "known" and session.table_view):
            groups.setdefault(owner.title, []).append(summary)
        elif summary.role == "pc":
            players.append(summary)
        else:
            (groups.setdefault(summary.faction, []) if summary.faction else others).append(summary)
    named = sorted(groups.items(), key=lambda group: folded(group[0]))
    return _grouped([(tr("Player characters"), players), *named, (tr("NPCs"), others)])


def fight_items(session: Session, search: str) -> list[Item]:
    stages = {"running": tr("Under way"), "prepared": tr("Prepared"), "finished": tr("Finished")}
    groups: dict[str, list[Item]] = {stage: [] for stage in stages}
    for fight in reversed(open_fights(session)):
        if folded(search) in folded(render(fight.title)):
            size = sum(not (each and each.members) for each in map(session.summary, fight.ids))
            count = say_count("{count} fighter", "{count} fighters", size)
            badge = {
                "running": tr("R{round}", round=fight.round),
                "prepared": str(size),
            }
            below = long_date(fight.date) if fight.stage == "finished" else count
            line = Line(
                Route("fights", fight.id),
                render(fight.title),
                render(below),
                badge.get(fight.stage, "✓"),
            )
            groups[fight.stage].append(line)
    return _grouped((stages[stage], lines) for stage, lines in groups.items())


def journal_items(session: Session, search: str) -> list[Item]:
    groups: dict[str, list[Item]] = {kind: [] for kind in PAGE_KINDS}
    for page in sorted(
        session.secret_filter().pages(), key=lambda page: (page.date, folded(page.title))
    ):
        if journal.page_has(page, search):
            below = joined(
                [long_date(page.date), say("GM only") if page.visibility == "secret" else ""]
            )
            groups[page.kind].append(
                Line(Route("pages", page.id), journal.title_of(page), render(below))
            )
    timeline = Line(Route("timeline"), tr("Timeline"), tr("Every dated page"))
    return [
        timeline,
        *_grouped((render(PAGE_KINDS[kind]), lines) for kind, lines in groups.items()),
    ]


def rule_items(session: Session, search: str, which: str) -> list[Item]:
    groups: dict[str, list[Item]] = {}
    for topic in filter(RULE_FILTERS[which][1], open_topics(session)):
        name, heading = render(topic.rule.name), render(topic.heading)
        text = folded(f"{name} {heading} {render(topic.rule.summary)}") if search else ""
        if all(word in text for word in folded(search).split()):
            groups.setdefault(heading, []).append(
                Line(Route("rules", topic.key), name, render(ORIGINS[topic.origin]))
            )
    return [
        Line(Route("rules"), tr("Options and sharing"), tr("The whole campaign")),
        *_grouped(groups.items()),
    ]


def line_of(session: Session, item: Line | Summary) -> Line:
    if isinstance(item, Line):
        return item
    summary = session.summary(item.id) or item
    count = 0 if session.conceals(summary) else summary.faults + summary.chores
    notes: list[Text] = [
        say("GM only") if summary.visibility == "secret" and not summary.unreadable else "",
        STATUSES[summary.status] if summary.status != "alive" else "",
        summary.concept,
        summary.why_unreadable
        if summary.unreadable
        else say("{count} to do", count=count)
        if count
        else "",
    ]
    place = Route("characters", summary.id)
    return Line(
        place, summary.title, render(joined(notes)), initials(summary.name), summary.portrait
    )


class LinePainter(QStyledItemDelegate):
    def __init__(self, session: Session, model: ListModel) -> None:
        super().__init__(model)
        self._session = session
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, area = self._model.items[index.row()], option.rect.adjusted(0, 1, 0, -1)
        if isinstance(item, str):
            painter.setFont(LOOK.font("small", 11))
            painter.setPen(LOOK.colour("rail_quiet"))
            draw_elided(painter, area.adjusted(4, area.height() - LOOK.px(20), 0, 0), item.upper())
            return
        line = line_of(self._session, item)
        current = line.place == self._session.route
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(LOOK.colour("rail_ink") if focused else Qt.PenStyle.NoPen)
        painter.setBrush(LOOK.colour("fill") if current else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        side, text = LOOK.px(32), area.adjusted(8, 4, -6, -4)
        if line.badge:
            badge = QRectF(area.x() + 6, area.center().y() - side / 2 + 1, side, side)
            draw_badge(
                painter,
                badge,
                side / 2,
                line.badge,
                portrait(self._session.desk, line.portrait, side),
            )
            text.setLeft(text.left() + side + 6)
        top = (
            QRect(text.x(), text.y(), text.width(), text.height() * 5 // 9) if line.below else text
        )
        painter.setFont(LOOK.font("strong" if current else "plain"))
        painter.setPen(QColor("white") if current else LOOK.colour("rail_ink"))
        draw_elided(painter, top, line.title)
        painter.setFont(LOOK.font("small", 11))
        painter.setPen(QColor("white") if current else LOOK.colour("rail_quiet"))
        draw_elided(painter, text.adjusted(0, top.height(), 0, 0), line.below)
