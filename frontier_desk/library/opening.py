"""Opens a library file: makes a new one, migrates an old one, refuses a newer or foreign one."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from frontier_desk.library import schema
from frontier_desk.library.backups import copy_library
from frontier_desk.library.errors import CannotWrite, Conflict, DamagedLibrary
from frontier_desk.tabletop.messages import Refusal, say

MIGRATIONS = Path(__file__).parent / "migrations"
_SECONDS_TO_WAIT = 5
CHANGED_ELSEWHERE = say("Something else has changed this since; nothing was changed here.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into ones that a person can act on."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.IntegrityError):
            raise Conflict(CHANGED_ELSEWHERE) from error
        where = {"path": str(path), "reason": str(cause)}
        if isinstance(cause, sqlite3.OperationalError):
            raise CannotWrite(
                say("The library {path} cannot be used: {reason}.", **where)
            ) from error
        raise DamagedLibrary(say("The library {path} is damaged: {reason}.", **where)) from error


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    finally:
        connection.connection.rollback()


def connect(path: Path) -> Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        reason = error.strerror or ""
        message = say("The library {path} cannot be used: {reason}.", path=str(path), reason=reason)
        raise CannotWrite(message) from error
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(path, timeout=_SECONDS_TO_WAIT),
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
    )
    with explained(path):
        connection = engine.connect()
        try:
            _bring_up_to_date(connection, path)
            for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                connection.exec_driver_sql(f"PRAGMA {setting}")
        except BaseException:
            connection.close()
            raise
    return connection


def _revision(connection: Connection, path: Path) -> str:
    """Empty for an empty file."""
    tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
    if not tables:
        return ""
    if not {"alembic_version", "campaigns"} <= set(tables):
        raise Refusal(say("{path} is not a Frontier Desk library.", path=str(path)))
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def _bring_up_to_date(connection: Connection, path: Path) -> None:
    revision = _revision(connection, path)
    if revision > schema.REVISION:
        raise Refusal(
            say(
                "The library {path} is from a newer Frontier Desk. It has not been touched.",
                path=str(path),
            )
        )
    if not revision:
        with transaction(connection):
            if not _revision(connection, path):
                _create(connection)
    elif revision < schema.REVISION:
        copy_library(path, path.with_name(f"{path.stem}.before-{schema.REVISION}{path.suffix}"))
        with transaction(connection):
            migrate(connection)


def _create(connection: Connection) -> None:
    """What the migrations would build, without the time it takes to import Alembic."""
    schema.metadata.create_all(connection)
    connection.execute(schema.identity.insert().values(id=uuid4().hex))
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (schema.REVISION,))


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
