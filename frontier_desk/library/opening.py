"""Opens a library file: makes a new one, migrates an old one, refuses a newer or foreign one."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from sqlalchemy import Connection, NullPool, create_engine

from frontier_desk.library import schema
from frontier_desk.library.copies import copy_library
from frontier_desk.library.errors import as_refusals
from frontier_desk.tabletop.messages import Refusal, say

MIGRATIONS = Path(__file__).parent / "migrations"
LONG_WAIT_MS = 5000

_SETTINGS = (
    # With a rollback journal, the one file holds everything whenever nobody is writing.
    "journal_mode=DELETE",
    "synchronous=EXTRA",
    # A long write then shuts readers out only while it commits.
    "cache_spill=OFF",
)


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    finally:
        connection.connection.rollback()


def connect(
    path: Path, *, wait_ms: int = LONG_WAIT_MS, create: bool = True, keep_original: bool = True
) -> Connection:
    """Opens a library, waiting `wait_ms` for any lock. An old one is copied, then migrated."""
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(path, timeout=wait_ms / 1000, check_same_thread=False),
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
    )
    with as_refusals(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = engine.connect()
        try:
            revision = _revision(connection, path)
            if not revision and not create:
                raise _not_a_library(path)
            for setting in _SETTINGS:
                connection.exec_driver_sql(f"PRAGMA {setting}")
            if not revision:
                _create(connection, path)
            elif revision < schema.REVISION:
                _upgrade(connection, path, keep_original)
            connection.exec_driver_sql("PRAGMA foreign_keys=ON")
            connection.exec_driver_sql(f"PRAGMA busy_timeout={LONG_WAIT_MS}")
        except BaseException:
            connection.close()
            raise
    return connection


def _not_a_library(path: Path) -> Refusal:
    return Refusal(say("{path} is not a Frontier Desk library.", path=str(path)))


def _revision(connection: Connection, path: Path) -> str:
    """Empty for an empty file. Refuses a file that this release must not touch."""
    tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
    if not tables:
        return ""
    if not {"alembic_version", "campaigns"} <= set(tables):
        raise _not_a_library(path)
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision > schema.REVISION:
        message = say(
            "The library {path} is from a newer Frontier Desk. It has not been touched.",
            path=str(path),
        )
        raise Refusal(message)
    return revision


def _create(connection: Connection, path: Path) -> None:
    """What the migrations would build, without the time it takes to import Alembic."""
    with transaction(connection):
        if _revision(connection, path):
            return  # Another process was quicker.
        schema.metadata.create_all(connection)
        connection.execute(schema.identity.insert().values(id=uuid4().hex))
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY)")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (schema.REVISION,))


def _upgrade(connection: Connection, path: Path, keep_original: bool) -> None:
    if keep_original:
        copy_library(path, path.with_name(f"{path.stem}.before-{schema.REVISION}{path.suffix}"))
    with transaction(connection):
        migrate(connection)


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
