"""The roller, with the log and the to-do list."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import rolling
from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.layout.actions import Do, Roll
from frontier_desk.tabletop.layout.blocks import Lines, Name
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.roller.log import Log, open_log
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, frame, row, scrolling
from frontier_desk.ui.widgets.screen_reader import announce
from frontier_desk.ui.widgets.sticky import Sticky
from frontier_desk.ui.widgets.titles import Heading

_ROLLS_SHOWN = 6
_MOST_TO_DO = 14


class Side(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.roller = Roller(session)
        self.log = Log()
        self._chores = panel()
        self._log_box = QWidget()
        self._to_do = QWidget()
        card = frame("card")
        content = QWidget()
        whole_log = button(tr("The whole log…"), lambda: open_log(session, self), "link")
        column(Heading(tr("Log")), self.log, row(whole_log, None), on=self._log_box)
        column(self._chores, on=card, margin=9)
        column(Heading(tr("To do")), card, on=self._to_do)
        parts = (self.roller, self._log_box, self._to_do, None)
        self._layout = column(*parts, on=content, spacing=8)
        self._layout.setContentsMargins(*map(LOOK.px, (12, 0, 12, 12)))
        self.scroller = scrolling(content, tr("Roller"))
        Sticky(self.scroller, self.roller, self.roller.foot)
        column(self.scroller, on=self)
        self._looking_at: object = None
        self._to_do_first = False
        self._reveal = QTimer(self, singleShot=True, interval=60)
        self._reveal.timeout.connect(self._show_newest)
        self.roller.rolled.connect(self._reveal.start)

    def set_up(self, subject: str, roll: Roll) -> None:
        self._reveal.stop()
        self.roller.set_up(subject, roll)
        if not roll.at_once:
            self.scroller.verticalScrollBar().setValue(self.roller.y())

    def _show_newest(self) -> None:
        if self.log.cards:
            self.scroller.ensureWidgetVisible(self.log.cards[0], 0, 8)

    def refresh(self, notice: Notice) -> None:
        session = self._session
        roller = self.roller
        looking_at = session.campaign_id, session.subject
        lost = roller.subject not in ("", session.subject) and not session.summary(roller.subject)
        changed = {change.table_name for change in notice.row_changes}
        fight_moved_on = session.route.page == "fights" and changed & {"fights", "characters"}
        if looking_at != self._looking_at:
            self.scroller.verticalScrollBar().setValue(0)
        if looking_at != self._looking_at or lost or fight_moved_on:
            self._looking_at = looking_at
            roller.follow(session.subject)
        elif changed - {"rolls"}:
            roller.real_dice.cancel()
            if "campaigns" in changed:
                roller.follow_the_rules()
        for change in notice.row_changes:
            if change.table_name == "rolls" and change.after is None:
                roller.offers.forget_the_latest()
        self.roller.refresh()
        if notice.touches("rolls"):
            self.log.display(rolling.log(session.desk, session.campaign_id, _ROLLS_SHOWN))
            self._log_box.setVisible(bool(self.log.cards))
            self._announce_new_rolls(notice)
        self._show_to_do()

    def _announce_new_rolls(self, notice: Notice) -> None:
        new = {change.id for change in notice.row_changes if change.before is None}
        for card in reversed(self.log.cards):
            if card.entry.id in new:
                announce(self.window(), card.accessibleName())

    def _show_to_do(self) -> None:
        session = self._session
        scene = (
            session.scene(session.subject)
            if session.subject and session.route.page == "characters"
            else None
        )
        problems = all_problems(scene) if scene else []
        lines = [
            [
                Name(
                    each.message,
                    Do(partial(session.anchor_asked.emit, each.anchor)),
                    tone="plain" if each.chore else "warning",
                )
            ]
            for each in problems[:_MOST_TO_DO]
        ]
        self._chores.display([Lines(lines)])
        self._to_do.setVisible(bool(lines))
        # While a character is being made, what is left to do matters more than old rolls.
        first = scene is not None and scene.creating
        if first != self._to_do_first:
            self._to_do_first = first
            self._layout.removeWidget(self._to_do)
            self._layout.insertWidget(1 if first else 2, self._to_do)
