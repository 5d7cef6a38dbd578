"""The dialog that balances a fight."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from frontier_desk.desk.forecasting import balancing, wording
from frontier_desk.desk.forecasting.balancing import Balancer, Trial
from frontier_desk.tabletop.fields import Value, choice, filled, number
from frontier_desk.tabletop.layout.blocks import Block, Cell, Lines, Name, Remark
from frontier_desk.tabletop.messages import Refusal, joined, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import callback_button, form, panel
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import named
from frontier_desk.ui.widgets.job_runner import JobRunner

_WAYS = {"count": say("How many they are"), "competence": say("How good they are")}


class BalanceDialog(Dialog):
    """Nothing changes until one of the answers is applied."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Balance it"), 520)
        self._session = session
        self._scene = session.fight_scene(session.route.id)
        self._given: dict[str, Value] = {}
        self._trials: Sequence[Trial] = ()
        bands = balancing.bands_of_extras(self._scene)
        self._fields = [
            choice("risk", say("The risk that"), balancing.RISKS),
            number("percent", say("Should be, in percent"), 25, least=1, most=99),
            choice("band", say("Extras"), {name: name for name in bands}),
            choice("way", say("Change ‹verb›"), _WAYS),
        ]
        self._blocks = panel()
        self._progress = named(QProgressBar(textVisible=False), tr("Progress"))
        self._progress.hide()
        self._runner = JobRunner(self)
        self._runner.progressed.connect(lambda done: self._progress.setValue(round(100 * done)))
        self._runner.refused.connect(self._progress.hide)
        self._runner.refused.connect(self.complain)
        self.finished.connect(self._runner.cancel)
        self.body.addWidget(self._blocks)
        self.body.addWidget(self._progress)
        self.add_buttons(tr("Work it out"), self._work_it_out, tr("Close")).setEnabled(bool(bands))
        if bands:
            self._refresh()
        else:
            hint = say("Balancing changes extras. Add some to the opposition first.")
            self._blocks.display([Remark(hint, "plain")])

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        self._runner.cancel()
        self._show(())

    def _work_it_out(self) -> None:
        answers = filled(self._fields, self._given)
        balancer = Balancer(
            self._session.forecaster,
            self._scene,
            band=answers.text("band"),
            risk=answers.text("risk"),
            wanted=answers.number("percent") / 100,
        )
        job = balancer.by_count() if answers.text("way") == "count" else balancer.by_competence()
        self.complain("")
        self._show(())
        self._progress.show()
        self._runner.start(job, self._show)

    def _show(self, trials: Sequence[Trial]) -> None:
        self._trials = trials
        self._progress.hide()
        self._refresh()
        self.fit(grow_only=True)

    def _refresh(self) -> None:
        blocks: list[Block] = [form(self._fields, self._given, self._enter)]
        blocks.append(Lines([self._line(trial) for trial in self._trials]))
        if self._is_out_of_reach():
            hint = say("That risk is out of reach this way. Change the extras or the other foes.")
            blocks.append(Remark(hint, "warning"))
        self._blocks.display(blocks)

    def _is_out_of_reach(self) -> bool:
        """Whether every trial misses the wanted risk, and all on the same side of it."""
        wanted = filled(self._fields, self._given).number("percent") / 100
        too_high = all(trial.risk - trial.margin > wanted for trial in self._trials)
        too_low = all(trial.risk + trial.margin < wanted for trial in self._trials)
        return bool(self._trials) and (too_high or too_low)

    def _line(self, trial: Trial) -> list[Cell]:
        risk = joined([wording.percent(trial.risk), wording.points(trial.margin)], " ")
        apply = partial(self.attempt, partial(self._apply, trial))
        is_nearest = trial is self._trials[0]
        button = callback_button(say("Apply"), apply, "primary" if is_nearest else "plain")
        return [Name(trial.name, tone="strong"), Name(risk), button]

    def _apply(self, trial: Trial) -> None:
        id = self._scene.fight.id
        now = self._session.fight_scene(id)
        if (now.fight, now.members) != (self._scene.fight, self._scene.members):
            raise Refusal(say("The fight has changed meanwhile. Close this and try again."))
        self._session.desk.edit(id, say("Balance the fight"), trial.applied)
        self.accept()
