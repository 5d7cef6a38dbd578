"""Tonight's lines to tick: the deadlines that press, and the threads that are open.

What is ticked here stays in view until the night ends, so that no line jumps.
"""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from frontier_desk.desk.campaign import calendar, journal
from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.nights import threads
from frontier_desk.desk.nights.threads import Thread
from frontier_desk.tabletop.dates import day_of
from frontier_desk.tabletop.messages import render, say, say_count, tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, column, row
from frontier_desk.ui.widgets.words import Words

_MOST_DEADLINES = 3
_MOST_THREADS = 8


class _Line(QWidget):
    """A box to tick, and words that lead to where it is written."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.route = Route("")
        self.tick: Callable[[bool], object] = bool
        self.box = QCheckBox()
        self.box.setFixedHeight(LOOK.px(20))
        self.box.clicked.connect(self._ticked)
        self.words = Words("plain")
        self.words.clicked.connect(self._open)
        layout = row(self.box, self.words, on=self, spacing=2)
        layout.setStretch(1, 1)
        layout.setAlignment(self.box, Qt.AlignmentFlag.AlignTop)

    def _ticked(self) -> None:
        self._session.attempt(partial(self.tick, self.box.isChecked()))

    def _open(self) -> None:
        self._session.go(self.route)


class Deadlines(QWidget):
    """The earliest of those that are near or past. It hides itself while there are none."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.ticked: set[str] = set()
        self._lines = [_Line(session) for _ in range(_MOST_DEADLINES)]
        self._more = button("", partial(session.go, Route("calendar")), "link")
        column(*self._lines, row(self._more, None), on=self, spacing=3)

    def display(self) -> None:
        """As of the day in the story."""
        session = self._session
        today = day_of(session.campaign.date) or date.min
        found = calendar.pressing(session.desk, session.campaign_id, today, self.ticked)
        open_count = sum(not entry.done for entry in found)
        if len(found) > _MOST_DEADLINES:
            found = [entry for entry in found if not entry.done]
        for line, entry in zip(self._lines, found, strict=False):
            self._show(line, entry, render(entry.due(today)))
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(found))
        more = open_count - _MOST_DEADLINES
        self._more.setText(
            render(say_count("{count} more deadline", "{count} more deadlines", more))
        )
        self._more.setVisible(more > 0)
        self.setVisible(bool(found))

    def _show(self, line: _Line, entry: CalendarEntry, due: str) -> None:
        line.route = Route("calendar", entry.first.isoformat())
        line.tick = partial(self._settle, entry.id)
        line.box.setAccessibleName(entry.line)
        line.box.setChecked(entry.done)
        line.words.set_words(entry.line, due, "quiet" if entry.done else "warning")
        line.words.set_use(clickable=True, why=say("Tick a deadline once it is dealt with."))

    def _settle(self, id: str, ticked: bool) -> None:
        self.ticked.add(id)
        calendar.change_event(self._session.desk, id, closed=ticked)


class ThreadCard(QFrame):
    """The first few threads, and a link to the rest."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session = session
        self.ticked: set[tuple[str, str]] = set()
        self._lines = [_Line(session) for _ in range(_MOST_THREADS)]
        self._none = Words("small")
        self._none.set_words(tr("Every unticked box of the journal is listed here."), tone="quiet")
        self._more = button("", partial(session.go, Route("threads")), "link")
        column(*self._lines, self._none, row(self._more, None), on=self, spacing=3, margin=8)

    def display(self, links: Links) -> None:
        """When the card is full, only the latest that was ticked keeps its line."""
        session = self._session
        found = threads.open_threads(session.desk, session.campaign_id, self.ticked)
        for line, thread in zip(self._lines, found, strict=False):
            self._show(line, thread, links)
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(found))
        self._none.setVisible(not found)
        more = len(found) - _MOST_THREADS
        self._more.setText(render(say_count("{count} more thread", "{count} more threads", more)))
        self._more.setVisible(more > 0)

    def _show(self, line: _Line, thread: Thread, links: Links) -> None:
        words = thread.words(links)
        line.route = Route("pages", thread.page.id)
        line.tick = partial(self._tick, thread)
        line.box.setAccessibleName(words)
        line.box.setChecked(thread.box.ticked)
        if thread.box.ticked:
            line.words.set_words(words, tone="quiet")
        elif thread.is_secret:
            line.words.set_words(words, tr("secret"), "secret")
        else:
            line.words.set_words(words)
        line.words.set_use(clickable=True, why=journal.title_of(thread.page))

    def _tick(self, thread: Thread, ticked: bool) -> None:
        if not self._more.isHidden():
            self.ticked.clear()
        self.ticked.add(thread.key)
        journal.tick(self._session.desk, thread.page.id, thread.box.number, ticked)
