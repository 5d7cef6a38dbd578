"""The library's id, its writers' counts, attachments in place of portraits, and pages' history."""

from uuid import uuid4

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    identity = op.create_table("identity", Column("id", Text, primary_key=True))
    op.bulk_insert(identity, [{"id": uuid4().hex}])
    op.create_table(
        "writers",
        Column("id", Text, primary_key=True),
        Column("writes", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "characters_of_version_1", "characters", ["version"], sqlite_where=text("version = 1")
    )
    op.rename_table("portraits", "attachments")
    op.execute("ALTER TABLE attachments RENAME COLUMN jpeg TO data")
    op.create_table(
        "page_snapshots",
        Column("page_id", Text, ForeignKey("pages.id", ondelete="CASCADE"), primary_key=True),
        Column("taken", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("document", LargeBinary, nullable=False),
    )
