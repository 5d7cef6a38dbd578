"""Where automatic backups go, and restoring one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from frontier_desk.desk.backups import BackupChoice, BackupFolder
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Remark
from frontier_desk.tabletop.messages import Text, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.session import Session


class BackupsDialog(Chooser):
    """Lists a library's backups. `restore` gets the one that is picked."""

    def __init__(
        self,
        parent: QWidget,
        library: Path,
        preferences: Preferences,
        *,
        restore: Callable[[Path], object],
        about: Text,
        desk: Desk | None = None,
    ) -> None:
        """There is no `desk` when the library is too damaged to read."""
        self._library = library
        self._preferences = preferences
        self._about = about
        self._desk = desk
        self._others_wanted = False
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

    def _backups(self) -> BackupFolder:
        return BackupFolder(self._library, self._preferences.backups)

    def _offers(self, typed: str) -> Sequence[Offer]:
        library_id = self._preferences.library_ids.get(str(self._library.absolute()), "")
        campaign_ids = set()
        if self._desk:
            library_id = self._desk.library_id
            campaign_ids = {row.id for row in self._desk.rows("campaigns")}
        choices = self._backups().choices(library_id, campaign_ids)
        own = [choice for choice in choices if choice.is_own]
        # An empty or damaged library with no backups of its own is in search of another's.
        searching = not campaign_ids and all(choice.is_set_aside for choice in own)
        shown = choices if searching or self._others_wanted else own
        self._show_panel(others_hidden=len(shown) < len(choices))
        return [_offer(choice, marks_others=not searching) for choice in shown]

    def _show_panel(self, *, others_hidden: bool) -> None:
        buttons = [callback_button(say("Choose another folder…"), self._choose_folder)]
        if self._desk:
            buttons.append(callback_button(say("Back up now"), self._back_up_now))
        if others_hidden:
            buttons.append(callback_button(say("Show other libraries’ backups"), self._show_others))
        where = say(
            "Backups are kept in {folder}. They include GM secrets.",
            folder=str(self._backups().folder),
        )
        blocks: list[Block] = [Remark(self._about, "plain"), Remark(where), Buttons(buttons)]
        self._panel.display(blocks)

    def _show_others(self) -> None:
        self._others_wanted = True
        self.refresh()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Backups")):
            self._preferences.backups = folder
            self.refresh()

    def _back_up_now(self) -> None:
        assert self._desk
        job = self._backups().backing_up(self._desk.clock())
        with_progress(self, tr("Backups"), job, lambda _: self.refresh())


def _offer(choice: BackupChoice, *, marks_others: bool) -> Offer:
    kind = ""
    if choice.is_set_aside:
        kind = tr("Set aside")
    elif marks_others and not choice.is_own:
        kind = tr("Another library")
    return Offer(
        choice.path,
        f"{choice.taken:%Y-%m-%d %H:%M:%S}",
        aside=choice.path.name,
        line=", ".join(choice.campaign_names),
        warning=kind,
    )


def open_backups(session: Session, parent: QWidget) -> None:
    """Lists the open library's backups, to restore one."""
    desk = session.desk
    about = say("Restoring replaces the whole library. The present one is set aside, not deleted.")
    dialog = BackupsDialog(
        parent,
        desk.path,
        session.preferences,
        restore=session.restore_asked.emit,
        about=about,
        desk=None if desk.file_is_unusable else desk,
    )
    dialog.finished.connect(session.preferences_changed)
    dialog.present()
