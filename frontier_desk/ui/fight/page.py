"""The page of a fight: its name, the sides, the action bar and the board."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShortcut
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import fights
from frontier_desk.desk.campaign.write_ups import write_to_journal
from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.fight import sections
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.fight.board import action_button, fight_edit
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Action, Do, Menu, Roll
from frontier_desk.tabletop.layout.blocks import Button, Buttons
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.editors.order import OrderEditor
from frontier_desk.ui.fight import fighters
from frontier_desk.ui.fight.sheet_panel import SheetPanel
from frontier_desk.ui.fight.sides_line import SidesLine
from frontier_desk.ui.fight.step_bar import StepBar
from frontier_desk.ui.files.exporting import print_fighters, print_gm_screen
from frontier_desk.ui.forecast.section import ForecastSection
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.party.time_dialog import ask_how_long
from frontier_desk.ui.performing import perform
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.showing.show_button import ShowButton
from frontier_desk.ui.widgets.basics import button, caption, column, icon_button
from frontier_desk.ui.widgets.beside import Beside, at_the_top
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.titles import ButtonBar, Heading, TitleEditor


def new_fight(session: Session) -> None:
    """Prepares an empty fight, and asks for its name."""
    session.go(Route("fights", fights.create(session.desk, session.campaign_id)))
    session.naming_asked.emit()


class FightPage(PageView):
    """All above the board is pinned, so that the buttons stay where they are from turn to turn."""

    width_needed = Signal(bool)
    """A sheet has opened beside the board, or has closed."""

    def __init__(self, session: Session, roller: Roller) -> None:
        super().__init__(session)
        self._id = ""
        self._roller = roller
        self._acting_row: QWidget | None = None
        context = EditorContext(
            self._perform, session.debouncer, portrait=partial(portrait, session.desk.attachment)
        )
        self._sides = SidesLine(self._perform)
        self._turn = Heading()
        self.next_button = button("", self.next_step, "primary")
        self.next_button.setMinimumWidth(LOOK.px(190))
        self._bar = Stack(context)
        bar = StepBar(self.next_button, self._bar)
        head = QWidget()
        column(self._title_bar(), self._sides, self._turn, bar, on=head, spacing=3)
        self.pin(head)
        self._board = Stack(context)
        self.forecast = ForecastSection(session)
        self.content.addWidget(Beside(at_the_top(self._board), at_the_top(self.forecast)))
        self.content.addStretch(1)
        self.content.setContentsMargins(*map(LOOK.px, (20, 6, 20, 6)))
        self.sheet = SheetPanel(session)
        self.sheet.closed.connect(partial(self._open_sheet, ""))
        session.sheet_asked.connect(self._open_sheet)
        self.place_beside(self.sheet)
        assert self.scroller
        self.scroller.verticalScrollBar().valueChanged.connect(self._fill_in_the_rows_in_view)
        self.scroller.verticalScrollBar().rangeChanged.connect(self._fill_in_the_rows_in_view)
        roller.set_up_changed.connect(self.show_next_step)
        QShortcut(Qt.Key.Key_Space, self, self.next_step, autoRepeat=False)

    def _title_bar(self) -> ButtonBar:
        self.title = TitleEditor(self.session.debouncer, tr("Name of the fight"))
        self.title.entered.connect(self._rename)
        self._add = button(tr("Add"), self._offer_to_add, icon="user-plus")
        self._end = button(tr("End the fight"), self._end_fight, icon="flag")
        self._more = icon_button("ellipsis", tr("More for this fight"), self._offer_more)
        return ButtonBar(
            self.title, [ShowButton(self.session), self._add, self._end, self._more], room=220
        )

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self.session, self._id, action, control)

    def _open_sheet(self, id: str) -> None:
        self.session.debouncer.flush()
        if id and id in self.session.fight_scene(self._id).trashed:
            self.session.say(say("That character is in the trash, or cannot be opened."))
            return
        was_open = bool(self.sheet.shown_id)
        self.sheet.display(id)
        if was_open != bool(id):
            self.width_needed.emit(bool(id))
        if not id:
            self.setFocus()

    def leave_title(self) -> None:
        """An empty fight needs fighters next."""
        is_empty = not self.session.fight_scene(self._id).fight.ids
        (self._add if is_empty else self).setFocus()

    def _rename(self, name: str) -> None:
        rename = fight_edit(say("Change the name"), lambda fight: fight.but(name=name))
        self._perform(rename, self.title)

    def _end_fight(self) -> None:
        self._perform(action_button(say("End the fight"), EndFight()).act, self._end)

    def _offer_to_add(self) -> None:
        self._perform(Menu([(each.text, each.act) for each in self._ways_to_add()]), self._add)

    def _ways_to_add(self) -> list[Button]:
        from_the_cast = partial(fighters.add_from_cast, self.session, self, self._id)
        extras = partial(fighters.add_extras, self.session, self, self._id)
        return [
            callback_button(say("Add from the cast…"), from_the_cast),
            callback_button(say("Add extras…"), extras),
        ]

    def _offer_more(self) -> None:
        cards = partial(print_fighters, self.session, self, self._id)
        screen = partial(print_gm_screen, self.session, self)
        arrange = partial(fighters.arrange, self.session, self, self._id)
        items = [
            (say("Sides and leaving…"), Do(arrange)),
            (say("Print cards"), Do(cards)),
            (say("Print the GM’s screen…"), Do(screen)),
        ]
        self._perform(Menu(items), self._more)

    def next_step(self) -> None:
        """Space: throws what the roller is set up for, or else takes the step without dice."""
        if not self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()
        step = self.session.next_step(self._id)
        if self._roller.is_set_up_for(self._id):
            self._roller.roll()
        elif step and isinstance(step.act, Roll):
            self._perform(replace(step.act, at_once=True), self.next_button)
        elif step:
            self._perform(step.act, self.next_button)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A player's result can be typed without Space before it."""
        if event.text().isdecimal() and self._roller.is_set_up_for(self._id):
            self._roller.start_answer(event.text())
        else:
            super().keyPressEvent(event)

    def refresh(self, notice: Notice) -> None:
        is_another = self._id != self.session.route.id
        self._id = self.session.route.id
        scene = self.session.fight_scene(self._id)
        fight = scene.fight
        board = game_of(scene).board
        self.title.show_text(fight.name)
        self._add.setEnabled(fight.stage != "finished")
        self._end.setEnabled(fight.stage == "running")
        self._more.setEnabled(bool(fight.ids))
        self._sides.display(scene)
        self._turn.set_words(render(sections.turn_title(board, scene)), render(_stage(fight)))
        self.show_next_step()
        self._bar.display([Buttons(self._bar_buttons(scene))])
        self._board.display(sections.board_blocks(board, scene))
        self.forecast.display(scene)
        self._keep_the_turn_in_view()
        self._refresh_the_sheet(scene, is_another)

    def _refresh_the_sheet(self, scene: AnyFightScene, is_another_fight: bool) -> None:
        id = self.sheet.shown_id
        if not id:
            return
        if is_another_fight or id not in scene.members or id in scene.trashed:
            self._open_sheet("")
        else:
            self.sheet.display(id)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.sheet.shown_id and not event.spontaneous():
            self.sheet.display("")
            self.width_needed.emit(False)

    def _keep_the_turn_in_view(self) -> None:
        order = self._board.findChild(OrderEditor)
        acting_row = order.acting_row if order else None
        if acting_row and acting_row is not self._acting_row and self.scroller:
            room_for_the_next = acting_row.height() + LOOK.px(4)
            self.scroller.ensureWidgetVisible(acting_row, 0, room_for_the_next)
        self._acting_row = acting_row
        self._fill_in_the_rows_in_view()

    def _fill_in_the_rows_in_view(self) -> None:
        order = self._board.findChild(OrderEditor)
        if order and self.scroller:
            order.fill_in_view(self.scroller.viewport())

    def show_next_step(self) -> None:
        """The button says "Roll" while the roller holds something other than the usual step."""
        if self.session.route != Route("fights", self._id):
            return
        step = self.session.next_step(self._id)
        self.next_button.setVisible(step is not None)
        if step is None:
            return
        text = step.text
        if self._roller.is_set_up_for(self._id) and not self._roller.is_on_next_step:
            text = say("Roll")
        self.next_button.setText(caption(tr("{action} · Space", action=text)))

    def _bar_buttons(self, scene: AnyFightScene) -> list[Button]:
        if scene.fight.stage == "finished":
            reopen = fight_edit(say("Reopen the fight"), _reopened)
            write_up = callback_button(say("Write it to the journal"), self._write_up)
            if self.session.next_step(self._id) is None:
                write_up = replace(write_up, look="primary")
            time = callback_button(say("Time passes…"), partial(ask_how_long, self.session, self))
            return [write_up, time, Button(reopen.name, reopen)]
        buttons = sections.action_bar(game_of(scene).board, scene)
        if scene.fight.stage == "prepared":
            return [*self._ways_to_add(), *buttons]
        return buttons

    def _write_up(self) -> None:
        self.session.go(Route("pages", write_to_journal(self.session.desk, self._id)))


def _reopened(fight: AnyFight) -> AnyFight:
    return fight.but(stage="running" if fight.round else "prepared")


def _stage(fight: AnyFight) -> Text:
    if fight.stage == "prepared":
        return say("Prepared")
    if fight.stage == "running":
        return say("Round {number}", number=fight.round)
    return joined([say("Finished"), long_date(fight.date)])
