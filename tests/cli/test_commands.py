import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from frontier_desk.__main__ import GAMES, main
from tests.paper import letter_boxes, page_texts


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def running(line, *more, fails=False):
        code = main(["--library", "new/library.sqlite", *line.split(), *more])
        out, err = capsys.readouterr()
        assert bool(code) == fails, err
        if fails:
            assert (out, err.count("\n")) == ("", 1)
            return err
        return json.loads(out) if "--json" in line else out + err

    return running


def test_import_list_show_and_export(run, tmp_path):
    (tmp_path / "gang.csv").write_text(
        "Name,Dexterity,Firearms,Merits,Tags,Secrets\nRenée,3,3,Gunslinger,bad,Spy", "utf-8"
    )
    run("import gang.csv gang.csv --game nwod-1875 --campaign Mesa")
    listed = {
        "name": "Renée",
        "game": "nwod-1875",
        "campaign": "Mesa",
        "tags": ["bad"],
        "problems": 1,
        "visibility": "hidden",
        "status": "alive",
        "faction": "",
        "concept": "",
    }
    assert run("list --json") == [listed, listed | {"name": "Renée (2)"}]
    assert run("list --search nobody --json") == []
    shown = run("show renee --json")
    assert (shown["values"]["Dexterity"], shown["values"]["Health"]) == (3, 6)
    assert shown["problems"] == [
        {"subject": "Gunslinger", "message": "Gunslinger needs Dexterity 4; Renée has 3."}
    ]
    assert "Renée (Mesa), Renée (2) (Mesa)" in run("show ren", fails=True)
    assert "secrets were left out" in run("export Renée -o out.pdf --paper a4")
    run("import out.pdf")
    assert [each["name"] for each in run("list --json")][-1] == "Renée (3)"


def test_one_bad_file_stops_the_whole_import(run, tmp_path):
    (tmp_path / "good.csv").write_text("Name\nAda")
    assert "missing.csv cannot be read" in run(
        "import good.csv missing.csv --game twtw", fails=True
    )
    assert run("list --json") == []


@pytest.mark.parametrize("game", list(GAMES))
def test_generate_cards_and_blank(run, tmp_path, game):
    first = run(f"generate {game} --count 7 --seed 3 --campaign A")
    assert run(f"generate {game} --count 7 --seed 3 --campaign B") == first
    assert [each["problems"] for each in run("list --campaign a --json")] == [0] * 7
    run("export --campaign A --layout cards -o cards.pdf")
    assert len(page_texts((tmp_path / "cards.pdf").read_bytes())) <= 3
    run(f"export --blank {game} -o blank.pdf")
    assert page_texts((tmp_path / "blank.pdf").read_bytes())
    assert "=" in run(f"roll {game}")


@pytest.mark.parametrize(
    ("line", "outcome", "values"),
    [
        ("3d6 + 2 --dice 1,2,3", "8", {"total": 8}),
        ("nwod-1875 pool dice=3 again=9 --dice 10,8,3,9,1", "success", {"successes": 3}),
        ("nwod-1875 mounted-shot dice=7 gait=gallop --dice 1,2,3", "failure", {"pool": 3}),
        ("nwod-1875 thrown gait=canter --dice 8,1", "hurt", {"lethal": 2, "bashing": 1}),
        ("deadlands trait dice=3d6 tn=5 --dice 6,5,2,3", "success", {"result": 9, "raises": 0}),
        ("deadlands hand draw=5 --cards AS,KS,QS,JS,RJ", "royal-flush", {"jokers": 1}),
        (
            "deadlands hex-research dice=2d8 malfunction=10 --dice 3,4,10,11",
            "failure",
            {"tn": 10, "hours": 21},
        ),
        ("deadlands favors rituals=4,3,3 guardian=3 unfavored=2", None, {"total": 8, "favored": 4}),
        ("deadlands manitou spirit=2d8 --cards AS", "manitou", {"spirit": "4d10"}),
        ("lotow autofire dice=6 --dice 6,1,1,3,4,5", "jam", {"hits": 1}),
        ("lotow archaeology skill=2 tn=9 --dice 3,4", "failure", {"total": 9}),
        ("lotow penetration weapon=field-gun target=tank --dice 5", "knocked-out", {"needed": 5}),
        ("twtw classify moves=yes attack=ranged", "tactical-move", {}),
        ("twtw phases result=8 allotment=full", None, {"phases": [2, 3, 4]}),
        ("boot-hill shot accuracy=13 dv=5 --dice 5", "minor", {"location": "torso"}),
        ("boot-hill shot accuracy=13 dv=5 --dice 16", "miss", {"location": None}),
    ],
)
def test_rolls_with_fixed_names(run, line, outcome, values):
    rolled = run(f"roll {line} --json")
    assert outcome in (None, rolled["outcome"])
    assert rolled["values"].items() >= values.items()


def test_dice_with_letters_are_not_taken_for_a_game(run):
    assert run("roll 4d6min3 --dice 1,2,5,6 --json")["values"] == {"total": 17}
    assert run("roll /roll 2dF --dice 1,0 --json")["values"] == {"total": 1}


def test_odds(run):
    assert run("odds 2d6 --json")["outcomes"]["7"] == pytest.approx(1 / 6)
    assert run("odds deadlands trait dice=3d8 tn=5 --json")["outcomes"]["bust"] == pytest.approx(
        22 / 512
    )
    assert run("odds 100d100 --json")["estimate"] is True
    assert min(run("odds d6! --json")["outcomes"].values()) > 1e-10


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("roll d1!", "for ever"),
        ("roll 2d6 --dice 1", "Too few"),
        ("roll 2d6 --cards AS", "Too many cards"),
        ("roll poker", "no game “poker”"),
        ("roll nwod-1875 fly", "Choose from"),
        ("roll nwod-1875 pool dices=3", "no input “dices”"),
        ("roll nwod-1875 pool dice=many", "whole number"),
        ("roll nwod-1875 mounted-shot terrain=2", "from −20 to 0"),
        ("generate twtw --count 0", "--count"),
        ("generate twtw --archetype pirate", "no archetype"),
        ("show Nobody", "no character"),
        ("export -o out.pdf", "nothing to export"),
        ("export -o out.docx", "must end in"),
        ("list --campaign Nowhere", "no campaign"),
        ("list --loudly", "--loudly"),
    ],
)
def test_bad_input_gets_one_line(run, line, reason):
    assert reason in run(line, fails=True)


def test_a_command_loads_neither_qt_nor_what_it_does_not_need(tmp_path):
    script = "import sys, frontier_desk.__main__ as m; m.main(sys.argv[1:]); print(*sys.modules)"
    command = [
        sys.executable,
        "-c",
        script,
        "--library",
        str(tmp_path / "l.sqlite"),
        "generate",
        "twtw",
    ]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "frontier_desk.games.twtw" in loaded
    assert not loaded & {
        "frontier_desk.desk.importing",
        "frontier_desk.games.twtw.fight",
        "PySide6",
        "reportlab",
        "alembic",
        "icepool",
        "frontier_desk.games.deadlands",
    }


def test_words_keep_their_order_and_games_any_spelling(run):
    assert run("roll -1d4 + 2d6 --dice 4,6,6 --json")["values"] == {"total": 8}
    assert run("roll BootHill shot accuracy=13 dv=5 --dice 20 --json")["outcome"] == "jam"


def test_a_layout_is_never_silently_ignored(run):
    run("generate twtw --campaign Mesa")
    assert ".pdf, .json" in run("export --layout rules -o rules.md", fails=True)
    assert "no names" in run("export Ada --layout book -o book.json", fails=True)


def test_one_import_makes_no_two_campaigns_alike(run, tmp_path):
    name = run("generate twtw --campaign Mesa").split(",")[0]
    run("export -o one.json", name)
    run("export -o all.json --with-secrets")
    run("import one.json all.json --library other.sqlite")
    assert [each["campaign"] for each in run("list --json --library other.sqlite")] == [
        "Mesa",
        "Mesa (2)",
    ]


def test_a_damaged_campaign_is_told_of(run, tmp_path):
    run("generate twtw --campaign Mesa")
    with closing(sqlite3.connect(tmp_path / "new/library.sqlite")) as library, library:
        library.execute("UPDATE campaigns SET document = substr(document, 1, 70)")
    assert "not listed: Mesa" in run("list")


def test_import_known_and_the_pages_command(run, tmp_path):
    (tmp_path / "cast.csv").write_text("Name,Status,GM only\nAda,missing,\nCrake,,yes")
    (tmp_path / "mill.md").write_text("---\ndate: 1875-06-02\n---\n[[Ada]] met [[Nobody]].")
    (tmp_path / "plot.md").write_text("---\ngm-only: yes\nknown: yes\n---\nA well.")
    (tmp_path / "prep.md").write_text("Tonight.")
    run("import cast.csv mill.md plot.md --known --game twtw")
    run("import prep.md --game twtw")
    assert [each["visibility"] for each in run("list --json")] == ["known", "secret"]
    shown = run("show ada --json")
    assert (shown["status"], shown["visibility"], shown["wounds"]) == ("missing", "known", 0)
    mill, plot, prep = run("pages --json")
    assert mill == {
        "title": "mill",
        "kind": "note",
        "date": "1875-06-02",
        "visibility": "known",
        "tags": [],
        "aliases": [],
        "links": ["Ada"],
        "dead_links": ["Nobody"],
        "pictures": 0,
    }
    assert (plot["visibility"], prep["visibility"]) == ("secret", "hidden")
    assert run("pages --search WELL").startswith("plot")
    assert run("pages --search nothing --json") == []
    run("pages --campaign Nowhere", fails=True)


def test_rest_moves_the_date(run):
    run("generate nwod-1875 --campaign Mesa")
    assert run("rest 3 --campaign Mesa --seed 1") == "3 days later, it is 4 June 1875, 12:00.\n"
    assert "DAYS" in run("rest soon --campaign Mesa", fails=True)
    assert "--campaign" in run("rest 3", fails=True)
    assert "no campaign" in run("rest 3 --campaign Nowhere", fails=True)


@pytest.mark.parametrize(
    ("name", "width"),
    [("English_United States", 612), ("es_MX", 612), ("English_United Kingdom", 595)],
)
def test_the_paper_follows_the_country_as_each_system_names_it(run, monkeypatch, name, width):
    monkeypatch.setattr("locale.getlocale", lambda *_: (name, "1252"))
    run("export --blank twtw -o blank.pdf")
    (size, _), *_ = letter_boxes(Path("blank.pdf").read_bytes())
    assert round(size[0]) == width


def test_the_second_side_and_the_gms_screen(run, tmp_path):
    def pages(line):
        run(f"export {line} -o out.pdf")
        return page_texts((tmp_path / "out.pdf").read_bytes())

    run("generate twtw --count 1 --seed 3 --campaign Mesa")
    assert "Rules at hand" in pages("--campaign Mesa")[1]
    assert len(pages("--campaign Mesa --no-second-side")) == 1
    (own,) = pages("--campaign Mesa --layout screen")
    (shipped,) = pages("--screen twtw")
    assert "MESA" in own and "PHASE TNS" in shipped
    assert "--layout screen" in run("export --screen twtw --campaign Mesa -o a.pdf", fails=True)
