"""A month as a painted grid of days."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.tabletop.dates import WEEKDAYS, days_after, full_date, months_after
from frontier_desk.tabletop.messages import joined, render, tr
from frontier_desk.tabletop.moon import moon_on
from frontier_desk.ui.calendar.marks import draw_moon, icon_name, ink_of
from frontier_desk.ui.dialogs.chooser import draw_elided
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.icons import icon
from frontier_desk.ui.look import LOOK

_DAYS_OF_KEY: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -7,
    Qt.Key.Key_Down: 7,
}
_MONTHS_OF_KEY: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_HEAD = 22
_NUMBER = 23
_NARROW_DAY = 66
_LINE = 17


def _days_around(day: date) -> list[date | None]:
    """The whole weeks of its month, from a Sunday. Beyond the calendar's ends there is None."""
    first = day.replace(day=1)
    start = first.toordinal() - first.isoweekday() % 7
    end = first.toordinal() + monthrange(day.year, day.month)[1] - 1
    weeks = (end - start) // 7 + 1
    days: list[date | None] = []
    for ordinal in range(start, start + 7 * weeks):
        days.append(date.fromordinal(ordinal) if 0 < ordinal <= date.max.toordinal() else None)
    return days


class MonthGrid(QWidget):
    """Shows the month of the chosen day. Arrows choose a day, and Page Up and Down a month."""

    chosen = Signal(object)
    activated = Signal()
    """Enter or a double click on the chosen day."""

    def __init__(self) -> None:
        super().__init__()
        self._day = date.min
        self._today = date.min
        self._days: list[date | None] = []
        self._entries: Sequence[CalendarEntry] = ()
        self._drawn: object = None
        self._picture = QPixmap()
        self.setAccessibleName(tr("Days of the month"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, entries: Sequence[CalendarEntry], day: date, today: date) -> None:
        """`entries` may be those of the whole campaign."""
        self._day = day
        self._today = today
        self._days = _days_around(day)
        first = self._days[0] or date.min
        last = self._days[-1] or date.max
        self._entries = [each for each in entries if each.first <= last and each.last >= first]
        about = joined([full_date(day.isoformat()), moon_on(day).name])
        self.setAccessibleDescription(render(about))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(7 * 40, LOOK.px(_HEAD + 6 * _NUMBER))

    def area_of(self, day: date) -> QRect:
        """Where one of the days in view is drawn."""
        week, weekday = divmod(self._days.index(day), 7)
        weeks = len(self._days) // 7
        head = LOOK.px(_HEAD)
        height = self.height() - head - 1
        top = head + height * week // weeks
        bottom = head + height * (week + 1) // weeks
        left = self._left_of(weekday)
        return QRect(left, top, self._left_of(weekday + 1) - left, bottom - top)

    def _left_of(self, weekday: int) -> int:
        return (self.width() - 1) * weekday // 7

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for day in self._days:
            if day and self.area_of(day).contains(event.position().toPoint()):
                self.chosen.emit(day)
                return

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _DAYS_OF_KEY:
            self.chosen.emit(days_after(self._day, _DAYS_OF_KEY[key]))
        elif key in _MONTHS_OF_KEY:
            self.chosen.emit(months_after(self._day, _MONTHS_OF_KEY[key]))
        elif key == Qt.Key.Key_Home:
            self.chosen.emit(self._today)
        elif key in ENTER_KEYS:
            self.activated.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._days:
            return
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._picture_of_days())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(LOOK.colour("accent"), 2.5 if self.hasFocus() else 1.5))
        painter.drawRoundedRect(QRectF(self.area_of(self._day)).adjusted(1, 1, 0, 0), 3, 3)

    def _picture_of_days(self) -> QPixmap:
        """It is kept while only the chosen day or the focus changes."""
        ratio = self.devicePixelRatio()
        drawn = self._days, self._entries, self._today, self.size(), ratio, LOOK.colours
        if drawn != self._drawn:
            self._drawn = drawn
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(LOOK.colour("paper"))
            with QPainter(self._picture) as painter:
                self._draw_days(painter)
        return self._picture

    def _draw_days(self, painter: QPainter) -> None:
        painter.setFont(LOOK.font("small"))
        painter.setPen(LOOK.colour("quiet"))
        for place in range(7):
            head = QRect(self._left_of(place) + 6, 0, self.width() // 7 - 8, LOOK.px(_HEAD))
            draw_elided(painter, head, render(WEEKDAYS[place - 1]))
        for day in filter(None, self._days):
            self._draw_day(painter, day)

    def _draw_day(self, painter: QPainter, day: date) -> None:
        area = self.area_of(day)
        ground = "card" if day.month == self._day.month else "panel"
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(LOOK.colour("rule"))
        painter.setBrush(LOOK.colour("tint" if day == self._today else ground))
        painter.drawRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        head = QRect(area.x() + 4, area.y() + 2, area.width() - 8, LOOK.px(_NUMBER) - 3)
        self._draw_number(painter, head, day)
        moon = moon_on(day)
        side = LOOK.px(14 if moon.is_quarter else 9)
        disc = QRectF(0, 0, side, side)
        disc.moveCenter(QRectF(head).adjusted(head.width() - LOOK.px(16), 0, 0, 0).center())
        painter.setOpacity(1 if moon.is_quarter else 0.45)
        draw_moon(painter, disc, moon)
        painter.setOpacity(1)
        entries = [each for each in self._entries if each.first <= day <= each.last]
        entries.sort(key=_urgency)
        room = max(0, (area.height() - LOOK.px(_NUMBER)) // LOOK.px(_LINE))
        lines_each = max(1, min(3, room // max(1, len(entries))))
        strip = area.adjusted(3, LOOK.px(_NUMBER), -2, 0)
        strip.setHeight(lines_each * LOOK.px(_LINE) - 1)
        for entry in entries[:room]:
            strip.translate(0, self._draw_entry(painter, strip, entry) + 1)
        if more := len(entries[room:]):
            painter.setFont(LOOK.font("small", 11))
            painter.setPen(LOOK.colour("quiet"))
            spot = head.adjusted(0, 0, -LOOK.px(20), 0)
            if area.width() < LOOK.px(_NARROW_DAY):
                spot = area.adjusted(0, area.height() - LOOK.px(_LINE), -3, 0)
            draw_elided(painter, spot, f"+{more}", right=True)

    def _draw_number(self, painter: QPainter, head: QRect, day: date) -> None:
        number = QRectF(head.x(), head.y(), LOOK.px(22), head.height())
        painter.setFont(LOOK.font("display", 13))
        painter.setPen(LOOK.colour("ink" if day.month == self._day.month else "quiet"))
        if day == self._today:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(LOOK.colour("fill"))
            painter.drawRoundedRect(number, 5, 5)
            painter.setPen(QColor("white"))
        painter.drawText(number, Qt.AlignmentFlag.AlignCenter, str(day.day))

    def _draw_entry(self, painter: QPainter, room: QRect, entry: CalendarEntry) -> int:
        """Gives the height that it took."""
        side = LOOK.px(11)
        height = LOOK.px(_LINE) - 1
        painter.setFont(LOOK.font("strong" if entry.is_pressing(self._today) else "small", 11))
        line = QRect(room.x() + side + 5, room.y(), room.width() - side - 5, height)
        lines = _wrapped(entry.line, painter.fontMetrics(), line.width(), room.height() // height)
        taken = QRect(room.x(), room.y(), room.width(), len(lines) * height)
        if entry.visibility == "secret" or entry.kind == "night":
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(LOOK.colour("secret_tint" if entry.visibility == "secret" else "desk"))
            painter.drawRoundedRect(taken, 3, 3)
        ink = ink_of(entry, self._today)
        painter.setPen(LOOK.colour(ink))
        mark = QRect(room.x() + 2, line.center().y() - side // 2, side, side)
        icon(icon_name(entry), ink).paint(painter, mark)
        for words in lines:
            draw_elided(painter, line, words)
            line.translate(0, height)
        return taken.height()


def _wrapped(text: str, metrics: QFontMetrics, width: int, most: int) -> list[str]:
    """The last line takes whatever is left."""
    if most == 1:
        return [text]
    lines = [""]
    for word in text[:120].split():
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and len(lines) < most and metrics.horizontalAdvance(longer) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def _urgency(entry: CalendarEntry) -> bool:
    """A crowded day shows its open deadlines first."""
    return entry.kind != "deadline" or entry.done
