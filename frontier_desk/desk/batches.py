"""Turns a step into what the library writes: its rows, their histories and their summaries."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, Protocol

import msgspec

from frontier_desk.desk.documents import decode
from frontier_desk.desk.recovery import RowReader
from frontier_desk.desk.roster import Roster
from frontier_desk.desk.row_changes import amends_rules, snapshot_of
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary, summarize
from frontier_desk.library.rows import Batch, CachedSummary, Row, RowChange
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job, stage


class BatchSource(Protocol):
    """What is needed of the desk."""

    roster: Roster

    def summary_key(self, campaign: Campaign) -> str: ...

    def blank_scene(self, campaign: Campaign) -> Scene[Any]: ...

    def with_members(
        self, scene: Scene[Any], ids: Iterable[str], home: str, read: RowReader | None = None
    ) -> Scene[Any]: ...


class Prepared(NamedTuple):
    """A batch, and the summaries in it by id."""

    batch: Batch
    summaries: dict[str, Summary]


def preparing(desk: BatchSource, step: Step, changes: list[RowChange]) -> Job[Prepared]:
    """A large batch has every summary made beforehand, so that no list waits for them after it."""
    characters = [change for change in changes if change.table_name == "characters"]
    batch = Batch(changes, list(step.history), step.attachments)
    for home in {change.before.campaign_id for change in characters if change.before}:
        yield from stage(desk.roster.warming(home), 0.0, 0.0)
        # A posse's summary depends on its members.
        owners = desk.roster.owners(home)
        batch.outdated.update(owners[each.id].id for each in characters if each.id in owners)
    # Those made under the rules that this very step changes are of no use.
    made = {} if any(map(amends_rules, changes)) else step.summaries
    summaries = {}
    key_of = cache(lambda home: desk.summary_key(step.campaign(home)))
    blank_of = cache(lambda home: desk.blank_scene(step.campaign(home)))

    def add_summary(row: Row) -> None:
        summary = made.get(row.id)
        if summary is None and batch.is_large and not row.deleted:
            # The roster deals with whatever cannot be summarized, when it comes to list it.
            with suppress(Exception):
                summary = desk.roster.earlier(key_of(row.campaign_id), row)
                summary = summary or _summary_of(desk, step, row, blank_of(row.campaign_id))
        if summary:
            summaries[row.id] = summary
            data = msgspec.json.encode(summary)
            batch.summaries.append(CachedSummary(row.id, key_of(row.campaign_id), data))

    for place, change in enumerate(changes):
        if snapshot := snapshot_of(change, step.stamp):
            batch.snapshots.append(snapshot)
        if change.table_name == "characters" and change.before and batch.is_large:
            desk.roster.set_aside(change.before)
        if change.table_name == "characters" and change.after and change.id not in step.stand_ins:
            add_summary(change.after)
        if batch.is_large:
            hash(change)  # Bytes keep their hashes, which the log of edits will want all at once.
            yield place / len(changes)
    return Prepared(batch, summaries)


def _summary_of(desk: BatchSource, step: Step, row: Row, blank: Scene[Any]) -> Summary:
    character = decode(row, game_of(blank).character_kind)
    scene = blank.with_character(character)
    return summarize(desk.with_members(scene, character.members, row.campaign_id, step.row))
