"""The calendar's page: a month over the lines of the chosen day, or every line as a list."""

from datetime import date
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from frontier_desk.desk.campaign import calendar
from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.dates import (
    day_of,
    full_date,
    long_date,
    month_and_year,
    months_after,
    read_date,
)
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import joined, render, say, tr
from frontier_desk.tabletop.moon import moon_on
from frontier_desk.ui.calendar.entry_list import EntryList
from frontier_desk.ui.calendar.events import open_entry
from frontier_desk.ui.calendar.month import MonthGrid
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, icon_button, named, row
from frontier_desk.ui.widgets.beside import Beside
from frontier_desk.ui.widgets.empty import EmptyList, Lesson
from frontier_desk.ui.widgets.titles import Heading, TitleBar
from frontier_desk.ui.widgets.words import Words

_NARROW = 680
_LESSON = Lesson(
    "pocket-watch",
    say("No history yet"),
    say("Game nights and fights land here by themselves. Events and deadlines are yours."),
    say("Write the first event"),
)


class CalendarPage(PageView):
    """It opens on the day that its route names, or else on the day in the story."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, scrolls=False)
        self._entries: list[CalendarEntry] = []
        self._today = date.min
        self._day = date.min
        self._opened_at: object = None
        self._title = Words("display", 26)
        self.grid = MonthGrid()
        self.grid.chosen.connect(self._choose)
        self._heading = Heading()
        self._moon = Words("small")
        self.lines = EntryList()
        self.lines.opened.connect(self._open)
        self._line = named(QLineEdit(), tr("New event"))
        self._line.returnPressed.connect(self._add)
        self.grid.activated.connect(self._line.setFocus)
        self._deadline = QCheckBox(tr("Deadline"))
        self._known = QCheckBox(tr("Players know"))
        self.content.addWidget(TitleBar(self._title, self._build_tools(), room=220))
        self._empty = EmptyList(_LESSON, self._line.setFocus)
        choices = QWidget()
        add = button(tr("Add"), self._add, "primary")
        row(self._deadline, self._known, None, add, on=choices)
        day = QWidget()
        new_event = TitleBar(self._line, choices, room=200)
        layout = column(self._heading, self._moon, self.lines, self._empty, new_event, on=day)
        layout.setStretchFactor(self.lines, 1)
        layout.setStretchFactor(self._empty, 1)
        self._parts = Beside(self.grid, day, heights=(7, 3))
        self._parts.turned.connect(self._display)
        self.content.addWidget(self._parts, 1)
        self.setFocusProxy(self.grid)

    def _build_tools(self) -> QWidget:
        back = icon_button("chevron-left", tr("Previous month"), partial(self._turn, -1))
        forward = icon_button("chevron-right", tr("Next month"), partial(self._turn, 1))
        self._as_list = button(tr("List"), self._toggle_list, icon="list")
        self._as_list.setCheckable(True)
        today = button(tr("Today"), self._choose_today)
        go_to = button(tr("Go to…"), self._ask_for_day)
        tools = QWidget()
        row(None, back, today, forward, go_to, self._as_list, on=tools)
        return tools

    def refresh(self, notice: Notice) -> None:
        session = self.session
        self._today = day_of(session.campaign.date) or session.desk.clock().date()
        opened_at = session.campaign_id, session.route, self._today
        if opened_at != self._opened_at:
            self._opened_at = opened_at
            self._day = day_of(session.route.id) or self._today
        if notice.touches("pages", "fights"):
            self._entries = calendar.entries(session.desk, session.campaign_id)
        self._display()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._display()

    def _display(self) -> None:
        day = self._day
        as_list = self._as_list.isChecked()
        self._title.set_words(tr("Calendar") if as_list else render(month_and_year(day)))
        self.grid.display(self._entries, day, self._today)
        self.grid.setVisible(not as_list)
        self._heading.setVisible(not as_list)
        today = say("today, in the story") if day == self._today else ""
        aside = render(joined([today, moon_on(day).name]))
        is_tight = self._parts.is_wide or self.width() < LOOK.px(_NARROW)
        self._heading.set_words(render(full_date(day.isoformat())), "" if is_tight else aside)
        self._moon.set_words(aside, tone="quiet")
        self._moon.setVisible(is_tight and not as_list)
        listed = self._entries
        if not as_list:
            listed = [each for each in listed if each.first <= day <= each.last]
        self.lines.display(listed, self._today)
        self.lines.setVisible(bool(self._entries))
        self._empty.setVisible(not self._entries)
        hint = tr("What happens on {day}?", day=long_date(day.isoformat()))
        self._line.setPlaceholderText(hint)

    def _choose(self, day: date) -> None:
        self._day = day
        self._display()
        if self._as_list.isChecked():
            self.lines.turn_to(day)

    def _choose_today(self) -> None:
        self._choose(self._today)

    def _turn(self, months: int) -> None:
        self._choose(months_after(self._day, months))

    def _toggle_list(self) -> None:
        self._choose(self._day)

    def _ask_for_day(self) -> None:
        def finish(answers: Values) -> None:
            self._choose(day_of(read_date(answers.text("day"))) or self._today)

        field = words("day", say("Date in the story"), render(long_date(self._day.isoformat())))
        ask(self, say("Go to a day"), [field], finish)

    def _open(self, entry: CalendarEntry) -> None:
        with self.session.trying():
            open_entry(self.session, self, entry)

    def _add(self) -> None:
        session = self.session
        with session.trying():
            calendar.add_event(
                session.desk,
                session.campaign_id,
                self._line.text(),
                self._day.isoformat(),
                deadline=self._deadline.isChecked(),
                visibility="known" if self._known.isChecked() else "hidden",
            )
            self._line.clear()
            self._deadline.setChecked(False)
            self._known.setChecked(False)
        self._line.setFocus()
