"""Where automatic backups go, and restoring one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from frontier_desk.desk.backups import BackupFolder
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Remark
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.session import Session


def backup_folder(library: Path, preferences: Preferences) -> BackupFolder:
    return BackupFolder(
        library, Path(preferences.backups) if preferences.backups else library.parent / "backups"
    )


class Backups(Chooser):
    """Lists the backups in the chosen folder. `restore` gets the one that is picked."""

    def __init__(
        self,
        parent: QWidget,
        library: Path,
        preferences: Preferences,
        restore: Callable[[Path], object],
        about: Text,
        back_up: Callable[[], object] | None = None,
    ) -> None:
        self._library = library
        self._preferences = preferences
        self._about = about
        self._back_up = back_up
        self._panel = panel()
        super().__init__(
            parent,
            tr("Backups"),
            self._offers,
            lambda chosen: restore(chosen[0]),
            tr("Restore"),
            empty=say("There is no backup in this folder yet."),
        )
        self.body.insertWidget(0, self._panel)
        self.search_box.hide()

    def _offers(self, typed: str) -> Sequence[Offer]:
        keeping = backup_folder(self._library, self._preferences)
        buttons = [callback_button(say("Choose another folder…"), self._choose_folder)]
        if self._back_up:
            buttons.append(callback_button(say("Back up now"), self._back_up_now))
        where = Remark(
            say(
                "Backups are kept in {folder}. They include GM secrets.", folder=str(keeping.folder)
            )
        )
        blocks: list[Block] = [Remark(self._about, "plain"), where, Buttons(buttons)]
        self._panel.display(blocks)
        offers = [
            Offer(backup.path, f"{backup.taken:%Y-%m-%d %H:%M:%S}", line=backup.path.name)
            for backup in keeping.from_newest_good()
        ]
        return among(offers)(typed)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Backups")):
            self._preferences.backups = folder
            self.refresh()

    def _back_up_now(self) -> None:
        if self._back_up:
            self.attempt(self._back_up)
            self.refresh()


def open_backups(session: Session, parent: QWidget) -> None:
    library = session.desk.path
    about = say("Restoring replaces the whole library. The present one is set aside, not deleted.")

    def back_up() -> None:
        backup_folder(library, session.preferences).back_up(session.desk.clock())

    dialog = Backups(
        parent, library, session.preferences, session.restore_asked.emit, about, back_up
    )
    dialog.finished.connect(session.preferences_changed)
    dialog.present()
