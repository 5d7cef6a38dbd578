"""Exporting a campaign as a folder of notes."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from frontier_desk.desk.exporting import vault
from frontier_desk.desk.exporting.vault import ExportedVault
from frontier_desk.exchange.notes.layout import manifest_in, safe_name
from frontier_desk.exchange.notes.saving import InTheWay
from frontier_desk.tabletop.fields import Value, choice
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.dialog import ask, with_progress
from frontier_desk.ui.editors.forms import form
from frontier_desk.ui.files.previewing import AUDIENCES, WHAT_IT_HOLDS, PreviewingDialog
from frontier_desk.ui.files.saving import ask_folder
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import named

_MOST_LISTED = 500


def export_notes(session: Session, parent: QWidget) -> None:
    """Opens the dialog on the open campaign."""
    VaultDialog(session, parent).present()


class VaultDialog(PreviewingDialog):
    """Asks who it is for, and lists the files that they would get."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent, tr("Export as a folder of notes"), (760, 480))
        self._audience = "players"
        self._exported: ExportedVault | None = None
        self._listing = named(QPlainTextEdit(readOnly=True), tr("Preview"))
        self._add_previews(self._listing)
        self._save = self.add_buttons(tr("Save…"), self._ask_where, tr("Close"))
        self._enter("for", self._audience)

    def _enter(self, id: str, value: Value) -> None:
        self._audience = str(value)
        session = self._session
        job = vault.exporting(session.desk, session.campaign_id, with_secrets=value != "players")
        self._make(job, self._show)

    def _show(self, exported: ExportedVault | None) -> None:
        self._exported = exported
        self._save.setEnabled(exported is not None)
        paths = sorted(exported.files if exported else (), key=str.casefold)
        if len(paths) > _MOST_LISTED:
            paths[_MOST_LISTED:] = ["…"]
        self._listing.setPlainText("\n".join(paths))
        audiences = {id: name for id, name in AUDIENCES.items() if id != "gm"}
        field = choice("for", say("For"), audiences)
        blocks: list[Block] = [form([field], {"for": self._audience}, self._enter)]
        blocks.append(WHAT_IT_HOLDS[self._audience])
        if exported:
            blocks += map(Remark, exported.notes)
        blocks.append(Remark(say("Obsidian opens such a folder, and so does any text editor.")))
        self._form.display(blocks)

    def _ask_where(self) -> None:
        """The notes get a folder of their own, unless the chosen one is that already."""
        exported = self._exported
        root = ask_folder(self, self._session.preferences, tr("Where to put the folder"))
        if exported is None or root is None:
            return
        if manifest_in(root).campaign != exported.campaign_id:
            root /= self._folder_name(exported)
        self._write(exported, root, overwrite=False)

    def _folder_name(self, exported: ExportedVault) -> str:
        if self._audience == "players":
            return tr("{name}, for the players", name=safe_name(exported.title))
        return safe_name(exported.title)

    def _write(self, exported: ExportedVault, root: Path, *, overwrite: bool) -> None:
        job = _saving(exported, root, overwrite=overwrite)
        with_progress(self, tr("Save"), job, partial(self._written, exported, root))

    def _written(self, exported: ExportedVault, root: Path, in_the_way: InTheWay | None) -> None:
        if in_the_way is None:
            self._saved(root.name)
            return
        ask(
            self,
            say("Replace these files?"),
            [],
            lambda _: self._write(exported, root, overwrite=True),
            summary=in_the_way.message,
            verb=tr("Replace"),
        )


def _saving(exported: ExportedVault, root: Path, *, overwrite: bool) -> Job[InTheWay | None]:
    try:
        yield from exported.saving(root, overwrite=overwrite)
    except InTheWay as in_the_way:
        return in_the_way
    return None
