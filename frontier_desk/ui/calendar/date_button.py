"""The date in the rail, with its weekday, its hour and its moon."""

import textwrap

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from frontier_desk.tabletop.clock import time_of_day
from frontier_desk.tabletop.dates import day_of, full_date
from frontier_desk.tabletop.messages import joined, render, tr
from frontier_desk.tabletop.moon import moon_on
from frontier_desk.ui.calendar.marks import moon_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import caption

_SHORTEST_LINE = 12


class DateButton(QPushButton):
    """A click lets time pass."""

    def __init__(self, session: Session) -> None:
        super().__init__(autoDefault=False)
        self._session = session
        self._lines: list[str] = []
        self.setObjectName("date")
        self.setFont(LOOK.font("small"))
        self.setIconSize(QSize(LOOK.px(20), LOOK.px(20)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(tr("Let time pass"))
        self.clicked.connect(self._ask_how_long)

    def _ask_how_long(self) -> None:
        from frontier_desk.ui.party.time_dialog import ask_how_long

        ask_how_long(self._session, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        """Breaks the lines that are too long for the rail, since a button wraps nothing itself."""
        longest = max(map(len, self._lines), default=0)
        for letters in range(max(longest, _SHORTEST_LINE), _SHORTEST_LINE - 1, -1):
            wrapped = [textwrap.fill(line, letters) for line in self._lines]
            self.setText(caption("\n".join(wrapped)))
            if self.sizeHint().width() <= self.width():
                return

    def refresh(self) -> None:
        """Shows the open campaign's date."""
        campaign = self._session.campaign
        day = day_of(campaign.date)
        moon = moon_on(day) if day else None
        hour = joined([time_of_day(campaign.minute), moon.name if moon else ""])
        self._lines = [render(full_date(campaign.date)), render(joined([hour, "›"], "  "))]
        self.setIcon(moon_icon(moon) if moon else QIcon())
        self._fit()
        self.setAccessibleName(tr("Let time pass from {moment}", moment=campaign.moment))
        self.setAccessibleDescription(render(joined([full_date(campaign.date), hour])))
