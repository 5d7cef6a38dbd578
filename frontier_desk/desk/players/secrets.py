"""The one place where GM secrets are removed, before any writer or shared screen sees them."""

from functools import cached_property
from typing import Any, TypeVar

import msgspec

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.tabletop.campaign import Campaign, JournalPage, LogEntry, Relation
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.state import AnyFight
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.visibility import Visibility

R = TypeVar("R", AnyFight, LogEntry)


class SecretFilter:
    """Passes a campaign's things through, whole or without their secrets."""

    def __init__(
        self, desk: Desk, campaign_id: str, with_secrets: bool, *, for_players: bool = True
    ) -> None:
        """What is hidden stays out of anything `for_players`, but in the GM's own files."""
        self.desk = desk
        self.campaign_id = campaign_id
        self.with_secrets = with_secrets
        self.left_out = False
        self._shown: tuple[Visibility, ...] = ("known",) if for_players else ("known", "hidden")

    def _withholds(self, secret: object) -> bool:
        withheld = bool(secret) and not self.with_secrets
        self.left_out = self.left_out or withheld
        return withheld

    @cached_property
    def links(self) -> Links:
        return journal.links_of(self.desk, self.campaign_id)

    @cached_property
    def _secret_ids(self) -> set[str]:
        if self.with_secrets:
            return set()
        if "hidden" in self._shown:
            return self.desk.roster.secret_ids(self.campaign_id)
        return self.desk.roster.unknown_ids(self.campaign_id)

    def campaign(self) -> Campaign:
        """Rules not yet applied, and secret entries and tables, are left out."""
        campaign = self.desk.campaign(self.campaign_id)
        campaign = campaign if self.with_secrets else campaign.but(draft=None)
        entries = {
            id: entry
            for id, entry in campaign.amendments.entries.items()
            if not self._withholds(entry.secret)
        }
        tables = {
            id: table
            for id, table in campaign.amendments.tables.items()
            if not self._withholds(table.secret)
        }
        amendments = campaign.amendments.but(entries=entries, tables=tables)
        if amendments == campaign.amendments:
            return campaign
        return campaign.but(amendments=amendments)

    def rules(self) -> Rules:
        return Rules(self.desk.game(self.campaign_id).rulebook, self.campaign().amendments)

    def scene(self, id: str) -> Scene[Any] | None:
        """None for a character who is a secret altogether."""
        scene = self.desk.bare_scene(id)
        if self._withholds(
            scene.character.own_visibility not in self._shown or id in self._secret_ids
        ):
            return None
        members = {
            id: self._character(member)
            for id, member in scene.members.items()
            if id not in scene.trashed
            and not self._withholds(member.own_visibility not in self._shown)
        }
        character = self._character(scene.character)
        character = character.but(members=tuple(id for id in character.members if id in members))
        return scene.but(character=character, members=members)

    def _character(self, character: Character) -> Character:
        if self.with_secrets:
            return character
        public = without_secret_passages(character).but(secrets="", cover_name="")
        self._withholds(public != character)
        return public

    def pages(self) -> list[JournalPage]:
        pages = journal.pages(self.desk, self.campaign_id)
        return [shown for page in pages if (shown := self.page(page))]

    def page(self, page: JournalPage) -> JournalPage | None:
        if self.with_secrets:
            return page
        if self._withholds(page.visibility not in self._shown):
            return None
        text = self.links.text_for_players(page.text, self._shown)
        title = without_passages(page.title)
        self._withholds(title != page.title or self.links.has_secrets(page.text, self._shown))
        pinned = tuple(id for id in page.pinned if self._is_open(id))
        return page.but(title=title, text=text, file_name="", pinned=pinned)

    def _is_open(self, id: str) -> bool:
        target = self.links.targets.get(id)
        return target is not None and not self._withholds(target.visibility not in self._shown)

    def relations(self) -> list[Relation]:
        return [
            each
            for each in journal.relations(self.desk, self.campaign_id)
            if not self._withholds(each.secret or self._secret_ids & {each.of, each.to})
        ]

    def log(self, entries: list[LogEntry]) -> list[LogEntry]:
        """An NPC's roll shows only how it came out, and a secret one's only if others are in it."""
        if self.with_secrets:
            return entries
        return [shown for entry in entries if (shown := self._roll(entry))]

    def _roll(self, entry: LogEntry) -> LogEntry | None:
        if entry.private:
            return None
        cast = self.desk.roster.of(self.campaign_id)
        about = [cast[id] for id in entry.about if id in cast]
        secret = [each for each in about if each.id in self._secret_ids]
        if len(about) < len(entry.about) or (secret and secret == about):
            return None
        npcs = {each.id for each in about if each.role == "npc" or each in secret}
        if npcs:
            own_dice = entry.thrown if entry.by and entry.by not in npcs else ()
            entry = entry.but(thrown=own_dice, steps=())
        for each in secret:
            # The name in an old roll may be one that they have since given up.
            named = _renamed(entry, each.name, tr("Someone"))
            if named == entry or each.name in msgspec.json.encode(named).decode():
                return None
            entry = named
        return entry


def _renamed(record: R, name: str, stand_in: str) -> R:
    """Boards and rolls keep sentences about what has happened, with names as their arguments."""

    def walk(data: Any, in_sentence: bool) -> Any:
        if isinstance(data, dict):
            return {key: walk(data[key], in_sentence or key == "arguments") for key in data}
        if isinstance(data, list | tuple):
            return [walk(item, in_sentence) for item in data]
        return stand_in if in_sentence and data == name else data

    return msgspec.convert(walk(msgspec.to_builtins(record), False), type(record))
