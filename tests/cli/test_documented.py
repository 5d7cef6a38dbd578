"""The commands that the manual shows run, and so do those of the first release's."""

import re
import shlex
from pathlib import Path

import pytest

from frontier_desk.__main__ import main
from frontier_desk.paths import DOCS

# Every form and option in the synopsis of version 0.1.0, and its examples.
FIRST_RELEASE = """
generate deadlands --count 2 --archetype huckster --competence green --campaign Mesa --seed 1
generate lotow
import gang.csv gang.csv --game deadlands --campaign Mesa
list --campaign Mesa --search Zwart --json
show Zwart --campaign Mesa --json
export Zwart --campaign Mesa -o ada.pdf --layout sheet --paper a4 --with-secrets
export Zwart -o ada.json
export Zwart -o ada.csv
export Zwart -o ada.md
export -o everyone.csv
export --campaign Mesa -o all.csv
export --campaign Mesa -o all.xlsx
export --campaign Mesa -o all.md
export --campaign Mesa -o all.json
export Zwart -o cards.pdf --layout cards
export Zwart -o poster.pdf --layout poster --crime Rustling --reward 500
export --campaign Mesa -o book.pdf --layout book
export --campaign Mesa -o book.json --layout book
export --campaign Mesa -o book.md --layout book
export --campaign Mesa -o rules.pdf --layout rules
export --campaign Mesa -o rules.json --layout rules
export --blank twtw -o blank.pdf
import ada.pdf ada.json
roll nwod-1875
roll nwod-1875 pool dice=5 again=9
roll deadlands trait dice=3d6 tn=5 --dice 6,5,2,3
odds boot-hill shot accuracy=13 dv=5
roll 3d10 --dice 10,8,3 --json
"""
FIRST_EXPRESSIONS = [
    *("3d6+2", "d20", "d%", "(d4+1)*10", "3D6 + 2", "4d6kh3", "4d6kl3", "4d6dh1", "4d6dl1"),
    *("d6!", "d10!>=9", "3d8!!kh1", "4d6r1", "4d6ro<3", "5d10>=8", "5d10>=8!"),
]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def running(line):
        arguments = shlex.split(line)
        code = main(["--library", "library.sqlite", *arguments])
        said = capsys.readouterr()
        assert code == 0, f"{line}: {said.err}"
        if "-o" in arguments:
            assert Path(arguments[arguments.index("-o") + 1]).exists(), line
        else:
            assert said.out, line

    return running


def test_the_first_releases_commands_still_run(run):
    Path("gang.csv").write_text("Name,Deftness\nJubal,3d8", "utf-8")
    Path("ada.csv").write_text("Name\nAda Zwart", "utf-8")
    run("import ada.csv --game deadlands --campaign Mesa")
    for line in FIRST_RELEASE.strip().splitlines():
        run(line)
    for expression in FIRST_EXPRESSIONS:
        run(f"roll '{expression}' --seed 1 --json")
        run(f"odds '{expression}' --json")


def test_the_manuals_examples_run(run):
    Path("My vault").mkdir()
    Path("My vault", "Town.md").write_text("A silver town.", "utf-8")
    pages = [DOCS / "command-line.md", *(DOCS / "games").glob("*.md")]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    examples = re.findall(r"^frontier-desk (\w.*)", text, re.MULTILINE)
    assert len(examples) > 10
    for line in examples:
        run(line)
