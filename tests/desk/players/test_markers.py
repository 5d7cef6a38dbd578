"""In every game, nothing that players are given holds a marker, and what they know is there."""

import io
import zipfile
from dataclasses import replace

import pypdf
import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.exporting import formats, stat_blocks, vault
from frontier_desk.desk.exporting.requests import whole_campaign
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import finish
from tests import markers
from tests.markers import markers_in, secret_markers_in
from tests.paper import text_of


@pytest.fixture(params=list(GAMES))
def planted(request, desk):
    return markers.plant(desk, request.param)


def test_a_field_that_is_added_later_gets_a_marker():
    class Later(Character, frozen=True, kw_only=True):
        bounty: str = ""
        debts: tuple[str, ...] = ()

    later = markers.marked(Later(name="Edna"))
    assert later.name == "Edna"
    assert {"xyzsecretbounty", "xyzsecretdebts"} <= set(markers_in(repr(later)))


def test_the_players_view_through_a_fight(desk, planted):
    seen = []
    for _ in markers.playing(desk, planted.fight, 40):
        seen.append(PlayersView(desk, planted.campaign).fight(planted.fight))
    view = PlayersView(desk, planted.campaign)
    rolls = view.rolls(100)
    seen += [view.campaign(), view.people(), view.pages(), view.relations(), view.rules(), rolls]
    for id in desk.roster.of(planted.campaign):
        seen += [view.person(id), view.notes(id), view.sheet(id)]
    map = view.map(planted.page)
    assert [pin.name for pin in map.pins] == [markers.KNOWN_PERSON, markers.COVER_NAME]
    for id in view.copies.links.targets:
        seen += [view.page(id), view.map(id), view.name_of(id)]
    text = repr(seen)
    assert markers_in(text) == []
    assert rolls
    for known in markers.KNOWN:
        assert known in text


def read(data, suffix):
    """All the text in a file, with a PDF's title, bookmarks and attachment."""
    if suffix == ".xlsx":
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            return " ".join(book.read(name).decode() for name in book.namelist())
    if suffix != ".pdf":
        return data.decode()
    pdf = pypdf.PdfReader(io.BytesIO(data))
    widths = [each.image.width for page in pdf.pages for each in page.images]
    pictures = " ".join(map(markers.picture_name, widths))
    return (
        f"{text_of(data)} {pictures} {pdf.metadata} {pdf.outline} {dict(pdf.attachments.items())}"
    )


def every_export(desk, planted, **choices):
    """The text of each layout in each of its formats."""
    book = whole_campaign(desk, planted.campaign, **choices)
    people = [planted.hero, planted.known, planted.covered, planted.hidden, planted.secret]
    some = replace(book, characters=people, pages=())
    hero = desk.bare_scene(planted.hero).but(medium="paper")
    requests = [book, replace(book, layout="sheet", characters=())]
    for layout in ("sheet", "cards", "poster", "rules", "screen"):
        requests.append(replace(some, layout=layout))
    for layout in hero.game.printouts(hero):
        requests.append(replace(some, layout=layout, characters=[planted.hero]))
    texts = {}
    for request in requests:
        for suffix in set(request.suffixes) - {BACKUP_SUFFIX}:
            data = finish(formats.exporting(desk, request, suffix)).data
            texts[request.layout, suffix, bool(request.characters)] = read(data, suffix)
    return texts


def test_no_export_for_players_has_a_marker(desk, planted):
    list(markers.playing(desk, planted.fight, 5))
    texts = every_export(desk, planted, for_players=True)
    assert {key: markers_in(text) for key, text in texts.items() if markers_in(text)} == {}
    book = texts["book", ".pdf", True] + texts["rules", ".pdf", True]
    for known in markers.KNOWN:
        assert known in book
    assert markers.KNOWN_PICTURE in book
    assert markers.KNOWN_TABLE not in texts["sheet", ".pdf", True]


def test_the_players_folder_of_notes_has_no_marker(desk, planted, tmp_path):
    folder = tmp_path / "notes"

    def exported(with_secrets):
        notes = finish(vault.exporting(desk, planted.campaign, with_secrets=with_secrets))
        finish(notes.saving(folder))
        files = [path.read_text("latin-1") for path in folder.rglob("*") if path.is_file()]
        return " ".join([*map(str, folder.rglob("*")), *files])

    assert "xyzsecretsecrets" in markers_in(exported(with_secrets=True))
    text = exported(with_secrets=False)
    assert markers_in(text) == []
    for known in markers.KNOWN:
        assert known in text


def test_the_gms_files_have_the_hidden_and_only_a_backup_has_secrets(desk, planted):
    texts = every_export(desk, planted, for_players=False)
    people = [planted.hero, planted.known, planted.covered, planted.hidden]
    texts["clipboard"] = finish(stat_blocks.for_clipboard(desk, planted.campaign, people))
    leaks = {key: secret_markers_in(text) for key, text in texts.items()}
    assert {key: found for key, found in leaks.items() if found} == {}
    for key in ("clipboard", ("cards", ".pdf", True), ("sheet", ".csv", True)):
        assert f"{markers.HIDDEN}name" in texts[key]
    request = whole_campaign(desk, planted.campaign, with_secrets=True)
    backup = finish(formats.exporting(desk, request, ".frontier")).data.decode()
    kept = {"xyzsecretsecrets", "xyzsecretname", "xyzsecretcallout", "xyzsecretpicture"}
    assert kept <= set(markers_in(backup))
    assert f"{markers.HIDDEN}picture" in texts["sheet", ".pdf", False]
