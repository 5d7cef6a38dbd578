"""The tables. A change here needs a migration and a new `REVISION`."""

from sqlalchemy import Column, ForeignKey, Index, Integer, LargeBinary, MetaData, Table, Text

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


def _character_key() -> Column[str]:
    owner = ForeignKey("characters.id", ondelete="CASCADE")
    return Column("character_id", Text, owner, primary_key=True)


document_tables = {name: _document_table(name) for name in TABLE_NAMES}

snapshots = Table(
    "snapshots",
    metadata,
    _character_key(),
    Column("taken", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("document", LargeBinary, nullable=False),
)

summaries = Table(
    "summaries",
    metadata,
    _character_key(),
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
