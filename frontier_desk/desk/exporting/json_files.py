"""Characters, a campaign or its rules, packed as a Frontier Desk file."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode, plain
from frontier_desk.desk.exporting.requests import Export
from frontier_desk.exchange.desk_file import Document, Past, UnreadRecord, desk_file_of, pack
from frontier_desk.library.rows import TableName
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import Damaged, Unreadable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.upgrades import LOG_ENTRY, PAGE, RELATION


def packing(export: Export) -> Job[bytes]:
    desk, request = export.desk, export.request
    if request.layout == "rules":
        return pack(
            desk_file_of("rules", export.secret_filter().campaign().but(stock={}, draft=None))
        )
    if request.layout == "book":
        return (yield from _campaign(export))
    scenes = []
    try:
        for done, scene in export.scenes():
            scenes.append(scene)
            yield done
    except Damaged:
        # Nobody can tell what in a damaged character is secret.
        if not request.with_secrets:
            raise
        return desk.row("characters", request.characters[0]).document
    if len({scene.game.id for scene in scenes}) > 1:
        raise Refusal(say("One JSON file holds characters of one game; name a campaign."))
    return packed_characters(export, scenes)


def packed_characters(export: Export, scenes: Sequence[Scene[Any]]) -> bytes:
    home = export.desk.home_of(scenes[0].character.id)
    everyone = [each for scene in scenes for each in (scene, *map(scene.member, scene.members))]
    characters = list({each.character.id: _self_contained(each) for each in everyone}.values())
    campaign = export.secret_filter(home).campaign().but(stock={}, draft=None)
    portraits = _portraits(export, characters)
    return pack(desk_file_of("characters", campaign, characters=characters, portraits=portraits))


def _self_contained(scene: Scene[Any]) -> Document:
    """Each pick carries its entry as the campaign has it now."""
    picks = tuple(held.pick.but(entry=held.entry) for held in scene.everything_held)
    return plain(scene.character.but(picks=picks))


def _portraits(export: Export, characters: Iterable[Document]) -> dict[str, bytes]:
    hashes = sorted({character.get("portrait", "") for character in characters})
    return {hash: jpeg for hash in hashes if (jpeg := export.portrait(hash))}


def _campaign(export: Export) -> Job[bytes]:
    secret_filter = export.secret_filter()
    if export.request.with_secrets:
        parts = yield from _everything_in(export.desk, export.request.campaign)
    else:
        parts = {
            "characters": [],
            "pages": secret_filter.pages(),
            "relations": secret_filter.relations(),
        }
        for done, scene in export.scenes():
            parts["characters"].append(plain(scene.character))
            yield done
        export.notes.append(say("Fights, the log, histories and the trash go only with secrets."))
    pasts = [past.character for past in parts.get("history", ())]
    parts["portraits"] = _portraits(export, [*parts["characters"], *pasts])
    return pack(desk_file_of("campaign", secret_filter.campaign(), **parts))


def _everything_in(desk: Desk, campaign_id: str) -> Job[dict[str, Any]]:
    """Every row of a campaign, with its trash and histories."""
    game = desk.game(campaign_id)
    kinds: dict[TableName, tuple[str, Any]] = {
        "characters": ("characters", game.character_kind),
        "fights": ("fights", game.fight_kind),
        "pages": ("pages", PAGE),
        "relations": ("relations", RELATION),
        "rolls": ("log", LOG_ENTRY),
    }
    parts: dict[str, Any] = {"trash": [], "history": [], "unreadable": []}
    for table_name, (part, kind) in kinds.items():
        parts[part] = []
        rows = desk.store.rows(table_name, campaign_id)
        for place, row in enumerate(rows):
            try:
                parts[part].append(plain(decode(row, kind)))
            except Unreadable:
                parts["unreadable"].append(
                    UnreadRecord(table_name, row.id, row.document, row.version)
                )
            if row.deleted:
                parts["trash"].append(row.id)
            if table_name == "characters":
                parts["history"] += _history(desk, row.id, kind)
            yield place / len(rows)
    return parts


def _history(desk: Desk, id: str, kind: Any) -> Iterator[Past]:
    for snapshot in desk.store.snapshots(id):
        with suppress(Unreadable):
            yield Past(snapshot.taken, plain(decode(snapshot, kind)))
