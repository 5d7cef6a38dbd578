"""The date in the rail, with its weekday, its hour and its moon."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QSizePolicy

from frontier_desk.desk.campaign.time_passes import moment_of
from frontier_desk.tabletop.clock import time_of_day
from frontier_desk.tabletop.dates import day_of, full_date
from frontier_desk.tabletop.messages import joined, render, tr
from frontier_desk.tabletop.moon import moon_on
from frontier_desk.ui.calendar.marks import moon_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.party.time_dialog import ask_how_long
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import caption


class DateButton(QPushButton):
    """A click lets time pass."""

    def __init__(self, session: Session) -> None:
        super().__init__(autoDefault=False)
        self._session = session
        self.setObjectName("date")
        self.setFont(LOOK.font("small"))
        self.setIconSize(QSize(LOOK.px(20), LOOK.px(20)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(tr("Let time pass"))
        self.clicked.connect(self._ask_how_long)

    def _ask_how_long(self) -> None:
        ask_how_long(self._session, self)

    def refresh(self) -> None:
        """Shows the open campaign's date."""
        campaign = self._session.campaign
        day = day_of(campaign.date)
        moon = moon_on(day) if day else None
        hour = joined([time_of_day(campaign.minute), moon.name if moon else ""])
        lines = [full_date(campaign.date), joined([hour, "›"], "  ")]
        self.setText(caption(render(joined(lines, "\n"))))
        self.setIcon(moon_icon(moon) if moon else QIcon())
        self.setAccessibleName(tr("Let time pass from {moment}", moment=moment_of(campaign)))
        self.setAccessibleDescription(render(joined([full_date(campaign.date), hour])))
