"""Secret passages stay out of every file without secrets, and Update never loses one."""

import pytest

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.visibility import make_known
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.desk.importing.vault.lone_note import read_lone_note
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.tree import lines_of, plain_text
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import JournalPage
from tests.exchanging import Table
from tests.keeping import change, dry_gulch, export, import_file
from tests.paper import text_of

NOTICE = """The ferry runs at dawn. %% The rope is cut. %%

<!-- The rope is frayed. -->

> [!secret]- For the GM
> The rope is stolen.

<details><summary>Later</summary>The rope is found.</details>

- [x] ~~Paid~~ _twice_<br>over

| Fare | Who |
|---|---|
| $1 | [[Mack Calloway\\|the sheriff]] |
"""
VAULT = {
    "02 Creek.md": "# Chapter two: Bitter Creek\n\nWet.",
    "Hob Tarrant.md": "---\ngm-only: yes\n---\nThe rustler.",
    "Summary.md": "[[02 Creek]], [the creek](02%20Creek.md), [[People/Hob Tarrant]].\n\n"
    "| Who |\n|---|\n| [[Hob Tarrant\\|a tall man]] |",
}


def read(path):
    return text_of(path.read_bytes()) if path.suffix == ".pdf" else path.read_text("utf-8")


@pytest.mark.parametrize("suffix", [".pdf", ".md", ".json"])
def test_a_page_leaves_without_its_passages(desk, tmp_path, suffix):
    campaign, _ = dry_gulch(desk)
    page = JournalPage(title="Ferry %%rope%%", text=NOTICE, visibility="known")
    journal.add_page(desk, campaign.id, page)
    request = ExportRequest(campaign.id, pages=[page.id], layout="book")
    public = read(export(desk, request, tmp_path / f"public{suffix}"))
    assert "The ferry runs at dawn." in public
    assert "the sheriff" in public
    assert "rope is" not in public
    assert "rope%" not in public
    whole = read(export(desk, request, tmp_path / f"whole{suffix}", with_secrets=True))
    assert whole.partition('"page_history"')[0].count("The rope is") == 4


@pytest.mark.parametrize(
    ("layout", "suffix"),
    [
        ("sheet", ".pdf"),
        ("cards", ".pdf"),
        ("sheet", ".md"),
        ("sheet", ".csv"),
        ("sheet", ".json"),
    ],
)
def test_a_sheet_leaves_without_its_passages(desk, tmp_path, layout, suffix):
    campaign, ids = dry_gulch(desk)
    first, *others = desk.character(ids["Mack"]).picks
    picks = (first.but(detail="<!--Zebulon-->"), *others)
    change(desk, ids["Mack"], notes="Owes rent. %%To Zebulon.%%", picks=picks)
    request = ExportRequest(campaign.id, [ids["Mack"]], layout=layout)
    public = read(export(desk, request, tmp_path / f"public{suffix}"))
    assert "Owes rent." in public
    assert "Zebulon" not in public
    assert "Zebulon" in read(export(desk, request, tmp_path / f"all{suffix}", with_secrets=True))


def test_links_between_imported_notes(desk, tmp_path):
    campaign, _ = dry_gulch(desk)
    for name, text in reversed(VAULT.items()):
        (tmp_path / name).write_text(text, "utf-8")
        import_file(desk, tmp_path / name, campaign=campaign.name)
    pages = {page.title: page for page in journal.pages(desk, campaign.id)}
    creek = pages["Chapter two: Bitter Creek"]
    make_known(desk, [creek.id])
    journal.change_page(desk, creek.id, "Rename", title="The Creek")
    links = journal.links_of(desk, campaign.id)
    text = journal.page(desk, pages["Summary"].id).text
    targets = [span.link.id for line in lines_of(links.for_gm(text)) for span in line if span.link]
    assert targets == [creek.id] * 2 + [pages["Hob Tarrant"].id] * 2
    assert (
        plain_text(links.for_players(text))
        == "The Creek, the creek, (name withheld).\nWho\na tall man"
    )


@pytest.mark.parametrize(
    "heading", ["Well %%dry%%", "Well <!-- dry\n\nstill -->", "[[Hob]]’s well"]
)
def test_a_heading_that_may_hold_a_secret_is_no_title(tmp_path, heading):
    (tmp_path / "Water.md").write_text(f"# {heading}\nDeep.", "utf-8")
    page = read_lone_note(Source.at(tmp_path / "Water.md")).page
    assert (page.title, page.text) == ("Water", f"# {heading}\nDeep.")


@pytest.fixture
def table(open_desk, tmp_path):
    return Table(open_desk("gm"), open_desk("player"), tmp_path)


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("One\n%%Spy%%\nTwo", "One\nTwo", "One\n%%Spy%%\nTwo"),
        ("One\n%%Spy%%\nTwo", "One\nTwo\nThree", "One\n%%Spy%%\nTwo\nThree"),
        ("One %%Spy%%\nTwo", "Uno\nTwo", "Uno\nTwo\n%%Spy%%"),
        ("One\n\n> [!gm]\n> Spy", "One\nTwo", "One\nTwo\n%%Spy%%"),
        ("One %%Spy", "", "%%Spy%%"),
        ("%%Spy%%", "One", "%%Spy%%\nOne"),
    ],
)
def test_a_players_file_changes_the_notes_and_leaves_the_passages(table, mine, theirs, merged):
    change(table.gm, table.id, notes=mine)
    table.send(table.gm, table.player)
    assert "Spy" not in table.player.character(table.id).notes
    change(table.player, table.id, notes=theirs)
    assert table.send(table.player, table.gm) == []
    assert table.gm.character(table.id).notes == merged
    table.send(table.gm, table.player)
    change(table.player, table.id, notes="Anew")
    assert table.send(table.player, table.gm) == []
    notes = table.gm.character(table.id).notes
    assert ("Spy" in notes, without_passages(notes)) == (True, "Anew")


def test_when_both_changed_the_notes_the_passages_are_kept_once(table):
    change(table.gm, table.id, notes="Mine\n%%\nSpy\n%%")
    change(table.player, table.id, notes="Theirs")
    assert len(table.send(table.player, table.gm)) == 1
    notes = table.gm.character(table.id).notes
    assert (notes.count("Spy"), without_passages(notes).split()) == (1, ["Mine", "Theirs"])


def test_a_picks_own_text_keeps_its_passage(table):
    def describe(desk, detail):
        first, *others = desk.character(table.id).picks
        change(desk, table.id, picks=(first.but(detail=detail), *others))

    describe(table.gm, "Old %%cursed%%")
    table.send(table.gm, table.player)
    describe(table.player, "Rusty")
    assert table.send(table.player, table.gm) == []
    assert table.gm.character(table.id).picks[0].detail == "Rusty %%cursed%%"


def test_a_file_with_secrets_can_reveal_a_passage(table):
    change(table.gm, table.id, notes="One %%Spy%%")
    table.send(table.gm, table.player, with_secrets=True)
    change(table.player, table.id, notes="One Spy")
    table.send(table.player, table.gm, with_secrets=True)
    assert table.gm.character(table.id).notes == "One Spy"
