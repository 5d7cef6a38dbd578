"""Wiring: the list of games, the library's place, and whether the window or a command runs."""

import io
import os
import sys

from frontier_desk.cli.arguments import parse
from frontier_desk.cli.output import tell_failure
from frontier_desk.desk.games import GameRegistry
from frontier_desk.tabletop.languages import choose_language
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.ui import preferences
from frontier_desk.user_folders import settings_file, usual_library

GAMES = GameRegistry(
    {
        "nwod-1875": "frontier_desk.games.nwod_1875",
        "deadlands": "frontier_desk.games.deadlands",
        "lotow": "frontier_desk.games.lotow",
        "twtw": "frontier_desk.games.twtw",
        "boot-hill": "frontier_desk.games.boot_hill",
    }
)


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        choose_language()
        arguments = parse(sys.argv[1:] if words is None else words)
        library = arguments.library or usual_library()
        settings = settings_file()
        if arguments.command is None:
            from frontier_desk.ui.start import open_window

            return open_window(GAMES, library, settings, arguments.files)
        from frontier_desk.cli.commands import run

        chosen = preferences.load(settings) or preferences.Preferences()
        run(arguments, GAMES, library, chosen.backups)
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        tell_failure(refusal.message)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
