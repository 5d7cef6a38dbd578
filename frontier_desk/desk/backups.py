"""A library's automatic backups, and putting one back."""

from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile
from pathlib import Path

from frontier_desk.library import backups
from frontier_desk.library.backups import Backup
from frontier_desk.tabletop.messages import Refusal, say


@dataclass(frozen=True)
class BackupFolder:
    library: Path
    folder: Path

    def back_up(self, now: datetime) -> None:
        backups.back_up(self.library, self.folder, now)

    def from_newest_good(self) -> list[Backup]:
        """Older ones are checked only if they are restored."""
        found = backups.backups_in(self.folder, self.library)
        return list(dropwhile(lambda backup: not backups.is_sound(backup.path), found))

    def restore(self, backup: Path | None, now: datetime) -> Path:
        """Sets the closed library aside and says where. Without a backup, an empty one follows."""
        try:
            return (
                backups.restore(backup, self.library, now)
                if backup
                else backups.set_aside(self.library, now)
            )
        except OSError as error:
            where = {"name": str(self.library), "reason": error.strerror or ""}
            raise Refusal(say("{name} cannot be written: {reason}.", **where)) from error
