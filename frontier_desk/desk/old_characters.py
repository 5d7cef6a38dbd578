"""The first release's characters are brought up to date once, as their library is opened.

Other upgrades are made as a document is read. This one cannot be, since a horse that was a line
on its rider's sheet becomes a character of its own.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from frontier_desk.desk.documents import decode, encode
from frontier_desk.desk.store import Store
from frontier_desk.library.errors import Conflict
from frontier_desk.library.rows import Batch, Row, RowChange
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.loading import DOCUMENT_VERSION
from frontier_desk.tabletop.messages import Refusal, say


def upgrade_all(store: Store, blank_scene: Callable[[str], Scene[Any]]) -> None:
    """`blank_scene` takes a campaign's id. What cannot be read is left untouched."""
    batch = Batch()
    for row in store.library.characters_of_version_1():
        with suppress(Refusal):
            batch.row_changes.extend(list(_upgraded(store, row, blank_scene(row.campaign_id))))
    if batch.row_changes:
        with suppress(Conflict):  # Another program has just done the same.
            store.write(say("Upgrade the characters"), batch)


def _upgraded(store: Store, row: Row, blank: Scene[Any]) -> Iterator[RowChange]:
    """The rider's row and the mounts'. A mount is in the trash if its rider is."""
    game = game_of(blank)
    scene = game.carry_over_horses(blank.with_character(decode(row, game.character_kind)))
    after = row._replace(version=DOCUMENT_VERSION, document=encode(scene.character))
    yield RowChange("characters", row.id, row, after)
    for id, mount in scene.members.items():
        if store.peek("characters", id) is None:
            yield RowChange("characters", id, None, after._replace(id=id, document=encode(mount)))
