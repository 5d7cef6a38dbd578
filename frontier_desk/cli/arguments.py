"""The commands and their options."""

import argparse
import glob
import os
from collections import Counter
from collections.abc import Container
from itertools import pairwise
from pathlib import Path
from typing import NoReturn, TypeAlias

from frontier_desk import __version__
from frontier_desk.tabletop.messages import Refusal, say, tr

_OPTIONS_WITH_VALUES = ("--dice", "--cards", "--seed", "--library")
"""Those of `roll` and `odds`, whose values must not be taken for part of an expression."""


class _Parser(argparse.ArgumentParser):
    """Refuses bad arguments like any other bad input, instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise Refusal(say("{reason}; see --help.", reason=message))


_Commands: TypeAlias = "argparse._SubParsersAction[_Parser]"


def parse(words: list[str]) -> argparse.Namespace:
    """Reads a command line. Its `command` is None if the window is to open."""
    parser = _Parser(
        prog="frontier-desk",
        description=tr("With no command, opens the window, and imports any FILE that is given."),
    )
    parser.add_argument("--version", action="version", version=f"Frontier Desk {__version__}")
    parser.add_argument("--library", type=Path, metavar="FILE", help=tr("the library to use"))
    parser.set_defaults(files=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_cast_commands(commands)
    _add_forecast_command(commands)
    _add_file_commands(commands)
    _add_dice_commands(commands)
    if window := _window_with_files(words, commands.choices):
        return window
    arguments, left_over = parser.parse_known_args(words)
    _take_left_over(parser, arguments, left_over)
    if arguments.command in ("roll", "odds"):
        arguments.what = _in_order_typed(arguments.what, words)
    if arguments.command == "import":
        arguments.files = _expanded(arguments.files)
    return arguments


def _add_command(
    commands: _Commands, name: str, help: str, *, campaign: bool = True, json: bool = False
) -> _Parser:
    command = commands.add_parser(name, help=help, description=help)
    command.add_argument("--library", type=Path, default=argparse.SUPPRESS, help=argparse.SUPPRESS)
    if campaign:
        command.add_argument("--campaign", metavar="NAME", default="")
    if json:
        command.add_argument("--json", action="store_true")
    return command


def _add_cast_commands(commands: _Commands) -> None:
    listing = _add_command(commands, "list", tr("list characters"), json=True)
    listing.add_argument("--search", metavar="TEXT", default="")

    show = _add_command(commands, "show", tr("show a character"), json=True)
    show.add_argument("name", metavar="NAME")

    pages = _add_command(commands, "pages", tr("list journal pages"), json=True)
    pages.add_argument("--search", metavar="TEXT", default="")

    rest = _add_command(commands, "rest", tr("let days pass, and heal everyone"))
    rest.add_argument("days", metavar="DAYS")
    rest.add_argument("--seed", metavar="N", type=int)

    generate = _add_command(commands, "generate", tr("make instant NPCs"))
    generate.add_argument("game", metavar="GAME")
    generate.add_argument("--count", metavar="N", default="1")
    generate.add_argument("--archetype", metavar="NAME", default="")
    generate.add_argument("--competence", choices=("green", "seasoned", "veteran"))
    generate.add_argument("--story-only", action="store_true", help=tr("give them no numbers"))
    generate.add_argument("--seed", metavar="N", type=int)


def _add_forecast_command(commands: _Commands) -> None:
    forecast = _add_command(commands, "forecast", tr("say how a fight may end"), json=True)
    forecast.add_argument("fight", metavar="FIGHT", nargs="?", default="")
    for side in ("--side", "--against"):
        forecast.add_argument(side, metavar="NAME", nargs="+", action="extend", default=[])
    forecast.add_argument("--fights", metavar="N", default="2000")
    forecast.add_argument("--seed", metavar="N", type=int)


def _add_file_commands(commands: _Commands) -> None:
    importing = _add_command(
        commands,
        "import",
        tr("import JSON, PDF, spreadsheet or Markdown files, or a folder of notes"),
    )
    importing.add_argument("files", metavar="PATH", nargs="+", type=Path)
    importing.add_argument("--game", default="")
    importing.add_argument(
        "--update", action="store_true", help=tr("merge into those who are already there")
    )
    importing.add_argument(
        "--known", action="store_true", help=tr("make what comes in known to the players")
    )
    importing.add_argument(
        "--encoding", metavar="NAME", default="", help=tr("of text that is not Unicode")
    )
    importing.add_argument(
        "--characters", action="store_true", help=tr("make characters of notes about people")
    )

    export = _add_command(
        commands, "export", tr("write .pdf, .json, .csv, .xlsx, .md or a folder of notes")
    )
    export.add_argument("names", metavar="NAME", nargs="*")
    export.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)
    export.add_argument(
        "--layout", help=tr("sheet, cards, poster, book, rules, screen, vault or a game’s own")
    )
    export.add_argument(
        "--sheets",
        choices=("heroes", "everyone", "nobody"),
        default="heroes",
        help=tr("whose sheets the book has"),
    )
    export.add_argument("--paper", choices=("letter", "a4"), type=str.lower)
    export.add_argument("--with-secrets", action="store_true")
    export.add_argument(
        "--overwrite", action="store_true", help=tr("let a vault replace files that are in its way")
    )
    export.add_argument("--blank", metavar="GAME", default="")
    export.add_argument("--screen", metavar="GAME", default="", help=tr("a game’s GM’s screen"))
    export.add_argument(
        "--no-second-side", action="store_true", help=tr("leave the rules off the back of sheets")
    )
    export.add_argument("--crime", default="")
    export.add_argument("--reward", default="")


def _add_dice_commands(commands: _Commands) -> None:
    roll = _add_command(
        commands, "roll", tr("roll dice or a game’s procedure"), campaign=False, json=True
    )
    roll.add_argument("--dice", metavar="10,8,3")
    roll.add_argument("--cards", metavar="AS,10H,RJ")
    roll.add_argument("--seed", metavar="N", type=int)

    odds = _add_command(
        commands, "odds", tr("the odds of dice or a procedure"), campaign=False, json=True
    )
    for command in (roll, odds):
        command.add_argument("what", nargs="*", metavar="EXPRESSION | GAME PROCEDURE INPUT=VALUE")


def _take_left_over(parser: _Parser, arguments: argparse.Namespace, words: list[str]) -> None:
    """Names and inputs may also follow an option, and an expression may begin with a minus."""
    if not words:
        return
    not_understood = tr("not understood: {words}", words=" ".join(words))
    if any(word.startswith("--") for word in words):
        parser.error(not_understood)
    match arguments.command:
        case "roll" | "odds":
            arguments.what.extend(words)
        case "export":
            arguments.names.extend(words)
        case "import":
            arguments.files.extend(map(Path, words))
        case _:
            parser.error(not_understood)


def _window_with_files(words: list[str], commands: Container[str]) -> argparse.Namespace | None:
    """Reads `frontier-desk FILE…`, where the first word is a file's name and not a command."""
    parser = _Parser(add_help=False)
    parser.add_argument("--library", type=Path)
    arguments, names = parser.parse_known_args(words)
    if not names or names[0] in commands or any(name.startswith("-") for name in names):
        return None
    files = [Path(name) for name in names]
    if not files[0].suffix and not files[0].is_dir():
        return None
    return argparse.Namespace(command=None, library=arguments.library, files=_expanded(files))


def _expanded(paths: list[Path]) -> list[Path]:
    """The shells of Windows leave `*` and `?` to the program."""
    expanded = []
    for path in paths:
        name = str(path)
        if not {"*", "?"} & set(name) or os.path.lexists(path):
            expanded.append(path)
            continue
        matches = glob.glob(name.replace("[", "[[]"))  # noqa: PTH207  It may be absolute.
        if not matches:
            raise Refusal(say("No file matches {pattern}.", pattern=name))
        expanded += map(Path, sorted(matches))
    return expanded


def _in_order_typed(chosen: list[str], words: list[str]) -> list[str]:
    """The chosen words, in the order that they have on the command line."""
    left = Counter(chosen)
    ordered = []
    for before, word in pairwise(["", *words]):
        if left[word] and before not in _OPTIONS_WITH_VALUES:
            left[word] -= 1
            ordered.append(word)
    return ordered
