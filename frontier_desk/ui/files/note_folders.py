"""Importing a folder of notes: what it would bring is shown first, and is then one step."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.campaign.reading_ahead import reading_new_pages
from frontier_desk.desk.importing.vault import planning
from frontier_desk.desk.importing.vault.homes import exported_from, new_campaign
from frontier_desk.desk.importing.vault.plan import Choices, Plan
from frontier_desk.desk.importing.vault.reading import NoteFolder, Vault, reading
from frontier_desk.desk.importing.vault.report import some_of
from frontier_desk.exchange.files import ENCODINGS
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.fields import Field, Value, Values, choice, filled, flag
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Text, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog, progress_bar, run_job
from frontier_desk.ui.editors.forms import form, panel
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import scrolling
from frontier_desk.ui.widgets.job_runner import JobRunner

_NEW = "new"


class NoteFolderDialog(Dialog):
    """Works the import out again at each change, so that what is stored is what was shown."""

    def __init__(
        self, session: Session, parent: QWidget, folder: NoteFolder, then: Callable[[], object]
    ) -> None:
        super().__init__(parent, tr("Import {name}", name=folder.name), 620, 440)
        session.debouncer.flush()
        self._session = session
        self._folder = folder
        self._then = then
        self._given: dict[str, Value] = {}
        self._vault: Vault | None = None
        self._is_read = False
        self._people: list[str] = []
        self._plan: Plan | None = None
        self._step = session.desk.step("")
        self._stack = panel()
        self._bar = progress_bar()
        self._runner = JobRunner(self)
        self._runner.progressed.connect(self._progress)
        self._runner.refused.connect(self._refuse)
        self.finished.connect(self._runner.cancel)
        self.body.addWidget(scrolling(self._stack, tr("Preview")))
        self.body.addWidget(self._bar)
        self._import = self.add_buttons(tr("Import"), self._store)
        self._start()

    def _homes(self, vault: Vault) -> dict[str, Text]:
        """The likeliest first."""
        session = self._session
        theirs = vault.campaign
        homes: dict[str, Text] = {}
        if origin := exported_from(session.desk, None, vault):
            homes[origin.id] = origin.name
        if theirs:
            homes[_NEW] = say("A new campaign")
        if session.campaign_id and (theirs is None or theirs.game == session.campaign.game):
            homes[session.campaign_id] = session.campaign.name
        return homes | {_NEW: say("A new campaign")}

    def _fields(self, vault: Vault) -> list[Field]:
        homes = self._homes(vault)
        fields = [choice("home", say("Into"), homes)]
        is_new = self._given.get("home", next(iter(homes))) == _NEW
        if is_new and not vault.campaign:
            games = {id: read_game_info(id).name for id in self._session.desk.games}
            fields.append(choice("game", say("Game"), games))
        if vault.encoding:
            encodings: dict[str, Text] = {vault.encoding: vault.encoding, **ENCODINGS}
            fields.append(choice("encoding", say("Encoding"), encodings, vault.encoding))
        if not is_new:
            fields.append(flag("update", say("Update what is already there"), True))
        if self._people:
            name = say_count(
                "Make a character of {count} note about a person",
                "Make characters of {count} notes about people",
                len(self._people),
            )
            fields.append(flag("characters", name, True, summary=some_of(self._people)))
        fields.append(flag("known", say("The players know all that is not marked secret")))
        return fields

    def _home(self, vault: Vault, answers: Values) -> Campaign:
        desk = self._session.desk
        if answers.text("home") != _NEW:
            return desk.campaign(answers.text("home"))
        if vault.campaign:
            return new_campaign(desk, None, vault.campaign)
        return campaigns.blank_campaign(desk, answers.text("game"), vault.name)

    def _enter(self, id: str, value: Value) -> None:
        self._given[id] = value
        if id == "encoding":
            self._folder = replace(self._folder, encoding=str(value))
            self._is_read = False
        self._start()

    def _start(self) -> None:
        self.complain("")
        self._show(None)
        self._runner.start(self._planning(), self._show)

    def _planning(self) -> Job[Plan]:
        desk = self._session.desk
        read = 0.0
        if self._vault is None or not self._is_read:
            read = 0.6
            self._vault = yield from stage(reading(desk, self._folder), 0.0, read)
            self._is_read = True
            notes = self._vault.notes
            self._people = [each.title for each in notes if each.is_about_a_person and not each.id]
        answers = filled(self._fields(self._vault), self._given)
        choices = Choices(
            update=answers.flag("update"),
            known=answers.flag("known"),
            characters=answers.flag("characters"),
        )
        home = self._home(self._vault, answers)
        self._step = desk.step(say("Import {name}", name=self._folder.name))
        job = planning.planning(desk, self._step, self._vault, home, choices)
        return (yield from stage(job, read, 1.0))

    def _progress(self, done: float) -> None:
        self._bar.show()
        self._bar.setValue(max(self._bar.value(), round(1000 * done)))

    def _refuse(self, reason: str) -> None:
        self._bar.hide()
        self._stack.display(self._form())
        self.complain(reason)

    def _form(self) -> list[Block]:
        if self._vault is None:
            return []
        return [form(self._fields(self._vault), self._given, self._enter)]

    def _show(self, plan: Plan | None) -> None:
        self._plan = plan
        self._bar.hide()
        self._bar.setValue(0)
        self._import.setEnabled(plan is not None)
        if plan and self.focusWidget() in (None, self.cancel_button):
            self._import.setFocus()
        blocks = self._form()
        if plan is None:
            blocks.append(Remark(say("Reading the notes…")))
        else:
            blocks.append(Remark(plan.summary(), "strong"))
            blocks += map(Remark, plan.names())
            blocks += [Remark(line, "plain") for line in plan.report.lines()]
            if loose := [each.name for each in self._folder.loose]:
                blocks.append(Remark(say("Imported next: {names}", names=some_of(loose)), "plain"))
        self._stack.display(blocks)

    def _store(self) -> None:
        if plan := self._plan:
            job = self._session.desk.completing(self._step, reading_new_pages(self._step))
            run_job(self, self.windowTitle(), job, lambda _: self._show_result(plan))

    def _show_result(self, plan: Plan) -> None:
        session = self._session
        self.accept()
        if plan.first_page:
            session.open_campaign(plan.home.id, Route("pages", plan.first_page))
        elif plan.home.id != session.campaign_id:
            session.open_campaign(plan.home.id)
        session.say(plan.outcome(self._folder.name), "done")
        self._then()
