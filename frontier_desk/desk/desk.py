"""An open library. Every change goes through a `Step`: one transaction, one undo, one notice."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import msgspec

from frontier_desk import __version__
from frontier_desk.desk import old_characters, writing
from frontier_desk.desk.documents import decode
from frontier_desk.desk.games import GameRegistry
from frontier_desk.desk.notice import Notice
from frontier_desk.desk.recovery import RowReader
from frontier_desk.desk.roster import Roster
from frontier_desk.desk.step import Step
from frontier_desk.desk.store import READ_WHOLE, Store
from frontier_desk.desk.summary import salvaged_name, unreadable_report
from frontier_desk.desk.undo import UndoStep
from frontier_desk.library.errors import Conflict, DamagedLibrary
from frontier_desk.library.file import LibraryFile
from frontier_desk.library.library import Library
from frontier_desk.library.opening import LONG_WAIT_MS
from frontier_desk.library.rows import (
    Row,
    TableName,
)
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import BaseScene, Scene
from frontier_desk.tabletop.fight.scene import AnyFightScene, AnyScene, FightScene
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.jobs import Job, finish, stage
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, DocumentKind, Unreadable
from frontier_desk.tabletop.messages import Message, Refusal, Text, name_order, say, tr
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.upgrades import CAMPAIGN
from frontier_desk.tabletop.visibility import least_visible

# The window and the command line take the library's few types from here.
__all__ = ["GONE", "DamagedLibrary", "Desk", "Notice", "Row", "TableName"]

D = TypeVar("D")
T = TypeVar("T")
S = TypeVar("S", bound=BaseScene[Any])
GONE = say("That is no longer in the library.")
_FILLING = 0.7
"""About what share of the time goes to filling a large step, before it is written."""


class Desk:
    def __init__(
        self,
        path: Path,
        games: GameRegistry,
        clock: Callable[[], datetime] = datetime.now,
        random: Random | None = None,
        *,
        wait_ms: int = LONG_WAIT_MS,
    ) -> None:
        """An edit waits `wait_ms` for another program to finish, and is then kept in memory."""
        self.path = path
        self.games = games
        self.clock = clock
        self.random = random or Random()
        self.store = Store(Library(LibraryFile(path, wait_ms, clock)), clock)
        """For the modules of this package only."""
        self.roster = Roster(self.store, self._summary_key, self.bare_scene)
        self.listeners: list[Callable[[Notice], None]] = []
        self.unreadable: dict[str, tuple[str, Unreadable]] = {}
        """Each campaign, fight and page that could not be read, by id: its name, and why not."""
        self._campaigns: dict[str, tuple[Row, Campaign]] = {}
        self._listed: dict[TableName, tuple[list[Row], list[Any]]] = {}
        """The latest list of each table, since many parts of the window ask after one change."""
        self._rules: dict[str, Rules] = {}
        old_characters.upgrade_all(self.store, lambda id: self.blank_scene(self.campaign(id)))

    def close(self) -> None:
        self.store.library.file.close()

    def stamp(self) -> str:
        return self.clock().isoformat(timespec="microseconds")

    @property
    def library_id(self) -> str:
        return self.store.library.file.version.library_id

    @property
    def has_written(self) -> bool:
        return self.store.library.file.writes > 0

    @property
    def file_is_unusable(self) -> bool:
        """Whether the library has been damaged, or replaced by what cannot be opened."""
        return self.store.file_error is not None

    @property
    def save_error(self) -> Message | None:
        """Why some edits are only in memory, if any are."""
        return self.store.save_error

    @property
    def is_writing(self) -> bool:
        """Whether a large step is on its way to the disk, so that reading would have to wait."""
        return self.store.is_writing

    @property
    def next_undo(self) -> UndoStep | None:
        return self.store.undoable[-1] if self.store.undoable else None

    @property
    def next_redo(self) -> UndoStep | None:
        return self.store.redoable[-1] if self.store.redoable else None

    # Reading

    def attachment(self, hash: str) -> bytes | None:
        return self.store.attachment(hash)

    def find_row(self, table_name: TableName, id: str) -> Row | None:
        """The row, even if it is in the trash."""
        return self.store.row(table_name, id)

    def rows(self, table_name: TableName, campaign_id: str = "") -> list[Row]:
        """Oldest first, those in the trash too."""
        return self.store.rows(table_name, campaign_id)

    def row(self, table_name: TableName, id: str) -> Row:
        if row := self.store.row(table_name, id):
            return row
        raise Refusal(GONE)

    def is_live(self, table_name: TableName, id: str) -> bool:
        row = self.store.row(table_name, id)
        return row is not None and not row.deleted

    def documents(self, table_name: TableName, campaign_id: str, kind: DocumentKind[D]) -> list[D]:
        """Those outside the trash, oldest first. A damaged one is left out, and noted."""
        rows = self.store.rows(table_name, campaign_id)
        if table_name not in self._listed or self._listed[table_name][0] != rows:
            self._listed[table_name] = rows, self._decoded(rows, kind)
        return list(self._listed[table_name][1])

    def _decoded(self, rows: list[Row], kind: DocumentKind[D]) -> list[D]:
        found = []
        for row in rows:
            if row.deleted:
                continue
            try:
                found.append(decode(row, kind))
            except Unreadable as error:
                self.unreadable[row.id] = salvaged_name(row), error
        return found

    def damage_report(self) -> Text:
        return unreadable_report(self.unreadable.values())

    def campaigns(self) -> list[Campaign]:
        return sorted(
            self.documents("campaigns", "", CAMPAIGN), key=lambda each: name_order(each.name)
        )

    def campaign(self, id: str) -> Campaign:
        row = self.row("campaigns", id)
        if id not in self._campaigns or self._campaigns[id][0] != row:
            self._campaigns[id] = row, decode(row, CAMPAIGN)
        return self._campaigns[id][1]

    def game(self, campaign_id: str) -> Game[Any]:
        return self.games[self.campaign(campaign_id).game]

    def _rules_of(self, campaign: Campaign) -> Rules:
        rules = self._rules.get(campaign.id)
        if rules is None or rules.amendments != campaign.amendments:
            rules = Rules(self.games[campaign.game].rulebook, campaign.amendments)
            self._rules[campaign.id] = rules
        return rules

    def summary_key(self, campaign: Campaign) -> str:
        """Stands for all that the campaign's summaries depend on, besides its characters."""
        # The sample sentence stands for the language, which the search words depend on.
        return _digest(self._rules_of(campaign), tr("Nameless"))

    def _summary_key(self, campaign_id: str) -> str:
        return self.summary_key(self.campaign(campaign_id))

    def blank_scene(self, campaign: Campaign, form: str = "") -> Scene[Any]:
        scene = self.games[campaign.game].blank_scene(self._rules_of(campaign), form)
        return scene.but(stock=campaign.stock, today=self.clock().date().isoformat())

    def character(self, id: str) -> Character:
        row = self.row("characters", id)
        character: Character = decode(row, self.game(row.campaign_id).character_kind)
        return character

    def bare_scene(self, id: str) -> Scene[Any]:
        """A character and its members, for looking at, without the rest of the campaign."""
        row = self.store.peek("characters", id) or self.row("characters", id)
        blank = self.blank_scene(self.campaign(row.campaign_id))
        try:
            character = decode(row, game_of(blank).character_kind)
        except Unreadable:
            self.roster.failed_to_load.add(id)
            raise
        return self.with_members(
            blank.with_character(character), character.members, row.campaign_id
        )

    def scene_to_change(self, id: str) -> Scene[Any]:
        """`bare_scene`, whose row is remembered so that a write can tell if it has changed."""
        return self.bare_scene(self.row("characters", id).id)

    def scene(self, id: str) -> Scene[Any]:
        """A character's scene, to edit or to roll on."""
        campaign_id = self.row("characters", id).campaign_id
        scene = self.bare_scene(id)
        elsewhere = self.roster.held_outside(campaign_id, {id, *scene.members})
        return scene.but(held_elsewhere=elsewhere)

    def fight_scene(self, id: str) -> AnyFightScene:
        """A fight with its fighters."""
        row = self.row("fights", id)
        blank = self.blank_scene(self.campaign(row.campaign_id))
        fight = decode(row, game_of(blank).fight_kind)
        scene = FightScene(
            game=blank.game, rules=blank.rules, fight=fight, stock=blank.stock, today=blank.today
        )
        scene = self.with_members(scene, fight.ids, row.campaign_id)
        scene = _with_stand_ins(scene, blank.character)
        scene = self._hidden_by_absent_groups(scene, row.campaign_id)
        return scene.but(held_elsewhere=self.roster.held_outside(row.campaign_id, scene.members))

    def _hidden_by_absent_groups(self, scene: AnyFightScene, home: str) -> AnyFightScene:
        """A figure who fights without their group is still no more visible than it is."""
        owners = self.roster.owners(home)
        for id, member in scene.members.items():
            if id in owners and owners[id].id not in scene.members:
                visibility = least_visible(member.own_visibility, owners[id].visibility)
                if visibility != member.own_visibility:
                    scene = scene.with_member(member.but(visibility=visibility))
        return scene

    def any_scene(self, id: str) -> AnyScene:
        """The scene of a character or of a fight."""
        if self.store.row("fights", id):
            return self.fight_scene(id)
        return self.scene(id)

    def with_members(
        self, scene: S, ids: Iterable[str], home: str, read: RowReader | None = None
    ) -> S:
        """One who has moved to another campaign is marked like one in the trash."""
        members: dict[str, Character] = {}
        trashed = set()
        read = read or self.store.row
        waiting = list(ids)
        for id in waiting:
            row = read("characters", id)
            if row is None or id in members:
                continue
            with suppress(Unreadable):
                members[id] = decode(row, game_of(scene).character_kind)
                waiting += members[id].members
                if row.deleted or row.campaign_id != home:
                    trashed.add(id)
        return scene.but(members=members, trashed=frozenset(trashed)) if members else scene

    def home_of(self, id: str) -> str:
        """The campaign of a character or a fight."""
        if home := self.roster.home_of(id):
            return home
        return (self.store.row("fights", id) or self.row("characters", id)).campaign_id

    # Writing

    def step(self, name: Text, gesture: str = "") -> Step:
        self.catch_up()
        return Step(self, name, gesture)

    def edit(self, id: str, name: Text, change: Callable[[Any], Any], gesture: str = "") -> None:
        with self.step(name, gesture) as step:
            before = self.any_scene(id)
            step.put_changes(self.home_of(id), before, change(before))

    def commit(self, step: Step) -> None:
        finish(self.committing(step))

    def committing(self, step: Step) -> Job[None]:
        """Only a large step pauses. Closed early, it leaves all of the step or none of it."""
        return writing.committing(self, step)

    def completing(self, step: Step, filling: Job[T]) -> Job[T]:
        """Runs a job that fills the step, and then commits it."""
        result = yield from stage(filling, 0.0, _FILLING)
        yield from stage(self.committing(step), _FILLING, 1.0)
        return result

    def undo(self) -> UndoStep | None:
        return finish(self.undoing())

    def undoing(self) -> Job[UndoStep | None]:
        """Gives the step taken back, if there was one."""
        if done := self.next_undo:
            yield from writing.undoing(self, done)
        return done

    def redo(self) -> UndoStep | None:
        return finish(self.redoing())

    def redoing(self) -> Job[UndoStep | None]:
        """Gives the step done again, if there was one."""
        if undone := self.next_redo:
            yield from writing.redoing(self, undone)
        return undone

    # Other programs, and the disk

    def needs_catching_up(self) -> bool:
        """Follows what other programs have done to the file, and says whether the lists have to."""
        if self.store.catch_up():
            self.roster.is_outdated = True
        return self.roster.is_outdated and not self.is_writing

    def catch_up(self) -> None:
        """Takes in what other programs have written, or have done to the file."""
        if self.needs_catching_up():
            self.roster.forget()
            self.announce(Notice())

    def catching_up(self, campaign_id: str) -> Job[None]:
        """`catch_up`, after reading a campaign again. Any step meanwhile overtakes it."""
        is_read = False
        with suppress(Refusal):  # The campaign may be gone.
            for table_name in READ_WHOLE:
                self.rows(table_name, campaign_id)
            is_read = yield from self.roster.reloading(campaign_id)
        if is_read:
            self.announce(Notice())
        else:
            self.catch_up()

    def retry(self) -> None:
        """Tries again to save what the disk refused."""
        error = self.save_error
        try:
            self.store.retry()
        except Conflict:
            self.roster.forget()
            self.announce(Notice())
            raise
        if self.save_error != error:
            self.announce(Notice())

    def retry_patiently(self) -> None:
        """The last try before closing, which waits for another program to finish."""
        self.store.library.file.wait_ms = LONG_WAIT_MS
        with suppress(Refusal):
            self.store.retry()

    def take_reports(self) -> list[Text]:
        """What the user has yet to be told about a replaced or deleted file."""
        reports = self.store.reports
        self.store.reports = []
        return reports

    def take_over_edits(self, closed: "Desk") -> None:
        """Writes the edits made at another desk, whose library this one has replaced."""
        self.store.take_over(closed.store.all_edits())

    def announce(self, notice: Notice) -> None:
        for listener in self.listeners:
            listener(notice)


@lru_cache(maxsize=16)
def _digest(rules: Rules, sample: str) -> str:
    basis = [__version__, DOCUMENT_VERSION, sample, rules.amendments]
    return sha256(msgspec.json.encode(basis)).hexdigest()[:16]


def _with_stand_ins(scene: AnyFightScene, blank: Character) -> AnyFightScene:
    """A fighter who was deleted for good, or is damaged, leaves a blank to keep the place."""
    for id in scene.fight.ids:
        if id not in scene.members:
            stand_in = blank.but(id=id, role="npc", mode="free", extra=True)
            scene = scene.with_member(stand_in).but(trashed=scene.trashed | {id})
    return scene
