"""The life of the program around its window: opening, backups, restoring and surprises."""

import logging
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, QTimer, QTranslator
from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.desk.desk import Desk
from frontier_desk.library.errors import DamagedLibrary
from frontier_desk.tabletop.game_info import GameRegistry
from frontier_desk.tabletop.languages import choose_language
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say, tr
from frontier_desk.ui import preferences
from frontier_desk.ui.dialogs.dialog import tell
from frontier_desk.ui.files.backups import Backups, backup_folder
from frontier_desk.ui.look import LIGHT, LOOK
from frontier_desk.ui.widgets.basics import button
from frontier_desk.ui.window import Window

BACKUP_MINUTES = 30
LOG = "frontier-desk.log"
_SETTINGS_LOST = say(
    "The settings were damaged, so the look, the language and the backup folder are back to "
    "their defaults. Your library is whole."
)


class Application(QObject):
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
        self.desk: Desk | None = None
        self.window: Window | None = None
        self._holder: QWidget | None = None
        self._qt_words = QTranslator(self)
        self._backups = QTimer(self, interval=BACKUP_MINUTES * 60_000)
        self._backups.timeout.connect(self.back_up)
        self._backups.start()
        app.styleHints().colorSchemeChanged.connect(self._redress)

    def open(self) -> None:
        self._speak()
        try:
            self.desk = Desk(self._library, self._games, self._clock)
            self.desk.store.library.be_impatient()
            self._show_window()
        except DamagedLibrary as refusal:
            self._offer_backups(refusal.message)
        except Refusal as refusal:
            tell(self._bare_parent(), "Frontier Desk", [Remark(refusal.message, "plain")])

    def _speak(self) -> None:
        wanted = (
            [self.preferences.language]
            if self.preferences.language
            else QLocale.system().uiLanguages()
        )
        code = choose_language(wanted)
        self.app.removeTranslator(self._qt_words)
        if code != "en" and self._qt_words.load(
            f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            self.app.installTranslator(self._qt_words)

    def _bare_parent(self) -> QWidget:
        """For dialogs that come before there is a window."""
        LOOK.apply(self.app, LIGHT, self.preferences.text_size / 100)
        self._holder = QWidget()
        return self._holder

    def _show_window(self) -> None:
        assert self.desk
        old, self.window = self.window, Window(self.desk, self.preferences)
        session = self.window.session
        session.look_changed.connect(self._redress)
        session.restore_asked.connect(
            lambda backup: QTimer.singleShot(0, self, lambda: self.restore(backup))
        )
        session.preferences_changed.connect(self._save_preferences)
        if old and not old.isMaximized():
            self.window.setGeometry(old.geometry())
        self.window.show()
        if self._settings_lost:
            self._settings_lost = False
            session.say(_SETTINGS_LOST)
        if old:
            old.hide()
            old.deleteLater()

    def _redress(self) -> None:
        """A new theme, text size or language takes a new window; undo stays with the desk."""
        if self.window and self.desk:
            self.window.session.debouncer.flush()
            self.window.retire()
            self._speak()
            self._save_preferences()
            self._show_window()

    def _offer_backups(self, reason: Text) -> None:
        self._close_desk()
        about = joined(
            [
                reason,
                say(
                    "It will be set aside, not overwritten. Restore a backup, or start with an "
                    "empty library."
                ),
            ],
            " ",
        )
        dialog = Backups(self._bare_parent(), self._library, self.preferences, self.restore, about)

        def start_empty() -> None:
            self.restore(None)
            dialog.accept()

        dialog.buttons.insertWidget(0, button(tr("Start with an empty library"), start_empty))
        dialog.present()

    def restore(self, backup: Path | None) -> None:
        if self.window:
            self.window.retire()
        self._close_desk()
        try:
            aside = backup_folder(self._library, self.preferences).restore(backup, self._clock())
            outcome = say("The earlier library is kept as {name}.", name=aside.name)
        except Refusal as refusal:
            outcome = refusal.message
        self.open()
        if self.window and self.desk:
            self.window.banner.tell(render(outcome))

    def back_up(self) -> None:
        """Only if something has been written since the last one."""
        if self.desk and self.desk.store.written:
            try:
                backup_folder(self._library, self.preferences).back_up(self._clock())
                self.desk.store.written = False
            except Refusal as refusal:
                logging.getLogger(__name__).error("%s", refusal)
                if self.window:
                    self.window.banner.tell(render(refusal.message))

    def _save_preferences(self) -> None:
        preferences.save(self._settings, self.preferences)

    def _close_desk(self) -> None:
        if self.desk:
            self.desk.close()
            self.desk = None

    def close(self) -> None:
        if self.window:
            self.window.retire()
        self._backups.stop()
        self._save_preferences()
        self.back_up()
        self._close_desk()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`: logs what nobody expected, shows it, and carries on."""
        if isinstance(error, DamagedLibrary) and self.window and self.desk:
            self.window.retire()
            self._offer_backups(error.message)
            self.window.hide()
            return
        if isinstance(error, Refusal):
            message = error.message
        else:
            logging.getLogger(__name__).error("Unexpected", exc_info=(kind, error, trace))
            where = {
                "error": f"{kind.__name__}: {error}"[:200],
                "log": str(self._settings.with_name(LOG)),
            }
            message = say(
                "Something went wrong ({error}). Finished edits are safe. Details are in {log}.",
                **where,
            )
        if self.window:
            self.window.banner.tell(render(message))
