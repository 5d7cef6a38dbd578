"""Nothing gets lost: kills, full disks, damage, newer files and two writers."""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from frontier_desk.desk.campaign import history
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.exchange.files import write_file
from frontier_desk.library import copies, opening, schema
from frontier_desk.library.errors import Conflict
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import Refusal, english
from tests.keeping import change, documents_in, dry_gulch, export

WRITER = """
import sys
from pathlib import Path
from frontier_desk.__main__ import GAMES
from frontier_desk.desk.desk import Desk
from frontier_desk.library.errors import Conflict
from frontier_desk.tabletop.character.ledger import award

desk = Desk(Path(sys.argv[1]), GAMES)
for number in range(int(sys.argv[4])):
    note = f"{sys.argv[3]}-{number}"
    try:
        desk.edit(sys.argv[2], "Award", lambda scene: award(scene, note, 1))
    except Conflict:
        continue
    while desk.save_error:
        desk.retry()
    print(note, flush=True)
"""


def writer(desk, id, name, edits):
    command = [sys.executable, "-c", WRITER, str(desk.path), id, name, str(edits)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def notes_in(desk, id):
    desk.catch_up()
    return {line.note for line in desk.character(id).ledger}


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_a_killed_writer_keeps_every_finished_edit(desk):
    _, ids = dry_gulch(desk)
    random = Random(1)
    for attempt in range(4):
        with writer(desk, ids["Ada"], f"run{attempt}", 100_000) as process:
            finished = [process.stdout.readline()]
            time.sleep(random.random() / 10)
            process.kill()
            finished += [line for line in process.stdout if line.endswith("\n")]
        assert {line.strip() for line in finished} <= notes_in(desk, ids["Ada"])
        assert copies.is_sound(desk.path)


def test_two_processes_never_overwrite_each_other(desk):
    _, ids = dry_gulch(desk)
    with writer(desk, ids["Ada"], "a", 60) as one, writer(desk, ids["Ada"], "b", 60) as two:
        finished = one.stdout.read().split() + two.stdout.read().split()
    assert len(finished) >= 60
    assert set(finished) == notes_in(desk, ids["Ada"])


def test_a_write_over_a_changed_row_is_refused(open_desk):
    desk, other = open_desk(), open_desk()
    _, ids = dry_gulch(desk)

    def overtaken(scene):
        change(other, ids["Ada"], notes="theirs")
        return scene.changed(notes="mine")

    with pytest.raises(Conflict):
        desk.edit(ids["Ada"], "Notes", overtaken)
    assert desk.character(ids["Ada"]).notes == "theirs"


def test_undo_changes_nothing_if_the_row_has_moved_on(open_desk):
    desk, other = open_desk(), open_desk()
    _, ids = dry_gulch(desk)
    change(desk, ids["Ada"], notes="mine")
    change(other, ids["Ada"], concept="theirs")
    with pytest.raises(Conflict, match="changed this since"):
        desk.undo()
    ada = desk.character(ids["Ada"])
    assert (ada.notes, ada.concept) == ("mine", "theirs")


@pytest.mark.parametrize(
    ("fault", "cure", "reason"),
    [
        ("max_page_count=1", "max_page_count=1000000", "full"),
        ("query_only=ON", "query_only=OFF", "readonly"),
    ],
)
def test_edits_wait_in_memory_while_the_disk_refuses(open_desk, tmp_path, fault, cure, reason):
    desk = open_desk()
    campaign, ids = dry_gulch(desk)
    connection = desk.store.library._connection
    connection.exec_driver_sql(f"PRAGMA {fault}")
    change(desk, ids["Ada"], notes="word " * 100_000)
    change(desk, ids["Ada"], name="Ada Kept")
    change(desk, ids["Gus"], name="Undone")
    desk.undo()
    desk.retry()
    assert reason in english(desk.save_error)
    assert [each.name for each in desk.roster.find(campaign.id, "kept")] == ["Ada Kept"]
    assert (
        b"Ada Kept"
        in export(
            desk, ExportRequest(campaign.id, [ids["Ada"]]), tmp_path / "ada.json"
        ).read_bytes()
    )
    assert open_desk().character(ids["Ada"]).name == "Ada Whitlock"
    connection.exec_driver_sql(f"PRAGMA {cure}")
    desk.retry()
    assert desk.save_error is None
    assert documents_in(open_desk()) == documents_in(desk)
    assert open_desk().character(ids["Ada"]).name == "Ada Kept"


def test_a_waiting_edit_that_is_overtaken_is_named(open_desk):
    desk = open_desk()
    _, ids = dry_gulch(desk)
    desk.store.library._connection.exec_driver_sql("PRAGMA query_only=ON")
    desk.edit(ids["Ada"], "Rename Ada", lambda scene: scene.changed(name="Mine"))
    change(desk, ids["Gus"], name="Gus Kept")
    change(open_desk(), ids["Ada"], name="Theirs")
    desk.store.library._connection.exec_driver_sql("PRAGMA query_only=OFF")
    with pytest.raises(Conflict, match=r"not saved: Rename Ada\."):
        desk.retry()
    assert open_desk().character(ids["Gus"]).name == "Gus Kept"


@pytest.mark.parametrize(
    "damage", [b'{"name": "Ada Whitlock", "ratings": {"wi', b'{"name": "Ada Whitlock", "hat": 1}']
)
def test_a_damaged_character_is_listed_untouched_and_restorable(open_desk, tmp_path, damage):
    first = open_desk()
    campaign, ids = dry_gulch(first)
    whole = first.character(ids["Ada"])
    run_sql(
        first.path,
        "UPDATE characters SET document = ? WHERE id = ?",
        damage,
        ids["Ada"],
    )
    desk = open_desk()
    with pytest.raises(Unreadable):
        change(desk, ids["Ada"], notes="over it")
    cast = desk.roster.find(campaign.id)
    assert [(each.name, each.unreadable) for each in cast[:2]] == [
        ("Ada Whitlock", True),
        ("Gus Pruitt", False),
    ]
    order = ExportRequest(campaign.id, [ids["Ada"]], with_secrets=True)
    assert export(desk, order, tmp_path / "ada.json").read_bytes() == damage
    history.restore(desk, history.snapshots(desk, ids["Ada"])[0][1])
    assert desk.character(ids["Ada"]) == whole


def test_a_newer_or_foreign_library_is_refused_untouched(open_desk, tmp_path):
    open_desk().close()
    run_sql(tmp_path / "library.sqlite", "UPDATE alembic_version SET version_num = '0999'")
    run_sql(tmp_path / "other.sqlite", "CREATE TABLE recipes (name)")
    for name, reason in (
        ("library", "newer Frontier Desk"),
        ("other", "not a Frontier Desk library"),
    ):
        before = (tmp_path / f"{name}.sqlite").read_bytes()
        with pytest.raises(Refusal, match=reason):
            open_desk(name)
        assert (tmp_path / f"{name}.sqlite").read_bytes() == before


def test_a_start_finds_the_first_releases_characters_without_reading_the_rest(desk):
    query = schema.document_tables["characters"].select().where(schema.is_of_version_1)
    plan = desk.store.library.file.connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}")
    assert "characters_of_version_1" in plan.one().detail


def test_the_migrations_build_the_schema(tmp_path):
    with create_engine(
        f"sqlite:///{tmp_path}/migrated.sqlite", poolclass=NullPool
    ).connect() as connection:
        opening.migrate(connection)
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_follows_a_backup_and_rolls_back_on_failure(
    open_desk, tmp_path, monkeypatch, fails
):
    desk = open_desk()
    dry_gulch(desk)
    before = documents_in(desk)
    desk.close()
    scripts = shutil.copytree(opening.MIGRATIONS, tmp_path / "scripts")
    lines = ["from alembic import op", "revision, down_revision = '0003', '0002'", "def upgrade():"]
    lines += ["    op.execute('DROP TABLE attachments')", "    op.execute('NONSENSE')" * fails]
    (scripts / "versions" / "0003_next.py").write_text("\n".join(lines))
    monkeypatch.setattr(opening, "MIGRATIONS", scripts)
    monkeypatch.setattr(schema, "REVISION", "0003")
    if fails:
        with pytest.raises(Refusal):
            open_desk()
        monkeypatch.undo()
    assert documents_in(open_desk()) == before
    tables = run_sql(tmp_path / "library.sqlite", "SELECT name FROM sqlite_master")
    assert (("attachments",) in tables) == fails
    assert copies.is_sound(tmp_path / "library.before-0003.sqlite")


def test_an_export_that_fails_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        write_file(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
