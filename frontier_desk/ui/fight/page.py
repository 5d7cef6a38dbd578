"""The frame around a fight board."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import fights
from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.fight.endings import end_button
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons, Remark, Section
from frontier_desk.tabletop.messages import joined, render, say, tr
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.fight import fighters
from frontier_desk.ui.files.exporting import export_characters
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.showing.show_button import ShowButton
from frontier_desk.ui.widgets.basics import button, caption, column, row
from frontier_desk.ui.widgets.titles import TitleBar, TitleEditor
from frontier_desk.ui.widgets.words import Words

_STORY_SHOWN = 200


def new_fight(session: Session) -> None:
    session.go(Route("fights", fights.create(session.desk, session.campaign_id)))
    session.naming_asked.emit()


class FightPage(PageView):
    def __init__(self, session: Session, roller: Roller) -> None:
        super().__init__(session)
        self._id = ""
        self._roller = roller
        self.title = TitleEditor(session.debouncer, tr("Name of the fight"))
        self.title.entered.connect(self._rename)
        self._phase = Words("sheet")
        self.next_button = button("", self.next_step, "primary")
        self._tools, self._board = (
            Stack(EditorContext(self._perform, session.debouncer)) for _ in range(2)
        )
        naming, tools = QWidget(), QWidget()
        column(self.title, self._phase, on=naming, spacing=0)
        row(None, ShowButton(session), self.next_button, on=tools)
        self.pin(TitleBar(naming, tools))
        self.content.addWidget(self._tools)
        self.content.addWidget(self._board)
        self.content.addStretch(1)
        roller.set_up_changed.connect(self.show_next_step)
        QShortcut(Qt.Key.Key_Space, self, self.next_step, autoRepeat=False)

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self.session, self._id, action, control)

    def _rename(self, name: str) -> None:
        self._perform(
            fight_edit(say("Change the name"), lambda fight: fight.but(name=name)), self.title
        )

    def next_step(self) -> None:
        """A roll is set up first, to show its odds, and thrown the second time."""
        scene, roller = self.session.fight_scene(self._id), self._roller
        if scene.fight.stage == "finished":
            return
        step = game_of(scene).board.next_step(scene)
        if roller.is_set_up_for(self._id):
            roller.roll()
        elif step.enabled:
            self._perform(step.act, self.next_button)

    def refresh(self, notice: Notice) -> None:
        self._id = self.session.route.id
        scene = self.session.fight_scene(self._id)
        fight, board = scene.fight, game_of(scene).board
        self.title.show_text(fight.name)
        stage = {
            "prepared": say("Prepared"),
            "running": joined([say("Round {number}", number=fight.round), board.phase(scene)]),
            "finished": joined([say("Finished"), long_date(fight.date)]),
        }[fight.stage]
        self._phase.set_words(render(stage), tone="quiet")
        self.next_button.setVisible(fight.stage != "finished")
        self.show_next_step()
        self._tools.display([Buttons(self._buttons(scene, fight))])
        self._board.display(self._blocks(scene, fight))

    def show_next_step(self) -> None:
        if self.session.route != Route("fights", self._id):
            return
        scene = self.session.fight_scene(self._id)
        if scene.fight.stage == "finished":
            return
        step = game_of(scene).board.next_step(scene)
        waiting = self._roller.is_set_up_for(self._id)
        text = say("Roll") if waiting else step.text
        self.next_button.setText(caption(tr("{action} · Space", action=text)))
        self.next_button.setEnabled(waiting or step.enabled)

    def _buttons(self, scene: AnyFightScene, fight: AnyFight) -> list[Button]:
        session, id = self.session, self._id
        if fight.stage == "finished":
            reopen = fight_edit(
                say("Reopen the fight"),
                lambda fight: fight.but(stage="running" if fight.round else "prepared"),
            )
            return [
                callback_button(say("Write it to the journal"), self._write_up, "primary"),
                Button(reopen.name, reopen),
            ]

        anyone = bool(fight.ids)
        return [
            callback_button(
                say("Add from the cast…"), partial(fighters.add_from_cast, session, self, id)
            ),
            callback_button(say("Add extras…"), partial(fighters.add_extras, session, self, id)),
            callback_button(
                say("Sides and leaving…"),
                partial(fighters.arrange, session, self, id),
                enabled=anyone,
            ),
            callback_button(
                say("Print cards"),
                partial(
                    export_characters,
                    session,
                    self,
                    [i for i in fight.ids if i not in scene.trashed],
                    "cards",
                ),
                enabled=anyone,
            ),
            replace(end_button(), look="plain", enabled=fight.stage == "running"),
        ]

    def _blocks(self, scene: AnyFightScene, fight: AnyFight) -> list[Block]:
        if not fight.ids:
            return [
                Remark(
                    say("Add fighters from the cast, or throwaway extras such as four rustlers.")
                )
            ]
        board = game_of(scene).board
        if fight.stage != "finished":
            return list(board.screen(scene))
        blocks = [*board.aftermath(scene), *board.screen(scene)]
        if fight.story:
            blocks.append(
                Section(
                    say("What happened"),
                    [Remark(joined(fight.story[-_STORY_SHOWN:], "\n"), "plain")],
                )
            )
        return blocks

    def _write_up(self) -> None:
        self.session.go(Route("pages", fights.write_to_journal(self.session.desk, self._id)))
