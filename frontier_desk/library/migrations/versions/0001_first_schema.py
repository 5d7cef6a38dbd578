"""The first schema."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    for name in ("campaigns", "characters", "fights", "pages", "relations", "rolls"):
        owner = [] if name == "campaigns" else [ForeignKey("campaigns.id")]
        op.create_table(
            name,
            Column("id", Text, primary_key=True),
            Column("campaign_id", Text, *owner, nullable=False),
            Column("created", Text, nullable=False),
            Column("deleted", Text),
            Column("version", Integer, nullable=False),
            _blob("document"),
        )
        op.create_index(f"{name}_listed", name, ["campaign_id", "deleted", "created", "id"])
    taken = Column("taken", Text, primary_key=True)
    version = Column("version", Integer, nullable=False)
    op.create_table("snapshots", _character(), taken, version, _blob("document"))
    key = Column("key", Text, nullable=False)
    op.create_table("summaries", _character(), key, _blob("document"), sqlite_with_rowid=False)
    op.create_table("portraits", Column("hash", Text, primary_key=True), _blob("jpeg"))


def _character() -> Column[str]:
    owner = ForeignKey("characters.id", ondelete="CASCADE")
    return Column("character_id", Text, owner, primary_key=True)


def _blob(name: str) -> Column[bytes]:
    return Column(name, LargeBinary, nullable=False)
