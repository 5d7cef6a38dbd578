"""Runs one command."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from frontier_desk.cli.output import warn
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, say


def run(arguments: Namespace, games: GameRegistry, library: Path, backup_folder: str) -> None:
    """Runs the command, and backs up the library if that changed it."""
    if arguments.command in ("roll", "odds"):
        from frontier_desk.cli import dice

        dice.run(arguments, games)
        return
    from frontier_desk.cli import cast, files
    from frontier_desk.desk.backups import BackupFolder
    from frontier_desk.desk.desk import Desk

    command = {
        "list": cast.list_characters,
        "show": cast.show,
        "generate": cast.generate,
        "import": files.import_files,
        "export": files.export,
    }[arguments.command]
    with closing(Desk(library, games)) as desk:
        try:
            command(desk, arguments)
        finally:
            for report in desk.take_reports():
                warn(report)
            if desk.has_written:
                try:
                    finish(BackupFolder(library, backup_folder).backing_up(desk.clock()))
                except Refusal as refusal:
                    warn(say("No backup could be made. {reason}", reason=refusal.message))
        if desk.unreadable:
            warn(desk.damage_report())
