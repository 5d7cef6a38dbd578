"""The log of rolls, with dice as dice and cards as cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QSizePolicy, QWidget

from frontier_desk.desk.campaign import rolling
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.dice.cards import Card, card_name
from frontier_desk.tabletop.dice.chance import Thrown
from frontier_desk.tabletop.dice.throws import Die
from frontier_desk.tabletop.messages import joined, render, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, discard, reveal, row, scrolling
from frontier_desk.ui.widgets.drawing.shapes import CENTRED, draw_card, draw_die
from frontier_desk.ui.widgets.words import words

_MOST_SHOWN = 60
_MOST_THROWS = 30
_FEW_THROWS = 4
_PAGE = 50


class _ThrowView(QWidget):
    """One throw. A plus stands before the dice that were thrown again."""

    def __init__(self, thrown: Thrown) -> None:
        super().__init__()
        self._things: list[Die | Card | None] = [*thrown.cards]
        for place, die in enumerate(thrown.dice[:_MOST_SHOWN]):
            starts = die.again and place and not thrown.dice[place - 1].again
            self._things += [None, die] if starts else [die]
        self._height = LOOK.px(42 if thrown.cards else 30)
        spoken = [str(die.face) for die in thrown.dice]
        spoken += [render(card_name(card)) for card in thrown.cards]
        self.setAccessibleName(", ".join(spoken))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _areas(self, width: int) -> list[QRectF]:
        areas = []
        x = 0
        y = 0
        for thing in self._things:
            step = LOOK.px(30 if thing else 12)
            if x and x + step > width:
                x = 0
                y += self._height + 1
            areas.append(QRectF(x, y + 1, step - 2, self._height - 2))
            x += step
        return areas

    def heightForWidth(self, width: int) -> int:
        return round(self._areas(width)[-1].bottom()) + 2

    def sizeHint(self) -> QSize:
        return QSize(LOOK.px(200), self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for thing, area in zip(self._things, self._areas(self.width()), strict=True):
            if isinstance(thing, Die):
                draw_die(painter, area, thing)
            elif thing:
                draw_card(painter, area, thing)
            else:
                painter.setPen(LOOK.colour("quiet"))
                painter.drawText(area, CENTRED, "+")


def _throw_line(thrown: Thrown) -> QBoxLayout:
    """A few dice stand beside their caption, and many under it."""
    purpose = thrown.purpose
    if thrown.announced and not purpose:
        purpose = say("Called out")
    caption = render(joined([purpose, thrown.announced], ": "))
    count = len(thrown.dice) + len(thrown.cards)
    parts: list[QWidget] = [words(caption, "small", "quiet")] if caption else []
    if count:
        parts.append(_ThrowView(thrown))
    if not caption or not 0 < count <= 3:
        return column(*parts, spacing=2)
    parts[1].setFixedWidth(LOOK.px(30 * count + 14))
    return row(*parts)


class LogCard(QAbstractButton):
    """One line for the event. A click unfolds the dice and the working."""

    def __init__(self, entry: LogEntry) -> None:
        super().__init__()
        self.entry = entry
        self._dice: QWidget | None = None
        self._steps: QWidget | None = None
        self._is_newest = False
        title = render(joined([entry.who, entry.title, say("private") if entry.private else ""]))
        headline = render(entry.headline)
        is_long = "\n" in headline
        self._layout = column(on=self, spacing=2, margin=8)
        self._add(words(title, "small", "secret" if entry.private else "quiet"))
        self._add(words(headline, "plain" if is_long else "strong", size=13 if is_long else 14))
        self.setAccessibleName(f"{title}: {headline}")
        self.setAccessibleDescription(self._working)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.toggled.connect(self._fold)

    @property
    def _working(self) -> str:
        return "\n".join(map(render, self.entry.steps))

    def _add(self, widget: QWidget) -> QWidget:
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layout.addWidget(widget)
        return widget

    def set_newest(self, is_newest: bool) -> None:
        """The newest roll shows its dice unasked, if they are few."""
        if is_newest != self._is_newest:
            self._is_newest = is_newest
            self._fold()

    def _fold(self) -> None:
        is_open = self.isChecked()
        shows_dice = is_open or (self._is_newest and len(self.entry.thrown) <= _FEW_THROWS)
        if shows_dice and self._dice is None:
            self._dice = self._add(_throws(self.entry))
        if is_open and self._steps is None and self.entry.steps:
            self._steps = self._add(words(self._working, "small"))
        for part, is_shown in ((self._dice, shows_dice), (self._steps, is_open)):
            if part:
                part.setVisible(is_shown)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(LOOK.colour("accent" if self.hasFocus() else "rule"))
        painter.setBrush(LOOK.colour("card"))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setPen(LOOK.colour("edge"))
        corner = QRectF(self.width() - LOOK.px(17), LOOK.px(3), LOOK.px(14), LOOK.px(14))
        draw_icon(painter, corner, "chevron-up" if self.isChecked() else "chevron-down")


def _throws(entry: LogEntry) -> QWidget:
    holder = QWidget()
    layout = column(on=holder, spacing=2)
    for thrown in entry.thrown[:_MOST_THROWS]:
        if thrown.dice or thrown.cards or thrown.announced:
            repeats_the_title = thrown.purpose == entry.title
            layout.addLayout(_throw_line(thrown.but(purpose="") if repeats_the_title else thrown))
    return holder


class Log(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._layout = column(on=self, spacing=7)
        self.cards: list[LogCard] = []

    def display(self, entries: Sequence[LogEntry]) -> None:
        old = {card.entry.id: card for card in self.cards}
        kept = {}
        for entry in entries:
            if entry.id in old and old[entry.id].entry == entry:
                kept[entry.id] = old.pop(entry.id)
        for card in old.values():
            discard(card)
        self.cards = [kept.get(entry.id) or LogCard(entry) for entry in entries]
        for place, card in enumerate(self.cards):
            card.set_newest(place == 0)
            if card.entry.id not in kept:
                self._layout.insertWidget(place, card)
                reveal(card)


def open_log(session: Session, parent: QWidget) -> None:
    dialog = Dialog(parent, tr("Log"), 460, 620)
    log = Log()
    content = QWidget()
    count = 0

    def show_more() -> None:
        nonlocal count
        count += _PAGE
        log.display(rolling.log(session.desk, session.campaign_id, count))
        older.setVisible(len(rolling.log(session.desk, session.campaign_id, count + 1)) > count)

    def clear() -> None:
        session.attempt(lambda: rolling.clear_log(session.desk, session.campaign_id))
        dialog.accept()

    older = button(tr("Older rolls"), show_more)
    column(log, older, None, on=content)
    show_more()
    dialog.body.addWidget(scrolling(content, tr("Log")))
    dialog.buttons.insertWidget(0, button(tr("Clear the log"), clear))
    dialog.add_buttons(tr("Close"), dialog.accept, cancel="")
    dialog.present()
