"""Proves a standalone app by its commands, which load each library that it holds.

python packaging/try_standalone.py dist/frontier-desk/frontier-desk
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve()
GAMES = ("nwod-1875", "deadlands", "lotow", "twtw", "boot-hill")
NOTE = "---\ntags: [town]\n---\n# Peña’s ranch\n\n<p>It was <b>burnt</b> down.</p>\n"


def run(*words: str) -> str:
    command = [PROGRAM, "--library", "library.sqlite", *words]
    return subprocess.check_output(command, cwd=folder, stdin=subprocess.DEVNULL, encoding="utf-8")


with tempfile.TemporaryDirectory() as folder:
    for game in GAMES:
        run("generate", game, "--count", "2", "--campaign", game, "--seed", "1")
        run("export", "--campaign", game, "--with-secrets", "-o", f"{game}.pdf")
        assert Path(folder, f"{game}.pdf").read_bytes().startswith(b"%PDF")
        print(f"{game}: generates and prints")

    run("export", "--campaign", "twtw", "--with-secrets", "-o", "gang.xlsx")
    Path(folder, "ranch.md").write_text(NOTE, "utf-8")
    run("import", "gang.xlsx", "*.md", "twtw.pdf", "--game", "twtw", "--campaign", "Copies")
    assert len(json.loads(run("list", "--campaign", "Copies", "--json"))) == 4
    assert "Peña’s ranch" in run("pages", "--search", "burnt")
    assert "%" in run("odds", "2d6")
    print("Files come back in")

    cast = json.loads(run("list", "--campaign", "twtw", "--json"))
    sides = ("--side", cast[0]["name"], "--against", cast[1]["name"])
    assert "%" in run("forecast", "--campaign", "twtw", *sides, "--fights", "20")
    print("The forecast's workers answer")
