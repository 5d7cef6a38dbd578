"""Gathers everything that one gesture changes, to be written and undone together."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, Protocol

import msgspec

from frontier_desk.desk.documents import Document, decode, encode, table_name_of
from frontier_desk.desk.elapsing import later, with_bystanders_rested
from frontier_desk.desk.roster import Roster
from frontier_desk.desk.summary import Summary, summarize
from frontier_desk.library.rows import Row, RowChange, RowKey, Snapshot, TableName
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.scene import AnyFightScene, AnyScene, FightScene
from frontier_desk.tabletop.game import Game
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Newer
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.upgrades import CAMPAIGN


class StepTarget(Protocol):
    """What a step needs of the desk."""

    roster: Roster

    def stamp(self) -> str: ...

    def find_row(self, table_name: TableName, id: str) -> Row | None: ...

    def campaign(self, id: str) -> Campaign: ...

    def character(self, id: str) -> Character: ...

    def game(self, campaign_id: str) -> Game[Any]: ...

    def commit(self, step: "Step") -> None: ...


class Step:
    """Nothing is written until the `with` block ends without an error."""

    def __init__(self, desk: StepTarget, name: Text, gesture: str = "") -> None:
        self.name = name
        self.gesture = gesture
        self.stamp = desk.stamp()
        self.row_changes: dict[RowKey, RowChange] = {}
        self.summaries: dict[str, Summary] = {}
        self.stand_ins: dict[str, Summary] = {}
        """Summaries that will do for the lists, until the roster has made the real ones."""
        self.attachments: dict[str, bytes] = {}
        self.history: list[Snapshot] = []
        self._desk = desk

    def __enter__(self) -> "Step":
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is None:
            self._desk.commit(self)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block fails, the step is left as it was before the block."""
        row_changes = self.row_changes.copy()
        summaries = self.summaries.copy()
        attachments = self.attachments.copy()
        history = self.history.copy()
        try:
            yield
        except Exception:
            self.row_changes = row_changes
            self.summaries = summaries
            self.stand_ins.clear()
            self.attachments = attachments
            self.history = history
            raise

    def row(self, table_name: TableName, id: str) -> Row | None:
        """The row as this step leaves it so far."""
        row_change = self.row_changes.get((table_name, id))
        return row_change.after if row_change else self._desk.find_row(table_name, id)

    def rows_written(self, table_name: TableName, campaign_id: str = "") -> Iterator[Row]:
        """Those that this step has added or changed so far, in one campaign or in all."""
        for change in self.row_changes.values():
            row = change.after
            if change.table_name == table_name and row and campaign_id in ("", row.campaign_id):
                yield row

    def set_row(self, table_name: TableName, id: str, row: Row | None) -> None:
        row_change = self.row_changes.get((table_name, id))
        before = row_change.before if row_change else self._desk.find_row(table_name, id)
        self.row_changes[table_name, id] = RowChange(table_name, id, before, row)
        self.summaries.pop(id, None)
        self.stand_ins.pop(id, None)

    def put(self, document: Document, campaign_id: str = "") -> None:
        """Stores a new or changed document. A changed one stays where it is unless told."""
        table_name = table_name_of(document)
        data = encode(document)
        self.put_bytes(table_name, document.id, data, campaign_id, version=DOCUMENT_VERSION)

    def put_bytes(
        self, table_name: TableName, id: str, data: bytes, campaign_id: str, *, version: int
    ) -> None:
        """Stores a record unread. `version` is the one that `data` was written under."""
        created = f"{self.stamp}/{len(self.row_changes):07}"
        row = self.row(table_name, id) or Row(id, id, created, None, version, data)
        if row.version > max(version, DOCUMENT_VERSION):
            raise Newer
        home = campaign_id or row.campaign_id
        self.set_row(table_name, id, row._replace(campaign_id=home, version=version, document=data))

    def put_character(self, scene: Scene[Any], campaign_id: str = "") -> None:
        """Stores a character, whose mounts take on its role and visibility."""
        for mount in mounts.mounts_of(scene):
            followed = mounts.like_rider(mount.character, scene.character)
            if followed != mount.character:
                self.put(followed, campaign_id)
        self.put(scene.character, campaign_id)
        self.summaries[scene.character.id] = summarize(scene)

    def put_changes(self, campaign_id: str, before: AnyScene, after: AnyScene) -> None:
        """Stores whatever differs between two scenes of a campaign."""
        if isinstance(before, FightScene) and isinstance(after, FightScene):
            after = self._keep_time(campaign_id, before, after)
        for id, member in after.members.items():
            if member is before.members.get(id):
                continue
            if id in before.trashed and self.row("characters", id):
                self._desk.character(id)  # Refuses, if this only stands in for a damaged one.
                self.put(member)
            else:
                self.put_character(after.member(id), campaign_id)
        for id in before.members.keys() - after.members.keys():
            self.mark("characters", id, trashed=True)
        if isinstance(after, FightScene):
            self.put(after.fight, campaign_id)
            if isinstance(before, FightScene) and after.fight.stage == "running":
                self._meet_fighters(campaign_id, before, after)
        elif isinstance(before, Scene) and after.character != before.character:
            self.put_character(after, campaign_id)
        if (after.rules.amendments, after.stock) != (before.rules.amendments, before.stock):
            campaign = self.campaign(campaign_id)
            self.put(campaign.but(amendments=after.rules.amendments, stock=after.stock))

    def campaign(self, id: str) -> Campaign:
        """As this step leaves it so far."""
        change = self.row_changes.get(("campaigns", id))
        if change and change.after:
            return decode(change.after, CAMPAIGN)
        return self._desk.campaign(id)

    def _keep_time(
        self, campaign_id: str, before: AnyFightScene, after: AnyFightScene
    ) -> AnyFightScene:
        """A fight takes the date on which it begins, and seeing to its hurt moves the clock."""
        if (before.fight.stage, after.fight.stage) == ("prepared", "running"):
            after = after.but(fight=after.fight.but(date=self.campaign(campaign_id).date))
        minutes = after.fight.minutes_of_care - before.fight.minutes_of_care
        if minutes <= 0:
            return after
        campaign = self.campaign(campaign_id)
        self.put(later(campaign, minutes))
        return with_bystanders_rested(campaign, before, after, minutes)

    def _meet_fighters(self, campaign_id: str, before: AnyFightScene, after: AnyFightScene) -> None:
        """The players meet everyone as a fight begins, and later whoever joins it."""
        met_already = before.fight.ids if before.fight.stage == "running" else []
        for id in after.fight.ids:
            if id in met_already or id in after.trashed or after.visibility_of(id) == "secret":
                continue
            group = self._desk.roster.owners(campaign_id).get(id)
            if group and group.visibility == "secret":
                continue
            self.reveal(campaign_id, id)
            if group:
                self.reveal(campaign_id, group.id)

    def reveal(self, campaign_id: str, id: str) -> None:
        """Makes a character known if they are hidden, as this step leaves them so far."""
        row = self.row("characters", id)
        if row is None or row.deleted:
            return
        character = decode(row, self._desk.game(campaign_id).character_kind)
        if character.own_visibility == "hidden":
            summary = self._summary_so_far(campaign_id, id)
            self.put(character.but(visibility="known"))
            if summary:
                self.summaries[id] = msgspec.structs.replace(summary, visibility="known")
            for mount in character.mounts:
                self.reveal(campaign_id, mount)

    def _summary_so_far(self, campaign_id: str, id: str) -> Summary | None:
        if ("characters", id) in self.row_changes:
            return self.summaries.get(id)
        return self._desk.roster.current(campaign_id, id)

    def mark(self, table_name: TableName, id: str, *, trashed: bool) -> None:
        if (row := self.row(table_name, id)) and bool(row.deleted) != trashed:
            self.set_row(table_name, id, row._replace(deleted=self.stamp if trashed else None))

    def attach(self, data: bytes) -> str:
        """Stores a picture, and gives the hash by which any document can refer to it."""
        hash = sha256(data).hexdigest()
        self.attachments[hash] = data
        return hash
