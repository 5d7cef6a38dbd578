"""Runs one command."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from frontier_desk.cli.output import warn
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.jobs import Job, finish, no_collection
from frontier_desk.tabletop.messages import Refusal, say

if TYPE_CHECKING:
    from frontier_desk.desk.desk import Desk


def run(arguments: Namespace, games: GameRegistry, library: Path, backup_folder: str) -> None:
    """Runs the command, and backs up the library if that changed it."""
    if arguments.command in ("roll", "odds"):
        from frontier_desk.cli import dice

        dice.run(arguments, games)
        return
    with no_collection():  # Loading makes nothing but long-lived objects.
        from frontier_desk.desk.backups import BackupFolder
        from frontier_desk.desk.desk import Desk

        command = _command(arguments.command)
    with closing(Desk(library, games)) as desk:
        try:
            command(desk, arguments)
        finally:
            for report in desk.take_reports():
                warn(report)
            if desk.has_written:
                _back_up(BackupFolder(library, backup_folder).backing_up(desk.clock()))
        if desk.unreadable:
            warn(desk.damage_report())


def _command(name: str) -> Callable[["Desk", Namespace], object]:
    """Those for files and for the forecast bring much with them, so only they wait for it."""
    if name in ("import", "export"):
        from frontier_desk.cli import files

        return files.import_files if name == "import" else files.export
    if name == "forecast":
        from frontier_desk.cli import forecast

        return forecast.forecast
    from frontier_desk.cli import cast, pages, rest

    commands = {
        "list": cast.list_characters,
        "show": cast.show,
        "generate": cast.generate,
        "pages": pages.list_pages,
        "rest": rest.rest,
    }
    return commands[name]


def _back_up(backing_up: Job[object]) -> None:
    """A backup that fails is only a warning, since the command itself has done its work."""
    try:
        finish(backing_up)
    except Refusal as refusal:
        warn(say("No backup could be made. {reason}", reason=refusal.message))
