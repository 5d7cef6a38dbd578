"""The life of the program around its window: opening, backups, restoring and crashes."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTimer, QTranslator, Signal
from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.desk.desk import DamagedLibrary, Desk
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.languages import choose_language
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say, tr
from frontier_desk.ui import preferences, preloading
from frontier_desk.ui.collector import Collector
from frontier_desk.ui.dialogs.dialog import ask, commit_typed_number, tell, with_progress
from frontier_desk.ui.files.automatic_backups import AutomaticBackups
from frontier_desk.ui.look import LIGHT, LOOK
from frontier_desk.ui.players.presenter import Presenter
from frontier_desk.ui.widgets.banner import News
from frontier_desk.ui.widgets.basics import button
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.screen_reader import describe_painted_text
from frontier_desk.ui.window import Window

if TYPE_CHECKING:
    from frontier_desk.desk.backups import BackupFolder

LOG = "frontier-desk.log"
_WRITE_WAIT_MS = 50
"""The window keeps an edit in memory sooner than freeze while another program is at work."""
_PRELOAD_AFTER_MS = 300
_SETTINGS_LOST = say(
    "The settings were damaged, so the look, the language and the backup folder are back to "
    "their defaults. Your library is whole."
)
_SET_ASIDE = say(
    "It will be set aside, not overwritten. Restore a backup, or start with an empty library."
)


class Application(QObject):
    """Owns the desk and the windows, and replaces them when it must."""

    closing = Signal()
    closed = Signal()
    """After the last backup, when another window may open the library."""

    def __init__(
        self,
        app: QApplication,
        games: GameRegistry,
        library: Path,
        settings: Path,
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        super().__init__()
        self.app = app
        self._games = games
        self._library = library
        self._settings = settings
        self._clock = clock
        loaded = preferences.load(settings)
        self.preferences = loaded or preferences.Preferences()
        self._settings_lost = loaded is None
        self._presenter = Presenter(self.preferences.players_window)
        self._presenter.preferences_changed.connect(self._save_preferences)
        self.desk: Desk | None = None
        self.window: Window | None = None
        self._hidden_parent: QWidget | None = None
        self._waiting_files: list[Path] = []
        self._desk_with_edits: Desk | None = None
        """A closed desk whose edits have yet to go into the library that replaces its own."""
        self.collector = Collector(self)
        self._qt_translator = QTranslator(self)
        self._automatic_backups = AutomaticBackups(self, self._backing_up)
        self._automatic_backups.failed.connect(self._show_banner)
        app.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        # Left to itself, macOS has Tab visit only text boxes and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        describe_painted_text()
        app.commitDataRequest.connect(self._prepare_for_log_off)

    # The window

    def open(self) -> None:
        """Opens the library and its window, or says why it cannot."""
        self._apply_language()
        try:
            self.desk = Desk(self._library, self._games, self._clock, wait_ms=_WRITE_WAIT_MS)
            if self._desk_with_edits:
                self.desk.take_over_edits(self._desk_with_edits)
                self._desk_with_edits = None
            self._remember_library(self.desk)
            self._show_window(self.desk)
            self._automatic_backups.start()
        except DamagedLibrary as refusal:
            self._close_desk()
            self._offer_backups(refusal.message)
        except Refusal as refusal:
            tell(self._dialog_parent(), "Frontier Desk", [Remark(refusal.message, "plain")])

    def preload_when_idle(self) -> None:
        """Loads the rest of the program, once the window has been shown."""
        JobRunner(self).start(self.preloading(), delay_ms=_PRELOAD_AFTER_MS)

    def preloading(self) -> Job[None]:
        """What is likely to be wanted first comes first."""
        yield from preloading.loading_the_window()
        if self.window and self.desk:
            self.window.menus.fill()
            if self.window.session.campaign_id:
                game = self.window.session.campaign.game
                yield from preloading.loading_package(self._games.package_of(game))
        yield from preloading.loading_libraries()
        for name in preloading.USUAL_PAGES:
            if self.window and self.desk:
                self.window.page(name)
            yield None

    def _remember_library(self, desk: Desk) -> None:
        """Its id finds its backups when the file itself can no longer be read."""
        path = str(self._library.absolute())
        if self.preferences.library_ids.get(path) != desk.library_id:
            self.preferences.library_ids[path] = desk.library_id
            self._save_preferences()

    def _apply_language(self) -> None:
        wanted = QLocale.system().uiLanguages()
        if self.preferences.language:
            wanted = [self.preferences.language]
        code = choose_language(wanted)
        self.app.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if code != "en" and self._qt_translator.load(f"qtbase_{code}", folder):
            self.app.installTranslator(self._qt_translator)

    def _dialog_parent(self) -> QWidget:
        if self.window:
            return self.window
        if not self._hidden_parent:
            LOOK.apply(self.app, LIGHT, self.preferences.text_size / 100)
            self._hidden_parent = QWidget()
        return self._hidden_parent

    def _show_window(self, desk: Desk) -> None:
        old = self.window
        self.window = Window(desk, self.preferences, self._presenter)
        session = self.window.session
        session.changed.connect(self.collector.postpone)
        session.look_changed.connect(self._rebuild_window)
        session.restore_asked.connect(self._restore_soon)
        session.preferences_changed.connect(self._save_preferences)
        if old and not old.isMaximized():
            self.window.setGeometry(old.geometry())
        self.window.show()
        if self._settings_lost:
            self._settings_lost = False
            session.say(_SETTINGS_LOST, "trouble")
        if old:
            self.window.menus.fill()
            old.hide()
            old.deleteLater()
        self.import_files([])

    def _rebuild_window(self) -> None:
        """A new theme, text size or language takes a new window; undo stays with the desk."""
        if self.window and self.desk:
            self.window.session.debouncer.flush()
            self.window.retire()
            self._apply_language()
            self._save_preferences()
            self._show_window(self.desk)

    def _follow_system_theme(self) -> None:
        """Recolours the window as it stands, since the user may be in the middle of something."""
        if self.window and self.desk and self.preferences.theme == "system":
            self.window.session.look_again()

    def import_files(self, files: Sequence[Path]) -> None:
        """Now, or as soon as the library is open."""
        self._waiting_files += files
        if self.window and self.desk and self._waiting_files:
            from frontier_desk.ui.files.importing import take_files

            waiting = self._waiting_files
            self._waiting_files = []
            take_files(self.window.session, self.window, waiting)

    def come_forward(self, files: Sequence[Path]) -> None:
        """Answers a second start on the same library."""
        for window in (self.window, QApplication.activeModalWidget()):
            if window:
                window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
                window.raise_()
                window.activateWindow()
        self.import_files(files)

    def _show_banner(self, text: str, news: News = "trouble") -> None:
        if self.window:
            self.window.banner.tell(text, news)

    # Backups

    def _backups(self) -> "BackupFolder":
        from frontier_desk.desk.backups import BackupFolder

        return BackupFolder(self._library, self.preferences.backups)

    def _backing_up(self) -> Job[None]:
        return self._backups().backing_up_changes(self._clock())

    def _offer_backups(self, reason: Text) -> None:
        from frontier_desk.ui.files.backups import BackupsDialog

        parent = self._dialog_parent()
        if any(dialog.isVisible() for dialog in parent.findChildren(BackupsDialog)):
            return
        about = joined([reason, _SET_ASIDE], " ")
        dialog = BackupsDialog(
            parent, self._library, self.preferences, restore=self._replace_damaged, about=about
        )

        def start_empty() -> None:
            self._replace_library(None, keep_edits=True)
            dialog.accept()

        dialog.buttons.insertWidget(0, button(tr("Start with an empty library"), start_empty))
        dialog.present()

    def _replace_damaged(self, backup: Path) -> None:
        prepared = finish(self._backups().preparing_restore(backup))
        self._replace_library(prepared, keep_edits=True)

    def _restore_soon(self, backup: Path) -> None:
        """Once the dialog that chose the backup has closed."""
        QTimer.singleShot(0, self, partial(self.restore, backup))

    def restore(self, backup: Path) -> None:
        """The library stays open, with all its edits, until the backup is ready beside it."""
        window = self._dialog_parent()
        self._save_typing()
        keep_edits = bool(self.desk and self.desk.file_is_unusable)

        def start(answers: object = None) -> None:
            job = self._backups().preparing_restore(backup)
            replace = partial(self._replace_library, keep_edits=keep_edits)
            with_progress(window, tr("Restore"), job, replace)

        if self.desk and self.desk.save_error and not keep_edits:
            summary = say(
                "Some edits are not saved and would be lost. Free some disk space, or export "
                "them elsewhere first."
            )
            title = say("Restore without saving?")
            ask(window, title, [], start, summary=summary, verb=tr("Restore and lose them"))
        else:
            start()

    def _replace_library(self, prepared: Path | None, *, keep_edits: bool) -> None:
        if self.window:
            self.window.retire()
        closed_desk = self._close_desk()
        news: News = "done"
        try:
            aside = self._backups().replace_library(prepared, self._clock())
            outcome = say("The earlier library is kept as {name}.", name=aside.name)
        except Refusal as refusal:
            outcome = refusal.message
            news = "trouble"
            keep_edits = True
        if keep_edits and closed_desk:
            self._desk_with_edits = closed_desk
        self.open()
        self._show_banner(render(outcome), news)

    # Ending

    def _save_typing(self) -> None:
        if self.window and self.desk:
            commit_typed_number(self.window)
            self.window.session.debouncer.flush()
            self.window.keep_watch()

    def _save_preferences(self) -> None:
        preferences.save(self._settings, self.preferences)

    def _prepare_for_log_off(self) -> None:
        """The system may end the process as soon as this returns."""
        self._save_typing()
        self._save_preferences()
        if self.desk:
            self._automatic_backups.back_up_now()

    def _close_desk(self) -> Desk | None:
        self._automatic_backups.stop()
        desk = self.desk
        self.desk = None
        if desk:
            desk.close()
        return desk

    def close(self) -> None:
        """Saves what is being typed, makes the last backup and closes the library."""
        self.closing.emit()
        try:
            self._save_typing()
        finally:
            if self.window:
                self.window.retire()
            self._presenter.close()
            self._save_preferences()
            if self.desk:
                self.desk.retry_patiently()
                self._automatic_backups.back_up_now()
            self._close_desk()
            self.closed.emit()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`: logs what nobody expected, shows it, and carries on."""
        if isinstance(error, DamagedLibrary):
            self._offer_backups(error.message)
            return
        if isinstance(error, Refusal):
            message = error.message
        else:
            logging.getLogger(__name__).error("Unexpected", exc_info=(kind, error, trace))
            message = say(
                "Something went wrong ({error}). Finished edits are safe. Details are in {log}.",
                error=f"{kind.__name__}: {error}"[:200],
                log=str(self._settings.with_name(LOG)),
            )
        self._show_banner(render(message))
