"""A campaign file becomes a new campaign: all of it, or nothing."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import GONE, Desk
from frontier_desk.desk.documents import Document, encode, replace_ids, with_ids
from frontier_desk.desk.importing.own_files import IncomingFile, import_name
from frontier_desk.desk.importing.unfinished import deleting_unfinished
from frontier_desk.desk.step import Step
from frontier_desk.exchange.files import MEGABYTE
from frontier_desk.library.rows import UNFINISHED, Batch, Row, RowChange, Snapshot, TableName
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, load
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.tabletop.upgrades import PAGE

MOST_AT_ONCE = 200
"""Records in one transaction, so that the window can answer between them."""

_MOST_BYTES_AT_ONCE = 2 * MEGABYTE

Record = RowChange | Snapshot | bytes
"""A new row, a snapshot or a picture."""


def is_large(incoming: IncomingFile) -> bool:
    """Whether storing it takes more than one transaction."""
    return incoming.size > MOST_AT_ONCE


def importing_campaign(desk: Desk, incoming: IncomingFile) -> Job[Campaign]:
    """`adding_campaign`, as a step of its own."""
    step = desk.step(import_name(incoming))
    return desk.completing(step, adding_campaign(desk, step, incoming))


def adding_campaign(
    desk: Desk, step: Step, incoming: IncomingFile, name: str = ""
) -> Job[Campaign]:
    """It keeps its ids unless the library has any of them.

    A large one is written in batches, under a campaign that is marked unfinished and so is listed
    nowhere. The step then only takes the mark off, and undoing it puts the mark back. Whoever
    cancels it should run `deleting_unfinished`, which frees the space.
    """
    yield from deleting_unfinished(desk, spared=step.row_changes)
    ids = yield from _choosing_ids(desk, step, incoming)
    theirs = incoming.desk_file.campaign
    name = campaigns.free_name(desk, name or theirs.name, step)
    campaign = with_ids(theirs, ids).but(name=name)
    records = _Records(incoming, ids, step.stamp)
    if not is_large(incoming):
        step.put(campaign)
        for record in records:
            _add_to_step(step, record)
        return campaign
    row = Row(campaign.id, campaign.id, step.stamp, UNFINISHED, DOCUMENT_VERSION, encode(campaign))
    try:
        desk.store.write_now(Batch([RowChange("campaigns", row.id, None, row)]))
        yield from stage(_writing_in_batches(desk, records, incoming.size), 0.0, 0.6)
        yield from stage(desk.roster.refreshing(campaign.id), 0.6, 1.0)
    except Refusal:
        # If the disk refuses this too, the next import deletes it.
        with suppress(Refusal):
            yield from deleting_unfinished(desk, spared=step.row_changes)
        raise
    if desk.store.row("campaigns", row.id) != row:
        raise Refusal(GONE)
    step.mark("campaigns", campaign.id, trashed=False)
    return campaign


def _choosing_ids(desk: Desk, step: Step, incoming: IncomingFile) -> Job[dict[str, str]]:
    """The id that each of the file's records is to have."""
    keys: list[tuple[TableName, str]] = [("campaigns", incoming.desk_file.campaign.id)]
    for table_name, documents in incoming.documents.items():
        keys += [(table_name, id) for id in documents]
    keys += [(record.table_name, record.id) for record in incoming.desk_file.unreadable]
    ids = [id for _, id in keys]
    for key in keys:
        if key in step.row_changes or desk.store.peek(*key):
            return campaigns.fresh_ids(ids)
        yield 0.0
    return {id: id for id in ids}


class _Records:
    """All that a file holds besides the campaign itself, as the library is to have it."""

    def __init__(self, incoming: IncomingFile, ids: Mapping[str, str], stamp: str) -> None:
        self._incoming = incoming
        self._ids = ids
        self._stamp = stamp
        self._trash = set(incoming.desk_file.trash)
        self._rows_made = 0

    def __iter__(self) -> Iterator[Record]:
        """Pictures come last, when there is something to keep them from being cleaned up."""
        yield from self._rows()
        yield from self._snapshots()
        yield from self._page_snapshots()
        yield from self._incoming.portraits.values()

    def _rows(self) -> Iterator[RowChange]:
        for table_name, documents in self._incoming.documents.items():
            for id, document in documents.items():
                data = encode(self._with_portrait(document))
                yield self._new_row(table_name, id, data, DOCUMENT_VERSION)
        for record in self._incoming.desk_file.unreadable:
            yield self._new_row(record.table_name, record.id, record.data, record.version)

    def _new_row(self, table_name: TableName, id: str, data: bytes, version: int) -> RowChange:
        self._rows_made += 1
        row = Row(
            id=self._ids[id],
            campaign_id=self._ids[self._incoming.desk_file.campaign.id],
            created=f"{self._stamp}/{self._rows_made:07}",
            deleted=self._stamp if id in self._trash else None,
            version=version,
            document=replace_ids(data, self._ids),
        )
        return RowChange(table_name, row.id, None, row)

    def _snapshots(self) -> Iterator[Snapshot]:
        desk_file = self._incoming.desk_file
        characters = set(self._incoming.documents["characters"])
        characters |= {each.id for each in desk_file.unreadable if each.table_name == "characters"}
        for past in desk_file.history:
            character = load(past.character, self._incoming.game.character_kind, desk_file.version)
            if character.id in characters:
                data = replace_ids(encode(self._with_portrait(character)), self._ids)
                yield Snapshot(self._ids[character.id], past.taken, DOCUMENT_VERSION, data)

    def _page_snapshots(self) -> Iterator[Snapshot]:
        desk_file = self._incoming.desk_file
        for past in desk_file.page_history:
            page = load(past.page, PAGE, desk_file.version)
            if page.id in self._incoming.documents["pages"]:
                data = replace_ids(encode(page), self._ids)
                yield Snapshot(self._ids[page.id], past.taken, DOCUMENT_VERSION, data, "pages")

    def _with_portrait(self, document: Document) -> Document:
        """A portrait that had to be converted has a new hash."""
        if not isinstance(document, Character) or not document.portrait:
            return document
        jpeg = self._incoming.portraits.get(document.portrait)
        return document.but(portrait=sha256(jpeg).hexdigest() if jpeg else "")


def _add_to_step(step: Step, record: Record) -> None:
    if isinstance(record, RowChange):
        step.set_row(record.table_name, record.id, record.after)
    elif isinstance(record, Snapshot):
        step.history.append(record)
    else:
        step.attach(record)


def _writing_in_batches(desk: Desk, records: _Records, total: int) -> Job[None]:
    batch = Batch()
    picture_bytes = 0
    for count, record in enumerate(records, 1):
        if isinstance(record, RowChange):
            batch.row_changes.append(record)
        elif isinstance(record, Snapshot):
            batch.snapshots.append(record)
        else:
            batch.attachments[sha256(record).hexdigest()] = record
            picture_bytes += len(record)
        if count % MOST_AT_ONCE == 0 or picture_bytes > _MOST_BYTES_AT_ONCE:
            desk.store.write_now(batch)
            batch = Batch()
            picture_bytes = 0
        yield count / total
    desk.store.write_now(batch)
