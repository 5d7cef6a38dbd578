"""Copies of a campaign's documents, each built on a blank from a list of allowed fields.

A field that is added to a stored type is therefore private until a list names it.
"""

from collections.abc import Collection, Iterable
from copy import deepcopy
from functools import cached_property
from typing import Any, TypeVar

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.campaign.posters import posters_of
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import plain
from frontier_desk.desk.players.names import NameFinder, unshown_names, without_secrets
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.desk.players.secret_rules import tidied, without_loose_ends
from frontier_desk.exchange.prose.passages import may_have_passages, without_passages
from frontier_desk.exchange.prose.spellings import links_in, relinked
from frontier_desk.exchange.prose.tree import Link
from frontier_desk.tabletop.campaign import Campaign, JournalPage, Relation
from frontier_desk.tabletop.character.character import Character, LedgerLine, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Unreadable, load
from frontier_desk.tabletop.messages import Mention, Text, english, rewritten, say
from frontier_desk.tabletop.rules.entries import Entry, Pattern, Table
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules
from frontier_desk.tabletop.stored import Stored
from frontier_desk.tabletop.visibility import Visibility, least_visible

S = TypeVar("S", bound=Stored)

_CHARACTER = (
    *("id", "name", "concept", "role", "mode", "portrait", "ratings", "adjustments"),
    *("refunded", "tags", "status", "extra", "exchanges", "creature", "story_only"),
    *("player", "age", "mending", "emblem"),
)
_FOR_THE_GM = ("look", "voice")
"""A character's fields that are in the GM's own files, and in nothing for players."""
_PICK = ("id", "level", "detail", "waived", "fields")
_LEDGER_LINE = ("id", "date", "amount", "purchase", "corrections")
_ENTRY = (
    *("id", "kind", "name", "origin", "summary", "heading", "levels", "prompt", "suggestions"),
    *("requires", "bonuses", "fields", "unconfirmed", "banned", "offered"),
    "level_summaries",
)
_TABLE = ("id", "name", "origin", "rows", "summary", "dice", "columns", "family")
_CAMPAIGN = ("id", "game", "date", "minute", "stock", "purse")
_PAGE = ("id", "kind", "date", "visibility", "map", "closed", "until", "played", "deadline")
_RELATION = ("id", "of", "to")

_REWRITTEN = ("picks", "ledger", "members", "faction", "whereabouts", "notes", "bounty")
"""A character's fields that are allowed in part."""


def private_fields(game: Game[Any], character: Character) -> list[str]:
    """What a file without secrets may leave out of a character. Update leaves it alone."""
    allowed = {*_CHARACTER, *_REWRITTEN, *game.public_fields}
    return [name for name in character.__struct_fields__ if name not in allowed]


def _copy(original: S, allowed: Iterable[str], **rewritten: Any) -> S:
    fields = {name: getattr(original, name) for name in allowed}
    return type(original)(**fields, **rewritten)


def _visibility_without_cover(character: Character) -> Visibility:
    """A copy has the true name and no cover name, so it must not arrive anywhere as known."""
    if character.cover_name and character.role == "npc":
        return least_visible(character.visibility, "hidden")
    return character.visibility


class AllowedCopies:
    """One campaign without its secrets, and with only what has one of the `shown` visibilities."""

    def __init__(self, desk: Desk, campaign_id: str, shown: Collection[Visibility]) -> None:
        self._desk = desk
        self._campaign_id = campaign_id
        self._shown = shown
        self.left_out = False
        """Whether anything that has been asked for was incomplete."""

    @cached_property
    def links(self) -> Links:
        """Everything that can be linked to, secret or not."""
        return journal.links_of(self._desk, self._campaign_id)

    def shows(self, character_id: str) -> bool:
        """Whether a character may be seen at all."""
        return self._desk.roster.visibility(self._campaign_id, character_id) in self._shown

    def text(self, markdown: str) -> str:
        """A page's text or a note, without secret passages and links to what is not shown."""
        if "[" not in markdown and not may_have_passages(markdown):
            return markdown
        if self.links.has_secrets(markdown, self._shown):
            self.left_out = True
        return self.links.text_for_players(markdown, self._shown)

    def label(self, typed: str) -> str:
        """A faction or whereabouts. It is empty if it names anything that is not shown."""
        if self._unshown_names.found_in(without_passages(typed)):
            self.left_out = True
            return ""
        return self.line(typed)

    def line(self, typed: str) -> str:
        """A name, a title or the like, without any secret passage."""
        allowed = without_passages(typed)
        self._compare(typed, allowed)
        return allowed

    @cached_property
    def _unshown_names(self) -> NameFinder:
        return unshown_names(self.links, tuple(self._shown))

    @property
    def _is_for_players(self) -> bool:
        return "hidden" not in self._shown

    def _compare(self, original: object, copy: object) -> None:
        if original != copy:
            self.left_out = True

    # The rules

    @cached_property
    def rules(self) -> Rules:
        """Without secret entries and tables. Players do not get an archetype's numbers."""
        original = self._desk.campaign(self._campaign_id).amendments
        entries = {}
        for id, entry in original.entries.items():
            if not entry.secret:
                entries[id] = self._entry(entry)
        tables: dict[str, Table] = {}
        for id, table in original.tables.items():
            if not table.secret:
                tables[id] = _copy(table, _TABLE)
        amendments = Amendments(options=original.options, entries=entries, tables=tables)
        amendments = without_secret_passages(amendments)
        self._compare(original, amendments)
        return without_loose_ends(Rules(self._blank.rules.book, amendments), self._blank.rules)

    @cached_property
    def _blank(self) -> Scene[Any]:
        return self._desk.blank_scene(self._desk.campaign(self._campaign_id))

    def _entry(self, entry: Entry) -> Entry:
        if self._is_for_players or entry.pattern is None:
            return _copy(entry, _ENTRY)
        return _copy(entry, _ENTRY, pattern=self._pattern(entry.pattern))

    def _pattern(self, pattern: Pattern) -> Pattern | None:
        """The character that an archetype was saved from is copied like any other."""
        kind = game_of(self._blank).character_kind
        try:
            documents = deepcopy([pattern.character, *pattern.mounts])
            saved = [load(each, kind, pattern.version) for each in documents]
        except Unreadable:
            return None
        copies = [self._character(self._blank.with_character(each)) for each in saved]
        if copies == saved:
            return pattern
        character, *mounts = map(plain, copies)
        return Pattern(DOCUMENT_VERSION, character, tuple(mounts))

    def campaign(self) -> Campaign:
        """Changes to the rules that are not yet applied are left out."""
        original = self._desk.campaign(self._campaign_id)
        name = self.line(original.name)
        return _copy(original, _CAMPAIGN, name=name, amendments=self.rules.amendments)

    # Characters

    def scene(self, id: str) -> Scene[Any] | None:
        """A character's sheet, with those of its members who are shown."""
        original = self._desk.bare_scene(id)
        if not self.shows(id):
            self.left_out = True
            return None
        members = {}
        for member_id in original.members.keys() - original.trashed:
            if self.shows(member_id):
                members[member_id] = self._character(original.member(member_id))
            else:
                self.left_out = True
        return Scene(
            game=original.game,
            rules=self.rules,
            character=self._tidied(self._character(original)),
            members={id: self._tidied(members[id]) for id in original.members if id in members},
            stock=original.stock,
            today=original.today,
        )

    def _tidied(self, character: Character) -> Character:
        """Its picks' entries refer to no secret rule."""
        for pick in character.picks:
            if pick.entry.id in self.rules.amendments.entries:
                entry = tidied(pick.entry, self.rules, self._blank.rules)
                character = character.with_pick(pick.but(entry=entry))
        return character

    def _character(self, scene: Scene[Any]) -> Character:
        original: Character = scene.character
        game = game_of(scene)
        own_fields = [name for name in game.public_fields if name in original.__struct_fields__]
        if not self._is_for_players:
            own_fields += _FOR_THE_GM
        copy = _copy(
            original,
            [*_CHARACTER, *own_fields],
            picks=self._picks(scene),
            ledger=self._ledger(scene),
            members=tuple(filter(self.shows, original.members)),
            faction=self.label(original.faction),
            whereabouts=self.label(original.whereabouts),
            notes=self._notes(original.notes),
            visibility=_visibility_without_cover(original),
            bounty=self.bounty(original.id),
        )
        self._compare(original.bounty, copy.bounty)
        for name in private_fields(game, original):
            self._compare(getattr(original, name), getattr(copy, name))
        cleaned = without_secret_passages(copy)
        self._compare(copy, cleaned)
        return cleaned

    def bounty(self, character_id: str) -> int:
        """What players have read on a poster, unless it is lifted or would see through a cover."""
        summary = self._desk.roster.of(self._campaign_id).get(character_id)
        if summary is None or not summary.bounty:
            return 0
        pages = journal.pages(self._desk, self._campaign_id)
        shown = [page for page in pages if page.visibility in self._shown]
        posters = posters_of(shown, character_id)
        if not self._is_for_players:
            is_secret = posters_of(pages, character_id) and not posters
            return 0 if is_secret else summary.bounty
        for poster in reversed(posters.values()):
            if summary.cover_name in ("", poster.name):
                return poster.reward
        return 0

    def _notes(self, typed: str) -> str:
        """Notes are read as they were typed, so they are written afresh only for a link's sake."""
        notes = self.line(typed)
        if all(map(self._may_stand, links_in(notes))):
            return notes
        return relinked(self.text(notes), lambda link: Link("", link.name))

    def _may_stand(self, link: Link) -> bool:
        target = self.links.target(link)
        return target is not None and target.visibility in self._shown and not target.cover_name

    def _picks(self, scene: Scene[Any]) -> tuple[Pick, ...]:
        picks = []
        for held in scene.everything_held:
            if held.entry.secret:
                self.left_out = True
            else:
                picks.append(_copy(held.pick, _PICK, entry=_copy(held.entry, _ENTRY)))
        return tuple(picks)

    def _ledger(self, scene: Scene[Any]) -> tuple[LedgerLine, ...]:
        """Every line stays, so that the balance is right, but none names anything secret."""
        entries = [held.entry for held in scene.everything_held]
        entries.extend(scene.rules.amendments.entries.values())
        secret_names = {english(entry.name) for entry in entries if entry.secret}

        def allowed(part: Mention | Text) -> Text:
            if isinstance(part, Mention):
                return self._name(part.id)
            return "…" if english(part) in secret_names else part

        lines = []
        for line in scene.character.ledger:
            lines.append(_copy(line, _LEDGER_LINE, note=rewritten(line.note, allowed)))
        return tuple(lines)

    def _name(self, character_id: str) -> Text:
        if not self.shows(character_id):
            return say("Someone")
        summary = self._desk.roster.of(self._campaign_id)[character_id]
        return summary.cover_name or summary.title

    # The journal

    def page(self, original: JournalPage) -> JournalPage | None:
        """None for a page that is not shown. Of a prop, players get only what is on it."""
        if original.visibility not in self._shown:
            self.left_out = True
            return None
        prop = original.prop and without_secrets(original.prop, self.links)
        self._compare(original.prop, prop)
        if prop and self._is_for_players:
            return _copy(original, _PAGE, prop=prop, title=prop.title())
        return _copy(
            original,
            _PAGE,
            prop=prop,
            title=self.line(original.title),
            text=self.text(original.text),
            pinned=tuple(filter(self._shows_target, original.pinned)),
            inside=original.inside if self._shows_target(original.inside) else "",
            pins={id: point for id, point in original.pins.items() if self._shows_target(id)},
        )

    def _shows_target(self, id: str) -> bool:
        target = self.links.targets.get(id)
        return target is not None and target.visibility in self._shown

    def relations(self, of: str = "") -> list[Relation]:
        """Those that are not secret, between what is shown under its own name."""
        copies = []
        for relation in journal.relations(self._desk, self._campaign_id, of):
            if not relation.secret and self._is_named(relation.of) and self._is_named(relation.to):
                copies.append(_copy(relation, _RELATION, word=self.line(relation.word)))
            else:
                self.left_out = True
        return copies

    def _is_named(self, id: str) -> bool:
        summary = self._desk.roster.of(self._campaign_id).get(id)
        if summary is None:
            return self._shows_target(id)
        return self.shows(id) and not (self._is_for_players and summary.cover_name)
