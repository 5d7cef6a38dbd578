"""The commands and their options."""

import argparse
from collections import Counter
from collections.abc import Container
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from frontier_desk import __version__
from frontier_desk.tabletop.messages import Refusal, say, tr


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(say("{reason}; see --help.", reason=message))


def parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="frontier-desk",
        description=tr("With no command, opens the window, and imports any FILE that is given."),
    )
    parser.add_argument("--version", action="version", version=f"Frontier Desk {__version__}")
    parser.add_argument("--library", type=Path, metavar="FILE", help=tr("the library to use"))
    parser.set_defaults(files=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str, *, campaign: bool = True, json: bool = False) -> _Parser:
        added = commands.add_parser(name, help=help, description=help)
        added.add_argument(
            "--library", type=Path, default=argparse.SUPPRESS, help=argparse.SUPPRESS
        )
        if campaign:
            added.add_argument("--campaign", metavar="NAME", default="")
        if json:
            added.add_argument("--json", action="store_true")
        return added

    listing = command("list", tr("list characters"), json=True)
    listing.add_argument("--search", metavar="TEXT", default="")

    command("show", tr("show a character"), json=True).add_argument("name", metavar="NAME")

    generate = command("generate", tr("make instant NPCs"))
    generate.add_argument("game", metavar="GAME")
    generate.add_argument("--count", metavar="N", default="1")
    generate.add_argument("--archetype", metavar="NAME", default="")
    generate.add_argument("--competence", choices=("green", "seasoned", "veteran"))
    generate.add_argument("--seed", metavar="N", type=int)

    importing = command("import", tr("import JSON, PDF, spreadsheet or Markdown files"))
    importing.add_argument("files", metavar="FILE", nargs="+", type=Path)
    importing.add_argument("--game", default="")
    importing.add_argument(
        "--update", action="store_true", help=tr("merge into those who are already there")
    )

    export = command("export", tr("write .pdf, .json, .csv, .xlsx or .md"))
    export.add_argument("names", metavar="NAME", nargs="*")
    export.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)
    export.add_argument("--layout", help=tr("sheet, cards, poster, book, rules or a game’s own"))
    export.add_argument("--paper", choices=("letter", "a4"), type=str.lower)
    export.add_argument("--with-secrets", action="store_true")
    export.add_argument("--blank", metavar="GAME", default="")
    export.add_argument("--crime", default="")
    export.add_argument("--reward", default="")

    roll = command("roll", tr("roll dice or a game’s procedure"), campaign=False, json=True)
    roll.add_argument("--dice", metavar="10,8,3")
    roll.add_argument("--cards", metavar="AS,10H,RJ")
    roll.add_argument("--seed", metavar="N", type=int)
    odds = command("odds", tr("the odds of dice or a procedure"), campaign=False, json=True)
    for each in (roll, odds):
        each.add_argument("what", nargs="*", metavar="EXPRESSION | GAME PROCEDURE INPUT=VALUE")

    if window := _window_with_files(words, commands.choices):
        return window
    # Names and inputs may also follow an option, and an expression may begin with a minus.
    arguments, more = parser.parse_known_args(words)
    rest = {"roll": "what", "odds": "what", "export": "names", "import": "files"}.get(
        arguments.command
    )
    if more and (rest is None or any(word.startswith("--") for word in more)):
        parser.error(tr("not understood: {words}", words=" ".join(more)))
    if rest == "what":
        arguments.what = _in_order_typed([*arguments.what, *more], words)
    elif rest:
        getattr(arguments, rest).extend(map(Path, more) if rest == "files" else more)
    return arguments


def _window_with_files(words: list[str], commands: Container[str]) -> argparse.Namespace | None:
    """Reads `frontier-desk FILE…`, where the first word is a file's name and not a command."""
    parser = _Parser(add_help=False)
    parser.add_argument("--library", type=Path)
    arguments, names = parser.parse_known_args(words)
    if not names or names[0] in commands or any(name.startswith("-") for name in names):
        return None
    files = [Path(name) for name in names]
    if not files[0].suffix:
        return None
    return argparse.Namespace(command=None, library=arguments.library, files=files)


def _in_order_typed(chosen: list[str], words: list[str]) -> list[str]:
    left, ordered = Counter(chosen), []
    for before, word in pairwise(["", *words]):
        if left[word] and before not in ("--dice", "--cards", "--seed", "--library"):
            left[word] -= 1
            ordered.append(word)
    return ordered
