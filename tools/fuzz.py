"""Mangles dice expressions and files, and reports any that is neither read nor refused quickly.

python tools/fuzz.py [SECONDS] [SEED]
"""

import json
import runpy
import shutil
import sys
import tempfile
import traceback
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from time import perf_counter

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import fights, samples
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting import formats, requests, vault
from frontier_desk.desk.importing.unattended import UnattendedImport
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.sections import board_blocks
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.tabletop.rolls.free_dice import roll_expression
from frontier_desk.tabletop.rolls.odds import odds_of_expression

OTHER_PROGRAMS = Path(__file__).parents[1] / "tests" / "other_programs.py"
TOO_SLOW = 6
TOKENS = [
    *"d%!r<>=+-*() 0126",
    "kh",
    "kl",
    "dl",
    "dh",
    "ro",
    "min",
    "cs",
    "x",
    "/",
    "dF",
    "d66",
    "/r ",
    "[[",
    "]]",
    "#",
    "!!",
    ">=",
    "d6",
    "3d10",
    "99",
    "1000",
]
ODD_VALUES = [None, -1, 0, 7, 999, 10**12, "", "x", "d0", "-3d6", "99d99", True, [], {}, "{count}"]
ODD_BYTES = [
    b'"',
    b";",
    b",",
    b"\n",
    b"\0",
    b"\xff",
    b"-1",
    b"9" * 30,
    b": ",
    b"(",
    b"[[",
    b" 0",
    b"d",
]
ODD_IN_NOTES = [
    *(
        b"\n---\n",
        b"\n- ",
        b"\n  ",
        b"&a ",
        b"*a",
        b"!!set ",
        b"{",
        b"]]",
        b"|",
        b"#",
        b"%%",
        b"\\",
    ),
    *(
        b"![[../x.png]]",
        b"![](/x.png)",
        b"[[#]]",
        b'"\\ud800"',
        b"\nkind: npc\n",
        b"\nkind: place\n",
    ),
    *(b"\ninside: '[[#x]]'\n", b"\nrelations: [a]\n", b"\ndate: 99999-1-1\n", b"\nrole: pc\n"),
]


def seed_files(folder):
    with closing(Desk(folder / "seeds.sqlite", GAMES)) as desk:
        for home in samples.add_samples(desk, GAMES):
            book = requests.whole_campaign(desk, home.id, with_secrets=True)
            some = requests.ExportRequest(home.id, book.characters[:3], with_secrets=True)
            jobs = [
                (book, ".json"),
                (book, ".md"),
                *((some, each) for each in requests.SUFFIXES[:4]),
            ]
            files = finish(vault.exporting(desk, home.id, with_secrets=True)).files
            yield from [(home.game, "", files)] * 4
            for order, suffix in [*jobs, (some, ".json"), (some, ".csv")]:
                yield home.game, suffix, finish(formats.exporting(desk, order, suffix)).data


def other_programs_files():
    """A game of "" is left to the file."""
    for name, data in runpy.run_path(str(OTHER_PROGRAMS))["FILES"].items():
        yield "", Path(name).suffix, data


def places_in(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        if key not in ("history", "name", "summary", "heading", "suggestions"):
            yield data, key
            yield from places_in(data[key])


def mangled(data, suffix, random):
    if suffix == ".json" and random.random() < 0.9:
        plain = json.loads(data)
        places = list(places_in(plain))
        holder, key = random.choice(places)
        alike = [value for value in ODD_VALUES if type(value) is type(holder[key])]
        holder[key] = random.choice(alike if alike and random.random() < 0.8 else ODD_VALUES)
        return json.dumps(plain).encode()
    odd = ODD_BYTES + ODD_IN_NOTES if suffix == ".md" else ODD_BYTES
    for _ in range(random.randint(1, 6)):
        at = random.randrange(len(data) + 1)
        data = data[:at] + random.choice(odd) + data[at + random.choice((0, 1, 1, 5)) :]
    return data


def write_mangled_folder(root, files, random):
    """Some files are mangled and some are missing. Some notes look like another program's."""
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".md" and random.random() < 0.3:
            data = data.replace(b"frontier-desk-id", b"id")
        if random.random() < (0.2 if path.suffix == ".json" else 0.6):
            data = mangled(data, path.suffix, random)
        if random.random() < 0.9:
            path.write_bytes(data)


def try_expression(text, random):
    roll_expression(text, Rolling(RandomSource(random)))
    assert abs(sum(finish(odds_of_expression(text)).outcomes.values()) - 1) < 1e-6


def try_file(path, game):
    """Whatever is let in must also open and print."""
    with tempfile.TemporaryDirectory() as folder, closing(Desk(Path(folder, "l"), GAMES)) as desk:
        for update in (False, True) if path.is_dir() else (False,):
            with desk.step("Import") as step:
                importer = UnattendedImport(desk, step, game, "", update=update, characters=True)
                importer.take(Source.at(path))
        for home in desk.campaigns():
            for summary in desk.roster.find(home.id):
                scene = desk.scene(summary.id)
                game_of(scene).screen(scene)
            for fight in fights.fights(desk, home.id):
                scene = desk.any_scene(fight.id)
                board_blocks(game_of(scene).board, scene)
            finish(formats.exporting(desk, requests.whole_campaign(desk, home.id), ".pdf"))
            finish(vault.exporting(desk, home.id, with_secrets=True))


def fuzz(seconds, random, folder):
    seeds, faults, tries = [*seed_files(folder), *other_programs_files()], set(), 0
    end = perf_counter() + seconds
    while (began := perf_counter()) < end:
        tries += 1
        game, suffix, data = random.choice(seeds)
        case = "".join(random.choices(TOKENS, k=random.randint(1, 8)))
        try:
            with suppress(Refusal):
                if tries % 10:
                    try_expression(case, random)
                elif isinstance(data, dict):
                    case = folder / str(tries)
                    write_mangled_folder(case, data, random)
                    try_file(case, game)
                else:
                    case = folder / f"{tries}{suffix}"
                    case.write_bytes(mangled(data, suffix, random))
                    try_file(case, game)
            assert perf_counter() - began < TOO_SLOW, "too slow"
            if isinstance(case, Path) and case.is_dir():
                shutil.rmtree(case)
            elif isinstance(case, Path):
                case.unlink()
        except BaseException as error:  # A panic in a compiled reader is not an Exception.
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (place.filename, place.lineno) not in faults:
                faults.add((place.filename, place.lineno))
                print(f"{case}: {error!r} at {place.filename}:{place.lineno}", flush=True)
            if isinstance(error, KeyboardInterrupt):
                raise
    print(f"{tries - tries // 10} expressions, {tries // 10} files, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    seconds, seed = map(int, [*sys.argv[1:], *("60", "0")[len(sys.argv) - 1 :]])
    sys.exit(fuzz(seconds, Random(seed), Path(tempfile.mkdtemp(prefix="fuzz-"))))
