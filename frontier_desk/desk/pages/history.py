"""A page's snapshots, and going back to one."""

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.history import keep_present
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.step import Step
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.library.rows import in_order_of_time
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.upgrades import PAGE


def snapshots(desk: Desk, id: str) -> list[tuple[datetime, JournalPage]]:
    """Those that can be read, newest first. A state that lasted is listed once."""
    found: list[tuple[datetime, JournalPage]] = []
    for snapshot in reversed(in_order_of_time(desk.store.snapshots(id, "pages"))):
        with suppress(Unreadable, ValueError):
            page = decode(snapshot, PAGE)
            if not found or found[-1][1] != page:
                found.append((datetime.fromisoformat(snapshot.taken), page))
    return found[::-1]


def restoring(desk: Desk, past: JournalPage) -> Job[bool]:
    """Makes a snapshot the page's present state, and says whether the page had to be hidden.

    It is hidden if it could show the players words that have been made secret since, or
    another map. A game night keeps its notes and its recap, which a snapshot does not show.
    """
    step = desk.step(say("Restore {name}", name=journal.title_of(past)))
    return desk.completing(step, _putting_back(desk, step, past))


def _putting_back(desk: Desk, step: Step, past: JournalPage) -> Job[bool]:
    present = journal.page(desk, past.id)
    must_hide = present.visibility == "known" and _shows_more(past, present)
    visibility = "hidden" if must_hide else present.visibility
    keep_present(desk, step, past.id, "pages")
    yield from journal.changing_page(desk, step, past.id, {"title": past.title})
    step.put(past.but(visibility=visibility, closed=present.closed, night=present.night))
    return must_hide


def _shows_more(past: JournalPage, present: JournalPage) -> bool:
    if past.map and past.map != present.map:
        return True
    open_then = _words(without_passages(journal.whole_text(past)))
    open_now = _words(without_passages(journal.whole_text(present)))
    secret_now = _words(journal.whole_text(present)) - open_now
    return any(open_then[word] > open_now[word] for word in secret_now)


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text))
