"""Asking where to save, starting from the folder that was last used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from frontier_desk.exchange.files import file_name
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.preferences import Preferences


def usual_folder(preferences: Preferences) -> Path:
    """Where something was last saved, or else the user's documents."""
    if preferences.save_folder and Path(preferences.save_folder).is_dir():
        return Path(preferences.save_folder)
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def ask_where(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    suffix: str,
    then: Callable[[Path], object],
) -> None:
    """`then` gets a path that ends in the suffix, and that the user is willing to replace."""
    suggested = usual_folder(preferences) / file_name(title, suffix)
    typed, _ = QFileDialog.getSaveFileName(parent, tr("Save"), str(suggested), f"*{suffix}")
    if not typed:
        return
    preferences.save_folder = str(Path(typed).parent)
    if typed.lower().endswith(suffix):
        then(Path(typed))
        return
    path = Path(typed + suffix)
    if not path.exists():
        then(path)
        return
    # The system has only asked about the name as it was typed.
    summary = say("{name} is there already.", name=path.name)
    ask(
        parent,
        say("Replace the file?"),
        [],
        lambda _: then(path),
        summary=summary,
        verb=tr("Replace"),
    )


def ask_folder(parent: QWidget, preferences: Preferences, title: str) -> Path | None:
    """None if the user cancels."""
    chosen = QFileDialog.getExistingDirectory(parent, title, str(usual_folder(preferences)))
    if not chosen:
        return None
    preferences.save_folder = chosen
    return Path(chosen)
