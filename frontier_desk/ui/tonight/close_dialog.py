"""Close the night: the recap to edit, each hero's award and share, and the days that follow."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.time_passes import TimePassed
from frontier_desk.desk.merging.texts import merged_text
from frontier_desk.desk.newspaper import issues
from frontier_desk.desk.nights import closing, recaps, tonight
from frontier_desk.desk.nights.closing import Closing, Recipient
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Field, Value, number, words
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Input, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, Text, render, say, tr
from frontier_desk.tabletop.money import in_dollars
from frontier_desk.ui.dialogs.dialog import Dialog, run_job
from frontier_desk.ui.editors.forms import callback_input, labelled, panel
from frontier_desk.ui.editors.linked_notes import StyledNotesEditor
from frontier_desk.ui.journal.linker import CampaignLinker
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.tonight.choosing import cents_in
from frontier_desk.ui.tonight.press_dialog import RUMOURS, ask_for_rumours
from frontier_desk.ui.widgets.basics import button, column, label, named, row, scrolling, tip
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.titles import Heading

_TAKINGS = say("Dollars won tonight")
_MOST_NOTES = 8


class RecapEdit(NamedTuple):
    """What the GM had made of a night's draft when the dialog was last closed."""

    night: str = ""
    draft: str = ""
    edited: str = ""


class CloseDialog(Dialog):
    """An award or a share follows the one for everyone, until it is given its own figure."""

    def __init__(self, session: Session, parent: QWidget, earlier: RecapEdit) -> None:
        super().__init__(parent, tr("Close the night"), 980, 600)
        desk = session.desk
        self._session = session
        self._page = tonight.begun(desk, session.campaign_id)
        self._heroes = closing.heroes(desk, session.campaign_id)
        self._currency = desk.game(session.campaign_id).currency
        self._usual_award = desk.game(session.campaign_id).nightly_award
        self._seed = desk.random.getrandbits(48)
        self._given: dict[str, Value] = {}
        self._runner = JobRunner(self)
        self._runner.refused.connect(self.complain)
        self.finished.connect(self._runner.cancel)
        self._form = panel()
        self._outlook = panel()
        self._consent = QCheckBox(tr("Nobody treats the dying"))
        self._consent.hide()
        decisions = QWidget()
        column(self._form, self._outlook, None, on=decisions, spacing=8)
        right = column(
            Heading(tr("Awards and money")), scrolling(decisions, tr("Awards")), self._consent
        )
        both = row(self._build_recap(earlier), right, spacing=18)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.body.addLayout(both)
        self.add_buttons(tr("Close the night"), self._confirm)
        self._show_form()
        self._look_ahead()

    def _build_recap(self, earlier: RecapEdit) -> QVBoxLayout:
        desk = self._session.desk
        home = self._session.campaign_id
        draft = recaps.draft(desk, home, recaps.gather(desk, home, self._page))
        linker = CampaignLinker(self._session, self)
        self._recap = named(StyledNotesEditor(None, linker, most_lines=None), tr("Recap"))
        self._recap.setPlaceholderText(tr("What happened tonight?"))
        self._draft = journal.links_of(desk, home).for_editing(draft)
        text = self._draft
        if earlier.night == self._page.id:
            text = merged_text(earlier.draft, earlier.edited, self._draft)
        self._recap.show_text(text)
        hint = label(tr("It goes on the night’s page. Players never see the violet part."), "small")
        foot = row(hint, self._recap.secret_button)
        foot.setStretch(0, 1)
        return column(Heading(tr("Recap")), self._recap, foot, self._build_newspaper())

    def _build_newspaper(self) -> QHBoxLayout:
        self._newspaper = QCheckBox(tr("Draft the newspaper"))
        self._newspaper.setChecked(not self._session.campaign.press.is_stopped)
        self._newspaper.setToolTip(tip(say("A front page, from only what the players know")))
        rumours = button(render(RUMOURS), partial(ask_for_rumours, self._session, self), "link")
        return row(self._newspaper, None, rumours)

    def recap_edit(self) -> RecapEdit:
        """For the next such dialog, so that Cancel loses no writing."""
        return RecapEdit(self._page.id, self._draft, self._recap.toPlainText())

    # The form

    def _input(self, field: Field) -> Input:
        shown = field.showing(self._given.get(field.id, field.default))
        return callback_input(shown, partial(self._enter, field.id))

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        self.complain("")
        self._show_form()
        if id == "days":
            self._look_ahead()

    def _number(self, id: str, usual: int) -> int:
        value = self._given.get(id)
        return value if isinstance(value, int) else usual

    def _award(self, hero: Recipient) -> int:
        for_everyone = self._number("award", self._usual_award)
        return self._number(f"award {hero.id}", for_everyone if hero.is_alive else 0)

    def _takings(self) -> int:
        return cents_in(str(self._given.get("takings", "")), _TAKINGS)

    def _even_share(self, hero: Recipient) -> int:
        """In whole dollars. The odd cents stay in the purse."""
        sharers = [each for each in self._heroes if each.has_cash and each.is_alive]
        if hero not in sharers:
            return 0
        try:
            return self._takings() // len(sharers) // 100 * 100
        except Refusal:
            return 0

    def _share(self, hero: Recipient) -> int:
        typed = self._given.get(f"share {hero.id}")
        return self._even_share(hero) if typed is None else cents_in(str(typed), hero.name)

    def _show_form(self) -> None:
        general = [words("takings", _TAKINGS)]
        if any(hero.earns for hero in self._heroes):
            name = say("{currency} for everyone", currency=self._currency)
            general.insert(0, number("award", name, self._usual_award, least=0, most=9999))
        days = number("days", say("Days that pass before the next night"), 0, least=0, most=3650)
        played = words("played", say("Real date"), render(long_date(self._real_date())))
        blocks: list[Block] = [Lines([labelled(self._input(field)) for field in general])]
        if self._heroes:
            blocks.append(self._hero_grid())
        if len(self._heroes) == closing.MOST_HEROES:
            blocks.append(Remark(say("Award anyone who is not listed from the roster.")))
        if not any(hero.has_cash for hero in self._heroes):
            blocks.append(Remark(say("No sheet here counts cash, so the purse gets it all.")))
        blocks.append(Remark(self._left_in_purse()))
        blocks.append(Lines([labelled(self._input(field)) for field in (played, days)]))
        self._form.display(blocks)
        for box in self._form.findChildren(QAbstractSpinBox):
            box.setKeyboardTracking(True)

    def _real_date(self) -> str:
        return self._page.played or self._session.desk.clock().date().isoformat()

    def _hero_grid(self) -> Grid:
        has_cash = any(hero.has_cash for hero in self._heroes)
        rows: list[list[Cell]] = []
        for hero in self._heroes:
            award: Cell = Name("")
            share: Cell = Name("")
            if hero.earns:
                name = say("Award of {name}", name=hero.name)
                award = self._input(number(f"award {hero.id}", name, self._award(hero), 0, 9999))
            if hero.has_cash:
                name = say("Share of {name}", name=hero.name)
                even = in_dollars(self._even_share(hero))
                share = self._input(words(f"share {hero.id}", name, even))
            rows.append([Name(hero.name, tone="strong"), award, share])
        if has_cash:
            return Grid(["", self._currency, say("Dollars")], rows, (4, 2, 2))
        return Grid(["", self._currency], [each[:2] for each in rows], (5, 1))

    def _left_in_purse(self) -> Text:
        try:
            left = self._session.campaign.purse + self._takings()
            left -= sum(map(self._share, self._heroes))
        except Refusal as refusal:
            return refusal.message
        if left < 0:
            return say("The purse is ${dollars} short.", dollars=in_dollars(-left))
        return say("That leaves ${dollars} in the party’s purse.", dollars=in_dollars(left))

    # Closing

    def _closing(self, step: Step, chosen: Closing) -> Job[TimePassed | None]:
        return closing.closing(self._session.desk, step, self._session.campaign_id, chosen)

    def _look_ahead(self) -> None:
        """Tries the days alone, in a step that is never committed."""
        self._consent.setChecked(False)
        trial = Closing(days=self._number("days", 0), seed=self._seed)
        step = closing.new_step(self._session.desk)
        self._runner.start(self._closing(step, trial), self._show_outlook)

    def _show_outlook(self, passed: TimePassed | None) -> None:
        blocks: list[Block] = []
        if passed:
            warnings = [*(each.line for each in passed.deaths), *passed.notes]
            blocks.append(Remark(passed.headline, "strong"))
            blocks += [Remark(each, "warning") for each in warnings[:_MOST_NOTES]]
        self._outlook.display(blocks)
        self._consent.setVisible(bool(passed and passed.deaths))

    def _confirm(self) -> None:
        chosen = Closing(
            recap=self._recap.toPlainText(),
            played=read_date(str(self._given.get("played", self._real_date()))),
            awards={hero.id: self._award(hero) for hero in self._heroes},
            takings=self._takings(),
            shares={hero.id: self._share(hero) for hero in self._heroes},
            days=self._number("days", 0),
            seed=self._seed,
            with_newspaper=self._newspaper.isChecked(),
        )
        step = closing.new_step(self._session.desk)
        self._runner.start(self._closing(step, chosen), partial(self._commit, step))

    def _commit(self, step: Step, passed: TimePassed | None) -> None:
        self._show_outlook(passed)
        if passed and passed.deaths and not self._consent.isChecked():
            self.complain(tr("Someone would die in those days. Treat them first, or tick the box."))
            return
        job = self._session.desk.committing(step)
        self.attempt(partial(run_job, self, self.windowTitle(), job, self._finish))

    def _finish(self, result: None) -> None:
        desk = self._session.desk
        home = self._session.campaign_id
        self.accept()
        issue = self._newspaper.isChecked() and issues.issue_of(desk, home, self._page)
        route = Route("pages", (issue or tonight.begun(desk, home)).id)
        # Saving and a first page together would hold the window too long.
        QTimer.singleShot(0, self._session, partial(self._session.go, route))
        title = journal.title_of(self._page)
        self._session.say(
            say("“{title}” is closed, and the next night is open.", title=title), "done"
        )
