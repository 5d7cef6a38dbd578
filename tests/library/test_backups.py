"""Backups belong to one library, follow every writer, and can be put back."""

import os
import sqlite3
import tarfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest

from frontier_desk.__main__ import main
from frontier_desk.desk.backups import BackupFolder
from frontier_desk.desk.campaign import samples
from frontier_desk.library import backups, copies
from frontier_desk.library.errors import DamagedLibrary, as_refusals
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import change, documents_in, dry_gulch

NOON = datetime(2026, 1, 1, 12)


def back_up(folder, minutes):
    for minute in minutes:
        finish(folder.backing_up(NOON + timedelta(minutes=minute)))


def own_choices(folder, desk):
    choices = folder.choices(desk.library_id, {row.id for row in desk.rows("campaigns")})
    return [choice for choice in choices if choice.is_own]


def restore(folder, backup):
    return folder.replace_library(finish(folder.preparing_restore(backup)), NOON)


def first_release_library(path):
    with tarfile.open(Path(__file__).parent.parent / "fixtures/version-1.tar.xz") as archive:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(archive.extractfile("./library.sqlite").read())
    return path


def test_backups_rotate_but_keep_one_for_each_recent_day(desk):
    folder = BackupFolder(desk.path)
    times = [NOON + timedelta(days=day) for day in range(20)]
    times += [datetime(2026, 2, 1) + timedelta(minutes=minute) for minute in range(15)]
    for now in times:
        finish(folder.backing_up(now))
    kept = [*times[7:20], *times[-10:]]
    assert [choice.taken for choice in own_choices(folder, desk)] == kept[::-1]


def test_libraries_of_one_name_keep_their_backups_apart(open_desk, tmp_path):
    home = open_desk("home/library")
    club = open_desk("club/library")
    at_home = BackupFolder(home.path, tmp_path / "stick")
    at_club = BackupFolder(club.path, tmp_path / "stick")
    back_up(at_home, range(3))
    back_up(at_club, range(15))
    assert len(own_choices(at_home, home)) == 3
    assert len(own_choices(at_club, club)) == 10


def test_a_first_release_backup_is_never_pruned_and_is_known_by_its_campaigns(open_desk, tmp_path):
    old = first_release_library(tmp_path / "backups/library-2026-01-01-090000.sqlite")
    desk = open_desk()
    dry_gulch(desk)
    folder = BackupFolder(desk.path)
    back_up(folder, range(12))
    assert old not in [choice.path for choice in own_choices(folder, desk)]
    desk.close()
    restore(folder, old)
    desk = open_desk()
    assert len(desk.campaigns()) >= 5
    assert old in [choice.path for choice in own_choices(folder, desk)]


def test_a_backup_follows_any_writers_change_and_nothing_else(open_desk):
    desk = open_desk()
    folder = BackupFolder(desk.path)

    def count_after_backup():
        finish(folder.backing_up_changes(desk.clock()))
        return len(own_choices(folder, desk))

    assert count_after_backup() == 0
    _, ids = dry_gulch(desk)
    assert count_after_backup() == 1
    assert count_after_backup() == 1
    change(open_desk(), ids["Ada"], notes="by another run")
    assert count_after_backup() == 2


def test_a_command_that_writes_backs_up_to_the_chosen_folder(tmp_path):
    (tmp_path / "window.json").write_text(f'{{"backups": "{(tmp_path / "stick").as_posix()}"}}')
    library = ["--library", str(tmp_path / "library.sqlite")]
    assert main([*library, "list"]) == 0
    assert not (tmp_path / "stick").exists()
    assert main([*library, "generate", "boot-hill"]) == 0
    (backup,) = backups.backups_in(tmp_path / "stick")
    assert len(backup.campaigns()) == 1


def test_a_network_share_is_not_taken_for_a_host():
    uri = urlsplit(copies.sqlite_uri(PureWindowsPath(r"\\nas\games\a.sqlite"), "mode=ro"))
    assert (uri.netloc, unquote(uri.path)) == ("", r"\\nas\games\a.sqlite")


def test_a_folder_may_have_any_name(desk, tmp_path):
    folder = BackupFolder(desk.path, tmp_path / "100% Peña #1 [a&b=c]")
    back_up(folder, [0])
    assert len(own_choices(folder, desk)) == 1


def test_an_old_backup_that_cannot_be_deleted_is_left(desk, monkeypatch):
    def in_use(path, missing_ok=False):
        raise PermissionError(13, "The file is in use")

    folder = BackupFolder(desk.path)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", in_use)
        back_up(folder, range(12))
    assert len(own_choices(folder, desk)) == 12
    back_up(folder, [12])
    assert len(own_choices(folder, desk)) == 10


def test_only_an_abandoned_partial_copy_is_deleted(desk):
    folder = BackupFolder(desk.path)
    back_up(folder, [0])
    (choice,) = own_choices(folder, desk)
    abandoned = Path(f"{choice.path}.1.partial")
    under_way = Path(f"{choice.path}.2.partial")
    abandoned.touch()
    under_way.touch()
    os.utime(abandoned, (0, 0))
    back_up(folder, [1])
    assert list(folder.folder.glob("*.partial")) == [under_way]


def test_an_edit_during_a_backup_is_saved_and_copied(desk, open_desk, tmp_path):
    _, ids = dry_gulch(desk)
    change(desk, ids["Gus"], notes="word " * 200_000)

    def edit_once(share_done):
        if desk.character(ids["Ada"]).notes != "meanwhile":
            assert share_done < 1
            change(desk, ids["Ada"], notes="meanwhile")
            assert desk.save_error is None

    copies.copy_library(desk.path, tmp_path / "copy.sqlite", edit_once)
    assert open_desk("copy").character(ids["Ada"]).notes == "meanwhile"


def test_a_damaged_library_is_set_aside_for_a_good_backup(open_desk):
    desk = open_desk()
    dry_gulch(desk)
    folder = BackupFolder(desk.path)
    good = documents_in(desk)
    back_up(folder, [1, 2])
    newest = own_choices(folder, desk)[0].path
    desk.close()
    for path in (desk.path, newest):
        path.write_bytes(b"rubbish" * 1000)
    with pytest.raises(DamagedLibrary):
        open_desk()
    with pytest.raises(Refusal, match="damaged"):
        back_up(folder, [3])
    (choice,) = folder.choices(desk.library_id, ())
    assert restore(folder, choice.path).read_bytes() == b"rubbish" * 1000
    assert documents_in(open_desk()) == good


def test_a_backup_from_a_newer_release_is_refused_before_anything_moves(desk, tmp_path):
    samples.add_samples(desk, ["boot-hill"])
    folder = BackupFolder(desk.path)
    back_up(folder, [0])
    (choice,) = own_choices(folder, desk)
    with closing(sqlite3.connect(choice.path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '0999'")
    with pytest.raises(Refusal, match="newer"):
        restore(folder, choice.path)
    assert {path.name for path in tmp_path.iterdir()} == {"backups", "library.sqlite"}


def test_an_io_error_on_a_full_disk_is_put_down_to_space(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=0))
    with pytest.raises(Refusal, match="is full"), as_refusals(tmp_path / "library.sqlite"):
        raise sqlite3.OperationalError("disk I/O error")
