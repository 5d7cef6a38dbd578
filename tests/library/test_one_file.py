"""The library is one file, whatever other programs do with it."""

import ast
import shutil
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import samples
from frontier_desk.desk.desk import Desk
from frontier_desk.library import copies
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import english
from tests.keeping import change, documents_in, dry_gulch

ROOT = Path(__file__).parent.parent.parent
KILLED_FIRST_RELEASE = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("PRAGMA journal_mode=WAL")
connection.execute("UPDATE characters SET created = 'only in the log'")
os._exit(1)
"""


def rename_over(source, library):
    source.replace(library)


def overwrite(source, library):
    library.write_bytes(source.read_bytes())


def reports(desk):
    return " ".join(map(english, desk.take_reports()))


@pytest.fixture
def impatient_desk(tmp_path):
    with closing(Desk(tmp_path / "library.sqlite", GAMES, wait_ms=1)) as desk:
        yield desk


def test_a_copy_of_an_open_library_is_whole(open_desk, tmp_path):
    desk = open_desk()
    dry_gulch(desk)
    assert [path.name for path in tmp_path.iterdir()] == ["library.sqlite"]
    shutil.copy(desk.path, tmp_path / "copy.sqlite")
    assert documents_in(open_desk("copy")) == documents_in(desk)


def test_edits_outlast_a_look_at_the_file_and_a_command(open_desk, tmp_path):
    desk = open_desk()
    _, ids = dry_gulch(desk)
    desk.path.read_bytes()  # Closing any handle drops this process's locks, as a file dialog does.
    command = [sys.executable, "-m", "frontier_desk", "--library", desk.path, "list"]
    assert "Ada Whitlock" in subprocess.check_output(command, text=True)
    change(desk, ids["Ada"], notes="after the command")
    shutil.copy(desk.path, tmp_path / "killed.sqlite")
    assert open_desk("killed").character(ids["Ada"]).notes == "after the command"


def test_a_first_release_library_keeps_the_edits_in_its_log(open_desk, tmp_path):
    library = tmp_path / "library.sqlite"
    with tarfile.open(ROOT / "tests/fixtures/version-1.tar.xz") as archive:
        library.write_bytes(archive.extractfile("./library.sqlite").read())
    subprocess.run([sys.executable, "-c", KILLED_FIRST_RELEASE, library])
    assert (tmp_path / "library.sqlite-wal").stat().st_size
    desk = open_desk()
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"library.sqlite", "library.before-0002.sqlite"}
    for each in (desk, open_desk("library.before-0002")):
        assert {row.created for row in each.rows("characters")} == {"only in the log"}


@pytest.mark.parametrize("lock", ["BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_an_edit_outwaits_another_programs_lock(impatient_desk, open_desk, lock):
    desk = impatient_desk
    _, ids = dry_gulch(desk)
    change(desk, ids["Ada"], notes="before")
    with closing(sqlite3.connect(desk.path, isolation_level=None)) as other:
        other.execute(lock)
        other.execute("SELECT count(*) FROM characters")
        change(desk, ids["Ada"], notes="meanwhile")
        assert "Another program is using" in english(desk.save_error)
    desk.retry()
    assert desk.save_error is None
    assert open_desk().character(ids["Ada"]).notes == "meanwhile"


def test_an_ordinary_writer_is_not_reported(open_desk):
    desk = open_desk()
    _, ids = dry_gulch(desk)
    change(open_desk(), ids["Ada"], notes="theirs")
    desk.catch_up()
    assert desk.character(ids["Ada"]).notes == "theirs"
    assert not reports(desk)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")
def test_a_deleted_library_is_put_back(open_desk):
    desk = open_desk()
    _, ids = dry_gulch(desk)
    desk.path.unlink()
    change(desk, ids["Ada"], notes="after")
    assert "has been put back" in reports(desk)
    assert desk.save_error is None
    assert documents_in(open_desk()) == documents_in(desk)
    assert len(desk.rows("characters")) >= len(ids)


REPLACEMENTS = [overwrite] if sys.platform == "win32" else [overwrite, rename_over]


@pytest.fixture(params=REPLACEMENTS)
def replace(request):
    return request.param


@pytest.fixture
def apart(open_desk, tmp_path):
    """A desk, a desk at a copy of its library, and the characters' ids."""
    desk = open_desk()
    _, ids = dry_gulch(desk)
    shutil.copy(desk.path, tmp_path / "laptop.sqlite")
    return desk, open_desk("laptop"), ids


def test_a_replaced_library_keeps_both_sides_edits(apart, open_desk, replace):
    desk, laptop, ids = apart
    change(desk, ids["Ada"], notes="mine")
    change(laptop, ids["Gus"], notes="theirs")
    laptop.close()
    replace(laptop.path, desk.path)
    change(desk, ids["Ada"], concept="later")
    assert "has replaced the library" in reports(desk)
    assert desk.save_error is None
    for each in (desk, open_desk()):
        ada = each.character(ids["Ada"])
        assert (ada.notes, ada.concept) == ("mine", "later")
        assert each.character(ids["Gus"]).notes == "theirs"
    assert copies.is_sound(desk.path)
    desk.undo()
    desk.undo()
    assert desk.character(ids["Ada"]).notes != "mine"


def test_what_both_sides_changed_is_named_and_kept_twice(apart, open_desk, replace, tmp_path):
    desk, laptop, ids = apart
    change(desk, ids["Ada"], notes="mine")
    change(laptop, ids["Ada"], notes="theirs")
    laptop.close()
    replace(laptop.path, desk.path)
    desk.catch_up()
    assert "show your version: Ada Whitlock" in reports(desk)
    assert open_desk().character(ids["Ada"]).notes == "mine"
    assert any(b"theirs" in each.document for each in desk.store.snapshots(ids["Ada"]))
    kept = [open_desk(path.stem) for path in tmp_path.glob("*set-aside*")]
    assert "theirs" in [each.character(ids["Ada"]).notes for each in kept]


def test_unsaved_edits_and_pictures_go_into_an_unrelated_library(open_desk, replace):
    earlier_run = open_desk()
    _, ids = dry_gulch(earlier_run)
    earlier_run.close()
    desk = open_desk()
    with desk.step("Picture") as step:
        picture = step.attach(b"a picture")
        step.put_character(desk.scene(ids["Gus"]).changed(portrait=picture))
    desk.store.library._connection.exec_driver_sql("PRAGMA query_only=ON")
    change(desk, ids["Ada"], notes="unsaved")
    stranger = open_desk("stranger")
    samples.add_samples(stranger, ["boot-hill"])
    stranger.close()
    replace(stranger.path, desk.path)
    desk.retry()
    reopened = open_desk()
    assert {campaign.game for campaign in reopened.campaigns()} == {"nwod-1875", "boot-hill"}
    assert reopened.character(ids["Ada"]).notes == "unsaved"
    assert reopened.attachment(picture) == b"a picture"


@pytest.mark.parametrize("bytes_copied", [0, 20_000])
def test_a_half_copied_file_is_waited_for_and_not_written_to(apart, open_desk, bytes_copied):
    desk, laptop, ids = apart
    change(desk, ids["Ada"], notes="mine")
    change(laptop, ids["Gus"], notes="theirs")
    arriving = laptop.path.read_bytes()
    desk.path.write_bytes(arriving[:bytes_copied])
    desk.catch_up()
    assert desk.save_error
    desk.retry()
    assert desk.path.read_bytes() == arriving[:bytes_copied]
    desk.path.write_bytes(arriving)
    desk.retry()
    assert desk.save_error is None
    reopened = open_desk()
    assert [reopened.character(ids[name]).notes for name in ("Ada", "Gus")] == ["mine", "theirs"]


def test_files_synced_back_and_forth_lose_no_edit(open_desk, tmp_path, replace):
    desks = [open_desk()]
    _, ids = dry_gulch(desks[0])
    shutil.copy(desks[0].path, tmp_path / "laptop.sqlite")
    desks.append(open_desk("laptop"))
    latest = {}
    random = Random(3)
    for number in range(60):
        side = random.randrange(2)
        if random.random() < 0.3:
            replace(shutil.copy(desks[1 - side].path, tmp_path / "arriving"), desks[side].path)
        else:
            latest[side] = f"note {number}"
            change(desks[side], ids[("Ada", "Gus")[side]], notes=latest[side])
    desks[1].catch_up()
    replace(shutil.copy(desks[1].path, tmp_path / "arriving"), desks[0].path)
    desks[0].catch_up()
    notes = [open_desk().character(ids[name]).notes for name in ("Ada", "Gus")]
    assert notes == [latest[0], latest[1]]


def test_clean_up_keeps_an_attachment_that_any_document_or_snapshot_mentions(desk):
    _, ids = dry_gulch(desk)
    with desk.step("Pictures") as step:
        in_text = step.attach(b"in a text")
        in_history = step.attach(b"in the history")
        unused = step.attach(b"unused")
        step.put_character(desk.scene(ids["Gus"]).changed(notes=f"A map:\n{in_text}"))
        step.put_character(desk.scene(ids["Ada"]).changed(portrait=in_history))
    desk.clock.now = desk.clock.now.replace(year=2027)
    change(desk, ids["Ada"], portrait="")
    finish(desk.store.library.deleting_unused_attachments())
    found = [desk.attachment(hash) for hash in (in_text, in_history, unused)]
    assert found == [b"in a text", b"in the history", None]


def test_only_the_desk_package_touches_the_store():
    for path in [*ROOT.glob("frontier_desk/ui/**/*.py"), *ROOT.glob("frontier_desk/cli/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Attribute):
                assert not ast.unparse(node).endswith("desk.store"), path
