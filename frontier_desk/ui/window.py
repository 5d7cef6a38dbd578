"""The main window: the rail, the page and the side panel."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMainWindow, QMenu, QWidget

from frontier_desk.desk.desk import Desk, Notice
from frontier_desk.paths import ICONS
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Refusal, render, say, tr
from frontier_desk.ui.campaign.rail import Rail
from frontier_desk.ui.campaign.roster_page import RosterPage
from frontier_desk.ui.campaign.welcome import WelcomePage
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS, Dialog, ask, commit_typed_number, tell
from frontier_desk.ui.fight.page import FightPage
from frontier_desk.ui.files.importing import take_files
from frontier_desk.ui.journal.journal_page import JournalPageView, TimelinePage
from frontier_desk.ui.look import LOOK, colours_for
from frontier_desk.ui.menus import Menus
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.roller.side import Side
from frontier_desk.ui.rules.page import RulesPage
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet.page import SheetPage
from frontier_desk.ui.widgets.banner import Banner
from frontier_desk.ui.widgets.basics import column, label, row
from frontier_desk.ui.widgets.tab_order import (
    enter_focused_container,
    in_reading_order,
    put_tab_order_right,
)
from frontier_desk.ui.widgets.titles import TitleEditor

_WATCH_MS = 1000
_FRAME = QSize(8, 48)


class Window(QMainWindow):
    def __init__(self, desk: Desk, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowTitle("Frontier Desk")
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(str(ICONS / "frontier-desk.svg")))
        self.session = session = Session(desk, preferences, self)
        self._dress()
        self._pages: dict[str, PageView] = {}
        self._shown: Route | None = None
        self._scrolled: dict[Route, int] = {}
        self._quitting_anyway = False
        self._damage_told = 0
        self.menus = Menus(self)
        self.rail, self.side = Rail(session, self.menus.campaign, self.menus.new), Side(session)
        self.banner, self._unsaved, middle, whole = (
            Banner(),
            Banner(lasting=True),
            QWidget(),
            QWidget(),
        )
        middle.setAutoFillBackground(True)
        middle.setBackgroundRole(QPalette.ColorRole.Dark)
        self._middle = column(self._unsaved, on=middle, spacing=0)
        self.banner.float_over(middle)
        row(self.rail, middle, self.side, on=whole, spacing=0).setStretch(1, 1)
        self._gm_panes = whole
        self._curtain = label(tr("Table view. F9 leaves it."))
        both = QWidget()
        column(whole, self._curtain, on=both)
        self.setCentralWidget(both)
        self._last_step, self.state = label(face="small"), label(face="small")
        for each in (self._last_step, self.state):
            each.setWordWrap(False)
        self.statusBar().addWidget(self._last_step, 1)
        self.statusBar().addPermanentWidget(self.state)
        self.statusBar().setSizeGripEnabled(False)
        session.changed.connect(self._refresh)
        session.said.connect(self.banner.tell)
        session.roll_asked.connect(self._set_up_roll)
        session.naming_asked.connect(self._name)
        session.selection_asked.connect(lambda ids: self.page("roster").select(ids))
        session.rules_proposed.connect(lambda rules: self.page("rules").propose(rules))
        self.rail.menu_asked.connect(self._pop_up)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.keep_watch)
        self._watch.start()
        if not self.restoreGeometry(preferences.geometry):
            self.resize(QSize(1440, 900).boundedTo(self.screen().availableSize() - _FRAME))
        self._refresh(Notice())

    def _dress(self) -> None:
        app, session = QApplication.instance(), self.session
        assert isinstance(app, QApplication)
        theme = session.preferences.theme
        dark = theme == "dark" or (
            theme == "system" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        )
        cover = read_game_info(session.campaign.game) if session.campaign_id else None
        LOOK.apply(app, colours_for(dark, cover), session.preferences.text_size / 100)

    def page(self, name: str) -> Any:
        """Each is made when it is first needed."""
        if name not in self._pages:
            session = self.session
            makers: dict[str, Callable[[], PageView]] = {
                "welcome": lambda: WelcomePage(session),
                "characters": lambda: SheetPage(session, starting=not self.isVisible()),
                "roster": lambda: RosterPage(session, self.menus.character, self.menus.refresh),
                "fights": lambda: FightPage(session, self.side.roller),
                "pages": lambda: JournalPageView(session),
                "timeline": lambda: TimelinePage(session),
                "rules": lambda: RulesPage(session),
            }
            self._pages[name] = makers[name]()
            self._pages[name].hide()
            self._middle.addWidget(self._pages[name], 1)
        return self._pages[name]

    def chosen(self) -> list[str]:
        """Whom a command is about: the character on the page, or the roster's selection."""
        place = self.session.route
        if place.page == "roster" and "roster" in self._pages:
            return list(self.page("roster").selected())
        return [place.id] if place.page == "characters" else []

    def _refresh(self, notice: Notice) -> None:
        session, place = self.session, self.session.route
        at_home = bool(session.campaign_id)
        if not notice.row_changes:
            self._dress()
            self.rail.setVisible(at_home)
            needs_the_room = place.page in ("welcome", "roster")
            self.side.setVisible(at_home and session.preferences.side_panel and not needs_the_room)
        if at_home:
            self.rail.refresh(notice)
            self.side.refresh(notice)
        page: PageView = self.page(place.page)
        if self._shown and self._shown != place:
            left = self.page(self._shown.page)
            self._scrolled[self._shown] = left.scroll_to(0)
            left.setVisible(left is page)
        page.refresh(notice)
        if self._shown != place:
            self._shown = place
            page.show()
            if not self.rail.view.hasFocus() and not self.rail.search.hasFocus():
                page.setFocus()
            page.return_to(self._scrolled.get(place, 0))
        self._show_state()

    def _show_state(self) -> None:
        session, trouble = self.session, self.session.desk.save_error
        self.menus.refresh()
        if len(session.desk.unreadable) > self._damage_told:
            self._damage_told = len(session.desk.unreadable)
            QTimer.singleShot(0, self, lambda: session.say(session.desk.damage_report()))
        self._last_step.setText(
            self.menus.undo.text().replace("&&", "&") if session.desk.next_undo else ""
        )
        saved = tr("Not saved") if trouble else tr("Saved")
        if session.campaign_id and session.campaign.draft:
            saved = tr("Rule changes are waiting to be applied · {state}", state=saved)
        self.state.setText(saved)
        covered = session.preferences.table_view
        self._curtain.setVisible(covered)
        for widget in (self._gm_panes, self.menuBar(), self.statusBar()):
            widget.setVisible(not covered)
        self._unsaved.tell(
            tr(
                "Not saved yet. {reason} Your edits are kept in memory, and saving is tried again.",
                reason=trouble,
            )
            if trouble
            else ""
        )

    def keep_watch(self) -> None:
        """Retries what the disk refused, and notices what other processes wrote."""
        try:
            if self.session.desk.save_error:
                self.session.desk.retry()
            self.session.desk.catch_up()
        except Refusal as refusal:
            self.banner.tell(render(refusal.message))
        # A report may name a secret character, so it waits until the players cannot see.
        if self.session.preferences.table_view:
            return
        if reports := self.session.desk.take_reports():
            remarks = [Remark(report, "plain") for report in dict.fromkeys(map(render, reports))]
            tell(self, tr("The library file was changed"), remarks)

    def with_roller(self) -> Roller:
        if not self.session.preferences.side_panel:
            self.fold_side()
        self.side.show()
        return self.side.roller

    def _set_up_roll(self, subject: str, roll: Roll) -> None:
        self.with_roller()
        self.side.set_up(subject, roll)

    def toggle_table_view(self) -> None:
        """Whatever is open may be showing a secret, so it is closed."""
        for dialog in reversed(self.findChildren(Dialog)):
            dialog.reject()
        self.banner.tell("")
        self.session.debouncer.flush()
        self.session.preferences.table_view = not self.session.preferences.table_view
        self.session.look_again()
        self.session.preferences_changed.emit()

    def fold_side(self) -> None:
        self.session.preferences.side_panel = not self.session.preferences.side_panel
        self.session.look_again()

    def next_pane(self) -> None:
        panes = [
            pane
            for pane in (self.rail, self.page(self.session.route.page), self.side)
            if pane.isVisible()
        ]
        focused = self.focusWidget()
        here = next(
            (n for n, pane in enumerate(panes) if focused and pane.isAncestorOf(focused)), -1
        )
        pane = panes[(here + 1) % len(panes)]
        next(in_reading_order(pane), pane).setFocus(Qt.FocusReason.TabFocusReason)

    def search(self) -> None:
        box = (
            self.page("roster").search if self.session.route.page == "roster" else self.rail.search
        )
        box.setFocus()
        box.selectAll()

    def _name(self) -> None:
        if title := self.page(self.session.route.page).findChild(TitleEditor):
            title.setFocus()
            title.selectAll()

    def _pop_up(self, point: QPoint) -> None:
        menu = self.menus.character
        if self.session.route.page != "characters":
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions([self.menus.rename, self.menus.delete])
            if self.session.route.page == "pages":
                menu.addSeparator()
                menu.addActions(self.menus.visibilities)
        menu.popup(point)

    def focusNextPrevChild(self, next: bool) -> bool:
        if next and enter_focused_container(self):
            return True
        put_tab_order_right(self.centralWidget() or self)
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter works every control, since Space is taken on a fight board."""
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_F9:
            self.toggle_table_view()
        elif event.key() in ENTER_KEYS and isinstance(focused, QAbstractButton):
            focused.click()
        elif event.key() in ENTER_KEYS and isinstance(focused, QComboBox):
            focused.showPopup()
        elif event.key() in ENTER_KEYS and isinstance(focused, TitleEditor):
            self.page(self.session.route.page).leave_title()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        take_files(
            self.session,
            self,
            [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()],
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        commit_typed_number(self)
        self.session.debouncer.flush()
        self.keep_watch()
        if self.session.desk.save_error and not self._quitting_anyway:
            event.ignore()
            summary = say(
                "Some edits are not saved and would be lost. Free some disk space, or export "
                "them elsewhere first."
            )
            ask(
                self,
                say("Quit without saving?"),
                [],
                self._quit_anyway,
                summary=summary,
                verb=tr("Quit and lose them"),
            )
            return
        self.retire()

    def _quit_anyway(self, answers: object) -> None:
        self._quitting_anyway = True
        self.close()

    def retire(self) -> None:
        """Lets go of the desk."""
        if self._watch.isActive():
            self._watch.stop()
            self.session.preferences.geometry = bytes(self.saveGeometry().data())
            self.session.leave()
