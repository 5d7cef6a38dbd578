"""Runs one command."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from frontier_desk.cli.output import warn
from frontier_desk.tabletop.game_info import GameRegistry


def run(arguments: Namespace, games: GameRegistry, library: Path) -> None:
    if arguments.command in ("roll", "odds"):
        from frontier_desk.cli import dice

        dice.run(arguments, games)
        return
    from frontier_desk.cli import cast, files
    from frontier_desk.desk.desk import Desk

    command = {
        "list": cast.list_characters,
        "show": cast.show,
        "generate": cast.generate,
        "import": files.import_files,
        "export": files.export,
    }[arguments.command]
    with closing(Desk(library, games)) as desk:
        command(desk, arguments)
        if desk.unreadable:
            warn(desk.damage_report())
