"""Shows how characters from another program come out, before importing them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting.stat_blocks import key_line
from frontier_desk.desk.importing import outsiders
from frontier_desk.desk.importing.outsiders import Outsider, Trial
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import ROLES, Role
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Value, choice, flag
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, Remark, Section
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say, say_count, tr
from frontier_desk.ui.dialogs.dialog import Dialog, tell
from frontier_desk.ui.editors.forms import form, panel
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import scrolling

_MOST_SHOWN = 8


class _Plan:
    """Where outsiders of one game go, and as what."""

    def __init__(self, desk: Desk, arrivals: Sequence[Outsider], home: Campaign) -> None:
        self.desk = desk
        self.arrivals = arrivals
        self.home = home
        self.role: Role | None = None
        """None leaves it to each file."""
        self.update = True

    def tried(self, step: Step, outsider: Outsider) -> Trial:
        over = outsiders.namesake(self.desk, step, outsider, self.home) if self.update else None
        if over and self.desk.find_row("characters", over.id) is None:
            over = None  # Two files of one name are two characters.
        role = self.role or outsider.role
        return outsiders.tried(self.desk, outsider, self.home, role=role, over=over)

    def importing(self, name: Text) -> Job[tuple[list[str], list[Text]]]:
        """Gives the ids of those who came in, and what was not shown in the preview."""
        step = self.desk.step(name)
        return self.desk.completing(step, self._storing(step))

    def _storing(self, step: Step) -> Job[tuple[list[str], list[Text]]]:
        ids = []
        untold: list[Text] = []
        for place, outsider in enumerate(self.arrivals):
            yield place / len(self.arrivals)
            try:
                trial = self.tried(step, outsider)
            except Refusal as refusal:
                untold.append(refusal.message)
                continue
            outsiders.store(self.desk, step, trial, self.home)
            ids.append(trial.scene.character.id)
            if place >= _MOST_SHOWN and trial.lines:
                untold.append(joined([outsider.name, joined(trial.lines, " ")], ": "))
        return ids, untold


class OutsiderPreview(Dialog):
    """The campaign and the role, then each character with whatever did not simply fit."""

    def __init__(self, session: Session, parent: QWidget, arrivals: Sequence[Outsider]) -> None:
        self._name = say("Import {name}", name=arrivals[0].file_name)
        if len(arrivals) > 1:
            self._name = say_count("Import {count} file", "Import {count} files", len(arrivals))
        super().__init__(parent, render(self._name), 760, 600)
        self._session = session
        desk = session.desk
        game = arrivals[0].map.game
        self._homes = {each.id: each for each in desk.campaigns() if each.game == game}
        self._homes[game] = campaigns.blank_campaign(desk, game)
        self._home_id = next(iter(self._homes))
        if session.campaign_id in self._homes:
            self._home_id = session.campaign_id
        self._plan = _Plan(desk, arrivals, self._homes[self._home_id])
        self._stack = panel()
        self.body.addWidget(scrolling(self._stack, tr("Preview")))
        self._import = self.add_buttons(tr("Import"), self._begin)
        self._show()

    def _enter(self, id: str, value: Value) -> None:
        if id == "update":
            self._plan.update = bool(value)
        elif id == "home":
            self._home_id = str(value)
            self._plan.home = self._homes[self._home_id]
        else:
            roles: dict[Value, Role] = {"pc": "pc", "npc": "npc"}
            self._plan.role = roles.get(value)
        self._show()

    def _fields(self, step: Step) -> list[Field]:
        plan = self._plan
        homes: dict[str, Text] = {id: home.name for id, home in self._homes.items()}
        game = plan.home.game
        homes[game] = say("A new campaign: {game}", game=read_game_info(game).name)
        fields = [choice("home", say("Into"), homes, self._home_id)]
        found = [outsiders.namesake(plan.desk, step, each, plan.home) for each in plan.arrivals]
        matches = [each for each in found if each]
        if not plan.update or len(matches) < len(found):
            fields.append(self._role_field())
        if matches:
            name = say_count(
                "Update the {count} character that matches",
                "Update the {count} characters that match",
                len(matches),
            )
            fields.append(flag("update", name, plan.update))
        return fields

    def _role_field(self) -> Field:
        roles = {each.role for each in self._plan.arrivals}
        if len(roles) == 1:
            return choice("role", say("Role"), ROLES, self._plan.role or roles.pop())
        choices = {"": say("As each file says"), **ROLES}
        return choice("role", say("Role"), choices, self._plan.role or "")

    def _show(self) -> None:
        arrivals = self._plan.arrivals
        step = self._plan.desk.step("")
        blocks: list[Block] = [form(self._fields(step), {}, self._enter)]
        refused = 0
        for outsider in arrivals[:_MOST_SHOWN]:
            try:
                trial = self._plan.tried(step, outsider)
                blocks.append(_section(outsider, trial, in_full=len(arrivals) == 1))
            except Refusal as refusal:
                blocks.append(Remark(refusal.message, "warning"))
                refused += 1
        if more := len(arrivals[_MOST_SHOWN:]):
            blocks.append(
                Remark(say_count("And {count} more file.", "And {count} more files.", more))
            )
        self._import.setEnabled(refused < len(arrivals))
        self._stack.display(blocks)

    def _begin(self) -> None:
        """The dialog is gone before the import ends, so nothing after this may use it."""
        window = self.parentWidget() or self
        job = self._plan.importing(self._name)
        show = partial(_show_arrivals, self._session, window, self._plan.home.id)
        self.accept()
        self._session.run(say("Import"), job, show)


def _section(outsider: Outsider, trial: Trial, *, in_full: bool) -> Section:
    scene = trial.scene
    blocks: list[Block] = [Remark(key_line(scene), "strong")]
    if in_full:
        lines = [joined(line, ": ") for line in game_of(scene).stat_block(scene) if line[1]]
        blocks.append(Remark(joined(lines, "\n"), "plain"))
    if in_full and scene.character.is_group:
        ids = [id for id in scene.character.members if id in scene.members]
        figures = [_figure_line(scene.member(id)) for id in ids]
        blocks.append(Remark(joined(figures, "\n"), "plain"))
    blocks += [Remark(line, "warning") for line in trial.lines]
    origin = say("From {program}", program=outsider.map.program)
    return Section(scene.character.title, blocks, aside=origin)


def _figure_line(figure: Scene[Any]) -> Text:
    held = [each.title for each in figure.everything_held]
    horses = [mount.character.title for mount in mounts_of(figure)]
    return joined([figure.character.title, joined([*held, *horses], ", ")], ": ")


def _show_arrivals(
    session: Session, window: QWidget, campaign_id: str, result: tuple[list[str], list[Text]]
) -> None:
    ids, untold = result
    if len(ids) == 1:
        session.go(Route("characters", ids[0]))
    elif ids:
        session.show_in_roster(ids, campaign_id)
    if untold:
        tell(window, tr("Import"), [Remark(joined(untold, "\n"), "plain")])
