"""What the desk tells its listeners after a change."""

from dataclasses import field

from frontier_desk.desk.summary import salvaged_name
from frontier_desk.library.rows import Row, RowChange, TableName
from frontier_desk.tabletop.immutable import immutable


@immutable
class Notice:
    """What has changed. Without row changes, anything may have."""

    row_changes: list[RowChange] = field(default_factory=list)

    def touches(self, *table_names: TableName) -> bool:
        return not self.row_changes or any(
            change.table_name in table_names for change in self.row_changes
        )

    def renames(self) -> bool:
        """Whether a character has come, gone or changed name."""
        return any(
            _listing(change.before) != _listing(change.after)
            for change in self.row_changes
            if change.table_name == "characters"
        )


def _listing(row: Row | None) -> tuple[str, str | None, str] | None:
    return row and (row.campaign_id, row.deleted, salvaged_name(row))
