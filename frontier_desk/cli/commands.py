"""Runs one command."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from frontier_desk.cli.output import warn
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.messages import Refusal, say


def run(arguments: Namespace, games: GameRegistry, library: Path, backup_folder: str) -> None:
    """Runs the command, and backs up the library if that changed it."""
    if arguments.command in ("roll", "odds"):
        from frontier_desk.cli import dice

        dice.run(arguments, games)
        return
    from frontier_desk.cli import cast, files, forecast, pages, rest
    from frontier_desk.desk.backups import BackupFolder
    from frontier_desk.desk.desk import Desk

    commands = {
        "list": cast.list_characters,
        "show": cast.show,
        "pages": pages.list_pages,
        "generate": cast.generate,
        "forecast": forecast.forecast,
        "rest": rest.rest,
        "import": files.import_files,
        "export": files.export,
    }
    command = commands[arguments.command]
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


def _back_up(backing_up: Job[object]) -> None:
    """A backup that fails is only a warning, since the command itself has done its work."""
    try:
        finish(backing_up)
    except Refusal as refusal:
        warn(say("No backup could be made. {reason}", reason=refusal.message))
