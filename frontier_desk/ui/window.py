"""The main window: the rail, the page and the side panel, or Table view in their place."""

from itertools import pairwise
from pathlib import Path
from time import thread_time
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QMainWindow,
    QMenu,
    QToolTip,
    QWidget,
)

from frontier_desk.desk.desk import Desk, Notice
from frontier_desk.paths import ICONS
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Refusal, render, say, tr
from frontier_desk.ui.campaign.rail import Rail
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS, Dialog, ask, commit_typed_number, tell
from frontier_desk.ui.keys import BLANK_KEY, TABLE_VIEW_KEY, is_pressed
from frontier_desk.ui.look import LOOK, colours_for
from frontier_desk.ui.menus.bar import Menus
from frontier_desk.ui.page_stack import PageStack
from frontier_desk.ui.players.presenter import Presenter
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Session
from frontier_desk.ui.showing.show_button import on_the_table
from frontier_desk.ui.side_panel import SidePanel
from frontier_desk.ui.status_bar import StatusBar
from frontier_desk.ui.stray_clicks import StrayClicks
from frontier_desk.ui.widgets.banner import Banner
from frontier_desk.ui.widgets.basics import column, discard, row
from frontier_desk.ui.widgets.tab_order import (
    enter_focused_container,
    in_reading_order,
    put_tab_order_right,
)
from frontier_desk.ui.widgets.titles import TitleEditor

if TYPE_CHECKING:
    from frontier_desk.ui.players.table_view import TableView
    from frontier_desk.ui.tonight.panel import TonightPanel

_WATCH_MS = 1000
_REST_MS_A_SECOND = 20_000
_NESTED_LAYOUTS = 8
_WIDE_SCREEN = 1700
_USUAL_SIZE = QSize(1440, 900)
_FRAME = QSize(8, 48)


class Window(QMainWindow):
    """The GM's window. It redraws its parts after every change in the session."""

    def __init__(self, desk: Desk, preferences: Preferences, presenter: Presenter) -> None:
        super().__init__()
        self.setWindowTitle("Frontier Desk")
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(str(ICONS / "frontier-desk.svg")))
        self.session = Session(desk, preferences, presenter, self)
        self._apply_look()
        self._quitting_anyway = False
        self._damage_told = 0
        self._before_notes: QWidget | None = None
        self.table_view: TableView | None = None
        self.menus = Menus(self)
        self.rail = Rail(self.session, self.menus.campaign, self.menus.new)
        self.side_panel = SidePanel(self.session)
        self.side = self.side_panel.dice
        self.banner = Banner()
        self._pages = PageStack(self.session, self.menus, self.side.roller)
        self.status = StatusBar(self.session)
        self._stray_clicks = StrayClicks(self, lambda: self.session.route)
        self._lay_out()
        self._connect()
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.keep_watch)
        self._watch.start()
        if not self.restoreGeometry(preferences.geometry):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - _FRAME))
        self._refresh(Notice())

    def _lay_out(self) -> None:
        self.banner.float_over(self._pages)
        # From the outside in, since moving a widget restyles all that is in it.
        centre = QWidget()
        self.setCentralWidget(centre)
        self._panes = QWidget()
        self._centre = column(self._panes, on=centre)
        row(self.rail, self._pages, self.side_panel, on=self._panes, spacing=0).setStretch(1, 1)
        self.setStatusBar(self.status)

    def _connect(self) -> None:
        session = self.session
        session.presenter.serve(session.players_view, self.screen)
        session.presenter.changed.connect(self._refresh_menus)
        session.changed.connect(self._refresh)
        session.said.connect(self.banner.tell)
        session.roll_asked.connect(self._set_up_roll)
        session.naming_asked.connect(self._start_naming)
        session.selection_asked.connect(lambda ids: self.page("roster").select(ids))
        session.rules_proposed.connect(lambda rules: self.page("rules").propose(rules))
        self.side.roller.real_dice.asked.connect(self.with_roller)
        session.tonight_asked.connect(self.with_tonight)
        self.side_panel.notes_left.connect(self._leave_notes)
        self._pages.width_needed.connect(self._make_room)
        self.rail.menu_asked.connect(self._pop_up)

    def _apply_look(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        session = self.session
        dark = session.preferences.theme == "dark"
        if session.preferences.theme == "system":
            dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        cover = read_game_info(session.campaign.game) if session.campaign_id else None
        LOOK.apply(app, colours_for(dark, cover), session.preferences.text_size / 100)

    # Pages

    def page(self, name: str) -> Any:
        """The page of this name, whether or not it is open."""
        return self._pages.page(name)

    def _make_room(self, needed: bool) -> None:
        """On a narrow screen the rail steps aside while two pages stand side by side."""
        if self.session.route.page != "welcome":
            self.rail.setHidden(needed and self.width() < LOOK.px(_WIDE_SCREEN))

    def chosen(self) -> list[str]:
        """Whom a command is about: the character on the page, or the roster's selection."""
        return self._pages.chosen()

    def _refresh(self, notice: Notice) -> None:
        session = self.session
        in_campaign = bool(session.campaign_id)
        if not notice.row_changes:
            self._apply_look()
            self.rail.setVisible(session.route.page != "welcome")
            has_room = session.route.page not in ("welcome", "roster")
            self.side_panel.setVisible(in_campaign and session.preferences.side_panel and has_room)
        if in_campaign:
            self.rail.refresh(notice)
            self.side_panel.refresh(notice)
        in_rail = self.rail.view.hasFocus() or self.rail.search.hasFocus()
        self._pages.refresh(notice, may_take_focus=not in_rail)
        self._refresh_table_view()
        self._show_state()
        session.presenter.refresh()

    def _refresh_menus(self) -> None:
        self.menus.refresh()

    def _show_state(self) -> None:
        desk = self.session.desk
        self.menus.refresh()
        self.status.refresh()
        if len(desk.unreadable) > self._damage_told and not self.table_view:
            self._damage_told = len(desk.unreadable)
            QTimer.singleShot(0, self, lambda: self.session.say(desk.damage_report(), "trouble"))
        warning = ""
        if desk.save_error:
            warning = tr(
                "Not saved yet. {reason} Your edits are kept in memory, and saving is tried again.",
                reason=desk.save_error,
            )
        self._pages.unsaved.tell(warning)

    def keep_watch(self) -> None:
        """Retries what the disk refused, and notices what other processes wrote."""
        began = thread_time()
        try:
            if self.session.desk.save_error:
                self.session.desk.retry()
            self.session.follow_other_programs()
        except Refusal as refusal:
            self.banner.tell(render(refusal.message))
        if self.session.desk.save_error or self._watch.interval() != _WATCH_MS:
            # Trying a large step again and again must leave the window time for the user.
            self._watch.setInterval(
                max(_WATCH_MS, round(_REST_MS_A_SECOND * (thread_time() - began)))
            )
        # A report may name a secret character, so it waits until the players cannot see.
        if not self.table_view and (reports := self.session.desk.take_reports()):
            remarks = [Remark(report, "plain") for report in dict.fromkeys(map(render, reports))]
            tell(self, tr("The library file was changed"), remarks)

    # Table view

    def toggle_table_view(self) -> None:
        """Whatever is open may be showing a secret, so it is closed."""
        preferences = self.session.preferences
        preferences.table_view = not preferences.table_view
        for dialog in reversed(self.findChildren(Dialog)):
            dialog.reject()
        for menu in self.findChildren(QMenu):
            menu.close()
        QToolTip.hideText()
        self.session.debouncer.flush()
        self.session.look_again()
        self.session.preferences_changed.emit()

    def _refresh_table_view(self) -> None:
        session = self.session
        if session.preferences.table_view and not self.table_view:
            from frontier_desk.ui.players.table_view import TableView

            self._show_gm_parts(False)
            self.table_view = TableView()
            self.table_view.left.connect(self.toggle_table_view)
            self._centre.addWidget(self.table_view)
            self.table_view.listing.setFocus()
        elif self.table_view and not session.preferences.table_view:
            discard(self.table_view)
            self.table_view = None
            self._show_gm_parts(True)
            self.page(session.route.page).setFocus()
        if self.table_view:
            self.table_view.display(
                session.players_view(session.campaign_id), on_the_table(session)
            )

    def _show_gm_parts(self, visible: bool) -> None:
        self._panes.setVisible(visible)
        self.status.setVisible(visible)
        self.menus.set_available(visible)
        self.setAcceptDrops(visible)

    # Panes

    def with_roller(self) -> Roller:
        """The roller, unfolded if it was folded away."""
        self._unfold_side()
        self.side_panel.show_roller()
        return self.side.roller

    def with_tonight(self) -> "TonightPanel":
        """Tonight, unfolded and in front of the roller."""
        self._unfold_side()
        return self.side_panel.show_tonight()

    def _unfold_side(self) -> None:
        if not self.session.preferences.side_panel:
            self.fold_side()
        self.side_panel.show()

    def take_a_note(self) -> None:
        """Puts the caret on a new line of tonight's notes, or from there back where it was."""
        focused = self.focusWidget()
        tonight = self.with_tonight()
        if focused is tonight.notes:
            self._leave_notes()
        else:
            self._before_notes = focused
            tonight.start_a_note()

    def _leave_notes(self) -> None:
        before = self._before_notes
        if before is None or before not in self.findChildren(QWidget) or not before.isVisible():
            before = self.page(self.session.route.page)
        before.setFocus()

    def _set_up_roll(self, subject: str, roll: Roll) -> None:
        self.with_roller()
        self.side.set_up(subject, roll)

    def fold_side(self) -> None:
        """Folds the side panel away, or brings it back."""
        self.session.preferences.side_panel = not self.session.preferences.side_panel
        self.session.look_again()

    def next_pane(self) -> None:
        """Moves the focus on from the rail to the page to the side panel, and round again."""
        panes = [self.rail, self.page(self.session.route.page), self.side_panel]
        panes = [pane for pane in panes if pane.isVisible()]
        focused = self.focusWidget()
        following = panes[0]
        for pane, after in pairwise(panes):
            if focused and pane.isAncestorOf(focused):
                following = after
        next(in_reading_order(following), following).setFocus(Qt.FocusReason.TabFocusReason)

    def search(self) -> None:
        """Puts the focus in the roster's search box, or else in the rail's."""
        box = self.rail.search
        if self.session.route.page == "roster":
            box = self.page("roster").search
        box.setFocus()
        box.selectAll()

    def _start_naming(self) -> None:
        if title := self.page(self.session.route.page).findChild(TitleEditor):
            title.start_naming()

    def _pop_up(self, point: QPoint) -> None:
        menu = self.menus.character
        edit = self.menus.edit
        if self.session.route.page != "characters":
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions([edit.rename, edit.delete])
        menu.popup(point)

    # Events

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # A change of size climbs one scroll area at a time, and Qt would paint after each.
            for _ in range(_NESTED_LAYOUTS):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        elif event.type() == QEvent.Type.ShortcutOverride:
            self.menus.fill()  # Qt is about to look for the key among their shortcuts.
        elif event.type() == QEvent.Type.Show:
            self.windowHandle().installEventFilter(self._stray_clicks)
        return super().event(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        if next and enter_focused_container(self):
            return True
        put_tab_order_right(self.centralWidget() or self)
        left = self.focusWidget()
        has_moved = super().focusNextPrevChild(next)
        if left and not (left.isVisible() and left.isEnabled()):
            self._keep_focus_in_the_work()
        return has_moved

    def _keep_focus_in_the_work(self) -> None:
        """Qt moves on from a control that vanishes, where Enter might unblank the players."""
        focused = self.focusWidget()
        if focused and (self.status.isAncestorOf(focused) or self.rail.isAncestorOf(focused)):
            self.page(self.session.route.page).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter works every control, since Space is taken on a fight board."""
        focused = self.focusWidget()
        if is_pressed(event, TABLE_VIEW_KEY):
            self.toggle_table_view()
        elif is_pressed(event, BLANK_KEY):
            self.session.presenter.toggle_blank()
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
        from frontier_desk.ui.files.importing import take_files

        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        take_files(self.session, self, paths)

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
            dialog = ask(
                self,
                say("Quit without saving?"),
                [],
                self._quit_anyway,
                summary=summary,
                verb=tr("Quit and lose them"),
            )
            dialog.focus_on_cancel()
            return
        self.session.presenter.close()
        self.retire()

    def _quit_anyway(self, answers: object) -> None:
        self._quitting_anyway = True
        self.close()

    def retire(self) -> None:
        """Lets go of the desk."""
        if self._watch.isActive():
            self._watch.stop()
            self.session.preferences.geometry = bytes(self.saveGeometry().data())
            self.session.presenter.changed.disconnect(self._refresh_menus)
            self.session.leave()
