"""Snapshots of journal pages."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "page_snapshots",
        Column("page_id", Text, ForeignKey("pages.id", ondelete="CASCADE"), primary_key=True),
        Column("taken", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("document", LargeBinary, nullable=False),
    )
