"""The page that shows a character."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.desk import Notice
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Remark, Section
from frontier_desk.tabletop.layout.prices import price_of
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.journal.linker import CampaignLinker
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet import story
from frontier_desk.ui.sheet.footer import footer, link_sections
from frontier_desk.ui.sheet.header import Header
from frontier_desk.ui.sheet.ledger_dialog import open_ledger
from frontier_desk.ui.sheet.modes import ReadyBar, starting_play
from frontier_desk.ui.widgets.beside import Beside, at_the_top
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.tab_order import in_reading_order
from frontier_desk.ui.widgets.words import Words


class SheetPage(PageView):
    """The header, an NPC's story, the game's own sheet, and the foot."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._id = ""
        self._game_id = ""
        self._links: list[Block] = []
        self._is_built = False
        self._builder = JobRunner(self)
        self.header = Header(session, self._perform)
        self._sheet = Stack(EditorContext(self._perform, session.debouncer, price=self._price))
        linker = CampaignLinker(session, self)
        prose = EditorContext(self._perform, session.debouncer, linker=linker, least_column=260)
        self._foot = Stack(prose)
        self._story = Stack(prose)
        self._ready = ReadyBar(self._start_playing)
        self.pin(self._ready, below=True)
        sheet = at_the_top(self.header, self._story, self._sheet)
        self.content.addWidget(Beside(sheet, at_the_top(self._foot)))
        self.content.addStretch(1)
        session.anchor_asked.connect(self.go_to_spot)
        self.header.spot_asked.connect(self.go_to_spot)

    def chosen(self) -> list[str]:
        return [self.session.route.id]

    def leave_title(self) -> None:
        """Enter leads from the name to the concept."""
        self.focusNextChild()

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self.session, self._id, action, control)

    def _start_playing(self) -> None:
        self._perform(starting_play(self.session.scene(self._id)), self._ready)

    def _price(self, action: Action) -> Text:
        if self.session.subject != self._id:
            return ""
        return price_of(self.session.scene(self._id), action)

    def refresh(self, notice: Notice) -> None:
        """Shows the character of the session's route, or what can be done for a damaged one."""
        session = self.session
        summary = self.session.summary(self.session.route.id)
        assert summary
        self._id = summary.id
        self._builder.cancel()
        self.header.setVisible(not summary.unreadable)
        if summary.unreadable:
            self._sheet.display(self._damaged(summary))
            self._story.hide()
            self._ready.hide()
            self._foot.display([])
            return
        scene = session.scene(summary.id)
        if scene.game.id != self._game_id:
            self._game_id = scene.game.id
            self._is_built = False
            self._sheet.start_again()
        self.header.display(scene)
        is_member = summary.id in session.desk.roster.owners(session.campaign_id)
        self._ready.display(scene, is_member=is_member)
        self._story.setVisible(story.comes_first(scene.character))
        if story.comes_first(scene.character):
            self._story.display([story.story_section(session, scene.character)])
        if self._is_built or not self.window().isVisible():
            self._sheet.display(self._numbers(scene))
            if not self._is_built or notice.touches("pages", "relations") or notice.renames():
                self._find_links()
            self._show_foot(scene)
        else:
            job = self._building(scene)
            next(job)
            self._builder.start(job)

    def _building(self, scene: Scene[Any]) -> Job[None]:
        """A game's first sheet has all its controls to make. Later ones take them over."""
        yield from self._sheet.building(self._numbers(scene))
        for part in (self._find_links, partial(self._show_foot, scene)):
            if self.session.route != Route("characters", self._id):
                return
            part()
            yield None

    def _find_links(self) -> None:
        self._links = link_sections(self.session, self._id, self)

    def _show_foot(self, scene: Scene[Any]) -> None:
        self._foot.display(footer(self.session, scene, self._links))
        self._is_built = True

    def _numbers(self, scene: Scene[Any]) -> Sequence[Block]:
        if scene.character.story_only:
            return [story.numbers_section(self.session, scene, self)]
        return game_of(scene).screen(scene)

    def _damaged(self, summary: Summary) -> list[Block]:
        from frontier_desk.desk.campaign import trash
        from frontier_desk.ui.files.exporting import save_damaged
        from frontier_desk.ui.sheet.history import open_history

        if summary.newer:
            why = say("A newer Frontier Desk saved this character. Update to open it.")
            return [Section(summary.title, [Remark(why)])]
        session = self.session
        id = summary.id
        restore = partial(open_history, session, id, self)
        throw_away = partial(trash.throw_away, session.desk, "characters", [id])
        buttons = [
            callback_button(say("Restore from its history"), restore, "primary"),
            callback_button(say("Save it as it is"), partial(save_damaged, session, id, self)),
            callback_button(say("Move to the trash"), throw_away),
        ]
        remark = Remark(
            say("This character is damaged and cannot be opened. It has not been touched."),
            "warning",
        )
        return [Section(summary.title, [remark, Buttons(buttons)])]

    def _finish_building(self) -> None:
        self._is_built = True
        self.refresh(Notice())

    def go_to_spot(self, anchor: str) -> None:
        """Scrolls to a name or a section, and hands it the focus."""
        if anchor == "ledger":
            open_ledger(self.session, self._id, self, self._perform)
            return
        if self._builder.busy and self.isVisible():
            self._finish_building()
        named = self.findChildren(QWidget, anchor) if anchor else []
        found = [widget for widget in named if widget.isVisible()]
        if not found or self.scroller is None:
            return
        target = found[0]
        top = target.mapTo(self.scroller.widget() or self, QPoint()).y()
        self.scroll_to(top - self.height() // 4)
        next(in_reading_order(target), target).setFocus(Qt.FocusReason.OtherFocusReason)
        if isinstance(target, Words) and self.session.scene(self._id).find(anchor):
            target.click()
