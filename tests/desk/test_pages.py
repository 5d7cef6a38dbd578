"""A page's pictures, history, rolls and search."""

import io
import json
from argparse import Namespace
from random import Random

import pypdf
import pytest
from PIL import Image

from frontier_desk.cli.pages import list_pages
from frontier_desk.desk.campaign import campaigns, journal, trash
from frontier_desk.desk.exporting.requests import ExportRequest, whole_campaign
from frontier_desk.desk.nights import tonight
from frontier_desk.desk.pages import filing, history, missing, page_rolls, search
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.pictures import as_picture
from frontier_desk.exchange.prose.dice import die_table
from frontier_desk.exchange.prose.spellings import picture_markup, pictures_in
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import export, import_file
from tests.pictures import plain_picture
from tests.playing import faces


@pytest.fixture
def home(desk):
    campaign = campaigns.blank_campaign(desk, "twtw", "Tin Cup")
    with desk.step("New") as step:
        step.put(campaign)
    return campaign


def add(desk, home, title, text="", **fields):
    page = JournalPage(title=title, text=text, **fields)
    journal.add_page(desk, home.id, page)
    return page.id


def write_later(desk, id, text, colour=""):
    """More than ten minutes on, with a picture after the text. Gives its hash."""
    for _ in range(601):
        desk.clock()
    hash = ""
    with desk.step("Write") as step:
        if colour:
            hash = step.attach(as_picture(colour, plain_picture(colour)))
            text += picture_markup(hash)
        journal.put_changed_page(desk, step, id, text=text)
    return hash


def test_a_picture_is_kept_upright_at_a_maps_size_without_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "The cult's lair"})
    kept = as_picture("map", plain_picture("red", (9000, 300), "JPEG", exif=exif))
    assert Image.open(io.BytesIO(kept)).size == (200, 6000)
    assert b"lair" not in kept
    assert as_picture("again", kept) == kept
    with pytest.raises(Refusal, match="40 MB"):
        as_picture("huge", bytes(41 << 20))


def test_emptying_the_trash_keeps_the_pictures_of_pages_and_their_histories(desk, home):
    kept = add(desk, home, "Kept")
    gone = add(desk, home, "Gone")
    past = write_later(desk, kept, "", "red")
    present = write_later(desk, kept, "", "blue")
    unused = write_later(desk, gone, picture_markup(present), "green")
    trash.throw_away(desk, "pages", [gone])
    finish(trash.emptying(desk))
    assert [bool(desk.attachment(hash)) for hash in (past, present, unused)] == [True, True, False]


def test_a_backup_and_an_update_bring_pictures_unchanged(desk, home, open_desk, tmp_path, capsys):
    id = add(desk, home, "Jail", "Bars.", tags=("law",), aliases=("Lock-up",))
    past = write_later(desk, id, "", "red")
    write_later(desk, id, "", "blue")
    request = whole_campaign(desk, home.id, with_secrets=True)
    other = open_desk("other")
    other.clock = desk.clock
    import_file(other, export(desk, request, tmp_path / "first.frontier"))
    versions = [page for _, page in history.snapshots(other, id)]
    assert versions == [page for _, page in history.snapshots(desk, id)]
    assert len(versions) == 3
    assert other.attachment(past) == plain_picture("red")

    newest = write_later(desk, id, "", "green")
    path = export(desk, request, tmp_path / "second.json")
    import_file(other, path, campaign=home.name, update=True)
    assert pictures_in(journal.page(other, id).text) == [newest]
    assert other.attachment(newest) == plain_picture("green")
    capsys.readouterr()
    list_pages(other, Namespace(campaign="", search="lockup", json=True))
    (listed,) = json.loads(capsys.readouterr().out)
    assert (listed["tags"], listed["aliases"], listed["pictures"]) == (["law"], ["Lock-up"], 1)


def test_pictures_print_in_paragraphs_and_cells(desk, home, tmp_path):
    id = add(desk, home, "Jail")
    hash = write_later(desk, id, "", "red")
    cell = f"| a | b |\n|-|-|\n| {picture_markup(hash, 'The keys')} | x |\n\n"
    write_later(desk, id, f"{cell}{picture_markup('0' * 64)}\n\n", "blue")
    pdf = export(desk, ExportRequest(home.id, pages=[id]), tmp_path / "jail.pdf")
    (page,) = pypdf.PdfReader(pdf).pages
    assert {each.image.getpixel((0, 0)) for each in page.images} == {(255, 0, 0), (0, 0, 255)}
    assert "The keys" in page.extract_text()
    assert "A picture is missing" in page.extract_text()


def test_restoring_a_nights_plans_keeps_its_notes(desk, home):
    id = add(desk, home, "Night 1", "The first plan.", kind="night")
    past = journal.page(desk, id)
    write_later(desk, id, "The second plan.")
    tonight.write_notes(desk, home.id, "Opal owes $5.")
    finish(history.restoring(desk, past))
    page = journal.night_under_way(desk, home.id)
    assert (page.text, page.night.notes) == ("The first plan.", "Opal owes $5.")


def test_restoring_reveals_nothing_that_was_made_secret_since(desk, home):
    id = add(desk, home, "Well", "The marshal did it.", visibility="known")
    write_later(desk, id, "%%The marshal did it.%% Dry.")
    write_later(desk, id, "%%The marshal did it.%% Wet.")
    _, dry, first = (page for _, page in history.snapshots(desk, id))
    assert not finish(history.restoring(desk, dry))
    assert finish(history.restoring(desk, first))
    assert PlayersView(desk, home.id).page(id) is None


def test_a_table_rolls_its_dice_and_the_tables_of_notes_but_not_for_ever(desk, home):
    add(
        desk,
        home,
        "Weather",
        "| d4 | Sky |\n|-|-|\n| 1-3 | hail for 1d6 hours |\n| 4 | [[Weather]] |",
    )
    add(desk, home, "Yuma", "| d4 | Talk |\n|-|-|\n| 1-4 | gold |", kind="place")
    text = "| d6 | Trail |\n|-|-|\n| 1 | dust |\n| 2-6 | 2d4 men of [[Yuma]], in [[Weather]] |"
    table = die_table(journal.links_of(desk, home.id).for_gm(text)[0])

    def rolled(**throws):
        chance = Rolling(TypedSource(faces(**throws), None, RandomSource(Random(1))))
        return page_rolls.roll_table(desk, home.id, table, chance)

    row, entry = rolled(trail=5, men=[3, 4], sky=2, hours=6)
    assert (row, entry.headline) == (2, "7 men of Yuma, in hail for 6 hours")
    assert rolled(trail=5, men=[1, 1], sky=[4] * 11).entry.headline == "2 men of Yuma, in Weather"
    assert PlayersView(desk, home.id).rolls(10) == []


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("gulch", [("Dry Gulch", ""), ("Old Gulch Road", ""), ("Jail", "…from the gulch.")]),
        ("glucH dry", [("Dry Gulch", "")]),
        ("hoosgeow", [("Jail", "the Hoosegow")]),
        ("telegarp", [("Jail", "…paid the telegraph clerk")]),
        ("#law", [("Jail", "law")]),
        ("zzzz", []),
    ],
)
def test_search(typed, found):
    text = "Far from the gulch.\n- [ ] Somebody has paid the **telegraph** clerk"
    pages = [
        JournalPage(title="Jail", text=text, aliases=("the Hoosegow",), tags=("law",)),
        JournalPage(title="Old Gulch Road", text="An outlaw."),
        JournalPage(title="Dry Gulch"),
    ]
    assert [(each.page.title, each.line()) for each in search.find(pages, typed)] == found


def test_making_what_a_link_names_mends_a_link_to_its_deleted_namesake(desk, home):
    old = add(desk, home, "Jail")
    id = add(desk, home, "Town", "[[Jail]]")
    trash.throw_away(desk, "pages", [old])
    new = missing.make_page(desk, home, "Jail", "place")
    assert journal.page(desk, id).text == f"[[{new}|Jail]]"


def test_a_folder_is_renamed_with_those_inside_it(desk, home):
    for folder in ("Texas", "Texas/Towns", "Texas Rangers"):
        add(desk, home, "Page", folder=folder)
    finish(filing.renaming_folder(desk, home.id, "Texas", "South / Tejas"))
    folders = [page.folder for page in journal.pages(desk, home.id)]
    assert folders == ["South/Tejas", "South/Tejas/Towns", "Texas Rangers"]
