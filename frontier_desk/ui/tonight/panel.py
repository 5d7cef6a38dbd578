"""Tonight: what the GM needs at hand, beside whatever is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.nights import tonight
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.clock import time_of_day
from frontier_desk.tabletop.dates import day_of, full_date
from frontier_desk.tabletop.messages import joined, render, say, say_count, tr
from frontier_desk.tabletop.money import in_dollars
from frontier_desk.tabletop.moon import moon_on
from frontier_desk.ui.editors.linked_notes import StyledNotesEditor
from frontier_desk.ui.icons import set_icon
from frontier_desk.ui.journal.linker import CampaignLinker
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.party.time_dialog import ask_how_long
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.tonight import choosing
from frontier_desk.ui.tonight.cards import PinCard
from frontier_desk.ui.tonight.close_dialog import CloseDialog, RecapEdit
from frontier_desk.ui.tonight.tick_lines import Deadlines, ThreadCard
from frontier_desk.ui.widgets.basics import button, caption, column, frame, row, scrolling, tip
from frontier_desk.ui.widgets.flow import Flow
from frontier_desk.ui.widgets.titles import DoubleRule, Heading, TitleBar
from frontier_desk.ui.widgets.words import Words

NOTES_KEY = "F4"
_MOST_CARDS = 12


class TonightPanel(QWidget):
    """The notes and the buttons stay at its foot, while the rest scrolls."""

    notes_left = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._night: JournalPage | None = None
        self._campaign_id = ""
        self._recap_edit = RecapEdit()
        self._links = Links(())
        self._title = Words("heading")
        self._title.clicked.connect(self._open_the_night)
        self._cards: list[PinCard] = []
        self._card_column = column(spacing=6)
        self._more_pins = button("", self._open_the_night, "link")
        self._threads = ThreadCard(session)
        content = QWidget()
        pin = self._asking(tr("Pin…"), choosing.ask_what_to_pin)
        pin.setToolTip(tip(say("Keep people and handouts at hand here.")))
        add_thread = self._asking(tr("Add a thread…"), choosing.ask_for_thread)
        column(
            row(self._title, DoubleRule(), pin, spacing=9),
            self._build_moment(),
            self._card_column,
            self._more_pins,
            row(Heading(tr("Threads")), add_thread),
            self._threads,
            None,
            on=content,
        ).setContentsMargins(*map(LOOK.px, (12, 0, 12, 4)))
        self._scroller = scrolling(content, tr("Tonight"))
        column(self._scroller, self._build_foot(), on=self, spacing=0).setStretch(0, 1)

    def _asking(
        self, text: str, call: Callable[[Session, QWidget], object], look: str = "link"
    ) -> QPushButton:
        session = self._session
        return button(text, partial(session.attempt, partial(call, session, self)), look)

    def _build_moment(self) -> QFrame:
        self._date = Words("plain")
        self._date.clicked.connect(partial(self._session.go, Route("calendar")))
        self._date.set_use(clickable=True, why=say("Open the calendar"))
        self._place = self._asking("", choosing.ask_where)
        self._place.setToolTip(tip(say("Where the party is")))
        self._purse = self._asking("", choosing.ask_about_purse)
        self._purse.setToolTip(tip(say("The party’s purse")))
        self._hour = Words("small")
        hour = TitleBar(self._hour, self._asking(tr("Time passes…"), ask_how_long, "plain"), room=0)
        card = frame("card")
        self._deadlines = Deadlines(self._session)
        whereabouts = row(self._place, None, self._purse)
        column(self._date, hour, whereabouts, self._deadlines, on=card, spacing=1, margin=8)
        return card

    def _build_foot(self) -> QWidget:
        linker = CampaignLinker(self._session, self)
        self.notes = StyledNotesEditor(self._session.debouncer, linker, most_lines=None)
        self.notes.setAccessibleName(tr("Tonight’s notes"))
        self.notes.setPlaceholderText(tr("For you alone. Type [[ to link to a person or a page."))
        self.notes.entered.connect(self._write_notes)
        back = QShortcut(QKeySequence("Esc"), self.notes, context=Qt.ShortcutContext.WidgetShortcut)
        back.activated.connect(self.notes_left)
        heading = Heading()
        heading.set_words(tr("Notes"), NOTES_KEY)
        attempt = self._session.attempt
        self._improvise = button(tr("Improvise someone"), partial(attempt, self.improvise))
        self._end = button("", partial(attempt, self._begin_or_close))
        buttons = Flow(LOOK.px(6))
        self._improvise.setParent(buttons)
        self._end.setParent(buttons)
        buttons.set_widgets([self._improvise, self._end])
        foot = QWidget()
        layout = column(heading, self.notes, buttons, on=foot)
        layout.setContentsMargins(*map(LOOK.px, (12, 4, 12, 10)))
        return foot

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The notes get more of a tall window."""
        self.notes.setFixedHeight(max(LOOK.px(76), (self.height() - LOOK.px(440)) // 3))

    def refresh(self, notice: Notice) -> None:
        """It is called only while the panel is in front."""
        if not notice.touches("campaigns", "pages", "characters"):
            return
        session = self._session
        night = tonight.current(session.desk, session.campaign_id)
        if night and self._night and night.id != self._night.id:
            self._threads.ticked.clear()
            self._deadlines.ticked.clear()
        self._night = night
        self._campaign_id = session.campaign_id
        self._links = journal.links_of(session.desk, session.campaign_id)
        self._title.set_words(journal.title_of(night)[:60] if night else tr("Tonight"))
        self._title.colour = "accent"
        self._title.set_use(clickable=bool(night), why=say("Open its page") if night else "")
        self._show_moment()
        self._deadlines.display()
        self._show_cards()
        self._threads.display(self._links)
        self.notes.show_text(self._links.for_editing(night.night.notes) if night else "")
        is_under_way = night is not None and night.is_under_way
        self._end.setText(tr("Close the night") if is_under_way else tr("Open the night"))

    def _show_moment(self) -> None:
        campaign = self._session.campaign
        day = day_of(campaign.date)
        below = joined([time_of_day(campaign.minute), moon_on(day).name if day else ""])
        self._date.set_words(render(full_date(campaign.date)))
        self._hour.set_words(render(below), tone="quiet")
        place = self._links.targets.get(self._night.night.place) if self._night else None
        name = place.name if place else tr("Where are they?")
        room = self.width() // 2 - LOOK.px(36)
        name = self._place.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room)
        self._place.setText(caption(name))
        set_icon(self._place, "map-pin")
        self._purse.setText(tr("Purse ${dollars}", dollars=in_dollars(campaign.purse)))
        set_icon(self._purse, "coins")

    def _show_cards(self) -> None:
        night = self._night or JournalPage()
        pinned = [self._links.targets[id] for id in night.pinned if id in self._links.targets]
        pinned.sort(key=lambda target: target.is_page)
        shown = pinned[:_MOST_CARDS]
        while len(self._cards) < len(shown):
            self._cards.append(PinCard(self._session))
            self._card_column.addWidget(self._cards[-1])
        for card, target in zip(self._cards, shown, strict=False):
            card.display(night.id, target)
        for place, card in enumerate(self._cards):
            card.setVisible(place < len(shown))
        more = len(pinned) - len(shown)
        words = say_count("{count} more is pinned", "{count} more are pinned", more)
        self._more_pins.setText(render(words))
        self._more_pins.setVisible(more > 0)

    def _open_the_night(self) -> None:
        if self._night:
            self._session.go(Route("pages", self._night.id))

    def start_a_note(self) -> None:
        """Puts the caret below what is written."""
        self.notes.setFocus()
        self.notes.moveCursor(QTextCursor.MoveOperation.End)
        if self.notes.textCursor().block().text():
            self.notes.insertPlainText("\n")

    def _write_notes(self, typed: str) -> None:
        with self._session.trying():
            tonight.write_notes(self._session.desk, self._campaign_id, typed)

    def improvise(self) -> None:
        """At the present place, or without one at the place whose page is open."""
        session = self._session
        places = {}
        for page in journal.pages(session.desk, session.campaign_id):
            if page.kind == "place":
                places[page.id] = page.title
        present = self._night.night.place if self._night else ""
        whereabouts = places.get(present) or places.get(session.route.id, "")
        tonight.improvise(session.desk, session.campaign_id, whereabouts)
        self._scroller.verticalScrollBar().setValue(0)

    def _begin_or_close(self) -> None:
        if self._night and self._night.is_under_way:
            dialog = CloseDialog(self._session, self, self._recap_edit)
            dialog.rejected.connect(partial(self._keep_recap, dialog))
            dialog.present()
        else:
            tonight.begin(self._session.desk, self._session.campaign_id)

    def _keep_recap(self, dialog: CloseDialog) -> None:
        self._recap_edit = dialog.recap_edit()
