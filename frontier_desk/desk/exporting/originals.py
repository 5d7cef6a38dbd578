"""A campaign's documents as they are stored, for a file with secrets."""

from typing import Any

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import Campaign, JournalPage, Relation
from frontier_desk.tabletop.character.scene import Scene


class Originals:
    """Answers as `AllowedCopies` does, and leaves nothing out."""

    left_out = False

    def __init__(self, desk: Desk, campaign_id: str) -> None:
        self._desk = desk
        self._campaign_id = campaign_id

    def campaign(self) -> Campaign:
        """With any changes to the rules that are not yet applied."""
        return self._desk.campaign(self._campaign_id)

    def scene(self, id: str) -> Scene[Any]:
        """A character's sheet, without its members who are in the trash."""
        scene = self._desk.bare_scene(id)
        members = {id: member for id, member in scene.members.items() if id not in scene.trashed}
        present = tuple(id for id in scene.character.members if id in members)
        return scene.changed(members=present).but(members=members)

    def page(self, original: JournalPage) -> JournalPage:
        """With its secret passages."""
        return original

    def relations(self) -> list[Relation]:
        """Those between people in the cast."""
        return journal.relations(self._desk, self._campaign_id)
