"""The tables. A change here needs a migration and a new `REVISION`."""

from sqlalchemy import Column, ForeignKey, Index, Integer, LargeBinary, MetaData, Table, Text, text

from frontier_desk.library.rows import TABLE_NAMES, TableName

REVISION = "0002"

metadata = MetaData()


def _document_table(name: TableName) -> Table:
    # No cascade: undoing a campaign must never take along what another writer put in it.
    owner = [] if name == "campaigns" else [ForeignKey("campaigns.id")]
    return Table(
        name,
        metadata,
        Column("id", Text, primary_key=True),
        Column("campaign_id", Text, *owner, nullable=False),
        Column("created", Text, nullable=False),
        Column("deleted", Text),
        Column("version", Integer, nullable=False),
        Column("document", LargeBinary, nullable=False),
        Index(f"{name}_listed", "campaign_id", "deleted", "created", "id"),
    )


def _owner(column_name: str, table_name: TableName) -> Column[str]:
    owner = ForeignKey(f"{table_name}.id", ondelete="CASCADE")
    return Column(column_name, Text, owner, primary_key=True)


def _snapshot_table(name: str, owner: Column[str]) -> Table:
    return Table(
        name,
        metadata,
        owner,
        Column("taken", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("document", LargeBinary, nullable=False),
    )


document_tables = {name: _document_table(name) for name in TABLE_NAMES}

is_of_version_1 = text("version = 1")
# Every start looks for these characters, and would otherwise read all the others.
Index(
    "characters_of_version_1", document_tables["characters"].c.version, sqlite_where=is_of_version_1
)

snapshot_tables: dict[TableName, Table] = {
    "characters": _snapshot_table("snapshots", _owner("character_id", "characters")),
    "pages": _snapshot_table("page_snapshots", _owner("page_id", "pages")),
}
"""By the table whose history each holds."""

summaries = Table(
    "summaries",
    metadata,
    _owner("character_id", "characters"),
    Column("key", Text, nullable=False),
    Column("document", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

attachments = Table(
    "attachments",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
"""Pictures, by the SHA-256 of their bytes. A document refers to one by holding that hash."""

identity = Table("identity", metadata, Column("id", Text, primary_key=True))
"""One row, which tells this library's backups from any other's."""

writers = Table(
    "writers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("writes", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""How often each run of the program has written, which tells whether a copy lacks any edit."""
