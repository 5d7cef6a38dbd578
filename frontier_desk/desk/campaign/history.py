"""A character's snapshots: looking at one, and going back to it."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.step import Step
from frontier_desk.library.rows import Snapshot, TableName, in_order_of_time
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.visibility import least_visible


def snapshots(desk: Desk, id: str) -> list[tuple[datetime, Scene[Any]]]:
    """Those that can be read, newest first."""
    if desk.find_row("characters", id) is None:
        return []
    home = desk.home_of(id)
    blank = desk.blank_scene(desk.campaign(home))
    found = []
    for snapshot in in_order_of_time(desk.store.snapshots(id)):
        with suppress(Unreadable, ValueError):
            character = decode(snapshot, game_of(blank).character_kind)
            scene = desk.with_members(blank.with_character(character), character.members, home)
            found.append((datetime.fromisoformat(snapshot.taken), scene))
    return found


def changed_around(desk: Desk, id: str, stamp: str) -> bool:
    """Whether it changed in those ten minutes, of which the history has only the last state."""
    minutes = len("2000-01-01T00:0")
    return any(each.taken[:minutes] == stamp[:minutes] for each in desk.store.snapshots(id))


def keep_present(desk: Desk, step: Step, id: str, table_name: TableName = "characters") -> None:
    """Before something is replaced whole, its state gets a snapshot that nothing overwrites."""
    if row := desk.find_row(table_name, id):
        step.history.append(Snapshot(id, step.stamp, row.version, row.document, table_name))


def restore(desk: Desk, past: Scene[Any]) -> None:
    """Makes a snapshot the character's present state.

    A rider keeps the present mounts, and nothing that was hidden since is revealed.
    """
    character = game_of(past).carry_over_horses(past).character
    with suppress(Unreadable):
        present = desk.character(character.id)
        character = character.but(
            visibility=least_visible(character.visibility, present.visibility),
            cover_name=present.cover_name or character.cover_name,
        )
        if not character.is_group:
            character = character.but(members=present.members)
    with desk.step(say("Restore {name}", name=character.title)) as step:
        keep_present(desk, step, character.id)
        step.put(character)
