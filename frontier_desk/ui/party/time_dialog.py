"""Asks how much time passes, and shows what that will do before it is done."""

from functools import partial

from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QWidget

from frontier_desk.desk.campaign import time_passes
from frontier_desk.desk.campaign.time_passes import TimePassed
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.clock import DAY, HOUR, WEEK, duration, until_dawn
from frontier_desk.tabletop.fields import choice, number
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Grid, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import callback_button, callback_input, panel
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import scrolling
from frontier_desk.ui.widgets.job_runner import JobRunner

_UNITS: dict[int, Text] = {
    1: say("minutes"),
    HOUR: say("hours"),
    DAY: say("days"),
    WEEK: say("weeks"),
}
_MOST_SHOWN = 30


def ask_how_long(session: Session, parent: QWidget) -> None:
    """Opens the dialog."""
    session.debouncer.flush()
    TimeDialog(session, parent).present()


class TimeDialog(Dialog):
    """The step that it shows is the very one that it commits, dice and all."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Time passes"), 620, 470)
        self._session = session
        self._seed = session.desk.random.getrandbits(48)
        self._count = 1
        self._unit = DAY
        self._ready: tuple[Step, TimePassed] | None = None
        self._is_confirmed = False
        self._form = panel()
        self._summary = panel()
        self._deaths = panel()
        self._consent = QCheckBox(tr("Nobody treats the dying"))
        self._consent.hide()
        self._consent.toggled.connect(self._enable_the_button)
        self._runner = JobRunner(self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.refused.connect(self._refuse)
        self.body.addWidget(self._form)
        self.body.addWidget(scrolling(self._summary, tr("What the time will do")), 1)
        self.body.addWidget(self._deaths)
        self.body.addWidget(self._consent)
        self._button = self.add_buttons(tr("Let the time pass"), self._confirm)
        session.changed.connect(self._work_it_out)
        self.finished.connect(self._stop)
        self._work_it_out()

    def _stop(self) -> None:
        self._session.changed.disconnect(self._work_it_out)
        self._runner.cancel()

    def _show_form(self) -> None:
        count = number("count", say("How many"), self._count, least=1, most=9999)
        names = {str(unit): name for unit, name in _UNITS.items()}
        unit = choice("unit", say("Unit of time"), names, str(self._unit))
        now = say("It is {moment}.", moment=self._session.campaign.moment)
        inputs = [callback_input(count, self._set_count), callback_input(unit, self._set_unit)]
        lengths = [(duration(each), each) for each in (10, HOUR, DAY, 3 * DAY, WEEK)]
        lengths.insert(2, (say("Until dawn"), until_dawn(self._session.campaign.minute)))
        buttons = [callback_button(name, partial(self._set_length, each)) for name, each in lengths]
        self._form.display([Lines([[Name(now), *inputs]]), Buttons(buttons)])
        for box in self._form.findChildren(QAbstractSpinBox):
            box.setKeyboardTracking(True)

    def _set_count(self, count: int) -> None:
        self._count = count
        self._work_it_out()

    def _set_unit(self, unit: str) -> None:
        self._unit = int(unit)
        self._work_it_out()

    def _set_length(self, minutes: int) -> None:
        self._unit = max(unit for unit in _UNITS if minutes % unit == 0)
        self._set_count(minutes // self._unit)
        self._button.setFocus()

    def _work_it_out(self) -> None:
        self._ready = None
        self._is_confirmed = False
        self._consent.setChecked(False)
        self._enable_the_button()
        self.complain("")
        self._show_form()
        desk = self._session.desk
        minutes = self._count * self._unit
        step = time_passes.new_step(desk, minutes)
        job = time_passes.passing(desk, step, self._session.campaign_id, minutes, self._seed)
        self._runner.start(job, partial(self._show, step))

    def _show_progress(self, done: float) -> None:
        working = say("Working it out… {share}", share=format(done, ".0%"))
        self._summary.display([Remark(working)])

    def _refuse(self, reason: str) -> None:
        self._summary.display([])
        self.complain(reason)

    def _show(self, step: Step, passed: TimePassed) -> None:
        self._ready = step, passed
        self._summary.display(_summary_blocks(passed))
        self._deaths.display(_death_blocks(passed))
        self._consent.setVisible(bool(passed.deaths))
        self._enable_the_button()
        if self._is_confirmed and not passed.deaths:
            self.attempt(self._confirm)

    def _enable_the_button(self) -> None:
        has_deaths = self._ready is not None and bool(self._ready[1].deaths)
        self._button.setEnabled(not has_deaths or self._consent.isChecked())

    def _confirm(self) -> None:
        """A click that comes before the summary waits for it, and is dropped if anyone dies."""
        if self._ready is None:
            self._is_confirmed = True
            return
        step, passed = self._ready
        session = self._session
        self.accept()
        with session.trying():
            job = session.desk.committing(step)
            session.run(step.name, job, lambda _: session.say(passed.headline, "done"))


def _summary_blocks(passed: TimePassed) -> list[Block]:
    blocks: list[Block] = [Remark(passed.headline, "strong")]
    blocks += [Remark(note, "warning") for note in passed.notes[:_MOST_SHOWN]]
    healed = passed.healed
    if not passed.recoveries:
        blocks.append(Remark(say("Nobody heals or regains anything in that time.")))
    if healed:
        rows = [[Name(each.name, tone="strong"), Name(each.changes)] for each in healed]
        blocks.append(Grid(["", ""], rows[:_MOST_SHOWN], (1, 3)))
    if len(healed) > _MOST_SHOWN:
        blocks.append(Remark(time_passes.and_more(len(healed) - _MOST_SHOWN)))
    return blocks


def _death_blocks(passed: TimePassed) -> list[Block]:
    names = tuple(each.name for each in passed.deaths)
    if not names:
        return []
    warning = say("Without treatment, these will die: {names}.", names=names[:_MOST_SHOWN])
    if len(names) == 1:
        warning = say("Without treatment, {name} will die.", name=names[0])
    blocks: list[Block] = [Remark(warning, "warning")]
    if len(names) > _MOST_SHOWN:
        blocks.append(Remark(time_passes.and_more(len(names) - _MOST_SHOWN), "warning"))
    return blocks
