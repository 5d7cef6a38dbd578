"""Characters, a campaign or its rules, packed as a Frontier Desk file."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Unreadable, decode, plain
from frontier_desk.desk.orders import Shipment
from frontier_desk.exchange.parcel import Damaged, Document, Past, pack, parcel_of
from frontier_desk.library.rows import Drawer
from frontier_desk.tabletop.campaign import JournalPage, LogEntry, Relation
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.scene import Scene


def packing(shipment: Shipment) -> Job[bytes]:
    desk, order = shipment.desk, shipment.order
    if order.layout == "rules":
        return pack(parcel_of("rules", shipment.discretion().campaign().but(stock={}, draft=None)))
    if order.layout == "book":
        return (yield from _campaign(shipment))
    scenes = []
    try:
        for done, scene in shipment.scenes():
            scenes.append(scene)
            yield done
    except Unreadable:
        # Nobody can tell what in a damaged character is secret.
        if not order.with_secrets:
            raise
        return desk.row("characters", order.characters[0]).document
    if len({scene.game.id for scene in scenes}) > 1:
        raise Refusal(say("One JSON file holds characters of one game; name a campaign."))
    return packed_characters(shipment, scenes)


def packed_characters(shipment: Shipment, scenes: Sequence[Scene[Any]]) -> bytes:
    home = shipment.desk.home_of(scenes[0].character.id)
    everyone = [each for scene in scenes for each in (scene, *map(scene.member, scene.members))]
    characters = list({each.character.id: _self_contained(each) for each in everyone}.values())
    campaign = shipment.discretion(home).campaign().but(stock={}, draft=None)
    portraits = _portraits(shipment, characters)
    return pack(parcel_of("characters", campaign, characters=characters, portraits=portraits))


def _self_contained(scene: Scene[Any]) -> Document:
    """Each pick carries its entry as the campaign has it now."""
    picks = tuple(held.pick.but(entry=held.entry) for held in scene.everything_held)
    return plain(scene.character.but(picks=picks))


def _portraits(shipment: Shipment, characters: Iterable[Document]) -> dict[str, bytes]:
    hashes = sorted({character.get("portrait", "") for character in characters})
    return {hash: jpeg for hash in hashes if (jpeg := shipment.portrait(hash))}


def _campaign(shipment: Shipment) -> Job[bytes]:
    discretion = shipment.discretion()
    if shipment.order.with_secrets:
        parts = yield from _everything_in(shipment.desk, shipment.order.campaign)
    else:
        parts = {"characters": [], "pages": discretion.pages(), "relations": discretion.relations()}
        for done, scene in shipment.scenes():
            parts["characters"].append(plain(scene.character))
            yield done
        shipment.notes.append(say("Fights, the log, histories and the trash go only with secrets."))
    pasts = [past.character for past in parts.get("history", ())]
    parts["portraits"] = _portraits(shipment, [*parts["characters"], *pasts])
    return pack(parcel_of("campaign", discretion.campaign(), **parts))


def _everything_in(desk: Desk, campaign_id: str) -> Job[dict[str, Any]]:
    """Every row of a campaign, with its trash and histories."""
    game = desk.game(campaign_id)
    kinds: dict[Drawer, tuple[str, Any]] = {
        "characters": ("characters", game.character_type),
        "fights": ("fights", game.board.fight_type),
        "pages": ("pages", JournalPage),
        "relations": ("relations", Relation),
        "rolls": ("log", LogEntry),
    }
    parts: dict[str, Any] = {"trash": [], "history": [], "unreadable": []}
    for drawer, (part, kind) in kinds.items():
        parts[part] = []
        rows = desk.store.rows(drawer, campaign_id)
        for place, row in enumerate(rows):
            try:
                parts[part].append(plain(decode(row, kind)))
            except Unreadable:
                parts["unreadable"].append(Damaged(drawer, row.id, row.document))
            if row.deleted:
                parts["trash"].append(row.id)
            if drawer == "characters":
                parts["history"] += _history(desk, row.id, kind)
            yield place / len(rows)
    return parts


def _history(desk: Desk, id: str, kind: Any) -> Iterator[Past]:
    for snapshot in desk.store.snapshots(id):
        with suppress(Unreadable):
            yield Past(snapshot.taken, plain(decode(snapshot, kind)))
