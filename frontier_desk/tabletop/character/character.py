"""What the characters of all games have in common. Each game adds its own play state."""

import dataclasses
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from msgspec import Meta, field
from msgspec.structs import replace

from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Message, Text, joined, mention, say, without_number
from frontier_desk.tabletop.money import Bounty
from frontier_desk.tabletop.rules.entries import Entry, Level
from frontier_desk.tabletop.stored import Stored, new_id
from frontier_desk.tabletop.visibility import Visibility

Mode = Literal["create", "play", "free"]
Role = Literal["pc", "npc"]
Status = Literal["alive", "dead", "missing"]
Injury = Literal["unhurt", "hurt", "badly-hurt", "down", "dead"]
Amount = Annotated[int, Meta(ge=-999_999, le=999_999)]

MODES: dict[Mode, Message] = {
    "create": say("Create"),
    "play": say("Play"),
    "free": say("Free edit"),
}
ROLES: dict[str, Text] = {"pc": say("Player character"), "npc": say("NPC")}
STATUSES: dict[str, Text] = {"alive": say("Alive"), "dead": say("Dead"), "missing": say("Missing")}
INJURIES: dict[Injury, Text] = {
    "unhurt": say("Unhurt"),
    "hurt": say("Hurt"),
    "badly-hurt": say("Badly hurt"),
    "down": say("Down"),
    "dead": say("Dead"),
}


class Pick(Stored, frozen=True):
    """An entry that a character has taken. The copy serves when the rules no longer have it."""

    entry: Entry
    level: Level = 1
    detail: str = ""
    waived: bool = False
    fields: Mapping[str, Value] = {}
    """This character's own numbers for the entry, and its state, such as rounds fired."""
    id: str = field(default_factory=new_id)


class Adjustment(Stored, frozen=True):
    """The user's own addition to the derived number that `target` names."""

    target: str
    name: str
    amount: Level


class Purchase(Stored, frozen=True):
    """One step of a rating or of a pick, up or down. `before` is None if the pick was new."""

    target: str
    before: Level | None
    after: Level

    @property
    def lowers(self) -> bool:
        """Whether it is a step down."""
        return self.before is not None and self.after < self.before


class LedgerLine(Stored, frozen=True):
    """An award, with a positive amount, or a charge, with a negative one."""

    date: str
    note: Text
    amount: Amount
    purchase: Purchase | None = None
    corrections: int = 0
    """When two copies of a ledger are merged, the line corrected more often wins."""
    id: str = field(default_factory=new_id)

    @property
    def lowers(self) -> bool:
        """Whether it records a step that was given up."""
        return self.purchase is not None and self.purchase.lowers


class Exchange(Stored, frozen=True, kw_only=True):
    """A file that held the character. It says who sent it and when, but none of the values."""

    sender: str = ""
    """A checksum that stands for the library. Empty if the file did not say."""
    place: str = ""
    """A checksum that differs between copies of that library."""
    made: str = ""
    seen: Mapping[str, str] = {}
    """For each other sender, when the latest file that this one had merged was made."""
    fingerprint: str = ""
    """A checksum for each value."""


class OwnField(Stored, frozen=True):
    """Something that the GM keeps about a character, under a name of the GM's choosing."""

    name: str
    text: str = ""
    id: str = field(default_factory=new_id)


class Character(Stored, frozen=True, kw_only=True, dict=True):
    """Choices and play state, never a derived number."""

    when_fresh: ClassVar[Mapping[str, object]] = {}
    """The fields that a fight wears down, each with its value before any harm."""

    id: str = field(default_factory=new_id)
    name: str = ""
    concept: str = ""
    role: Role = "pc"
    mode: Mode = "create"
    portrait: str = ""
    emblem: str = ""
    """The one that the user chose. To learn which is shown, ask `emblem_of`."""
    ratings: Mapping[str, Level] = {}
    picks: tuple[Pick, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    ledger: tuple[LedgerLine, ...] = ()
    refunded: tuple[str, ...] = ()
    """Ids of lines struck from the ledger, so that merging an older copy cannot revive them."""
    members: tuple[str, ...] = ()
    """The characters that belong to this one, as figures do to a posse and mounts to a rider."""
    creature: bool = False
    """An animal or a monster, with a short sheet and no ledger."""
    story_only: bool = False
    """An NPC who has no numbers yet. Nothing may ask the game about such a character."""
    player: str = ""
    age: str = ""
    look: str = ""
    voice: str = ""
    want: str = ""
    aliases: tuple[str, ...] = ()
    own_fields: tuple[OwnField, ...] = ()
    tags: tuple[str, ...] = ()
    faction: str = ""
    whereabouts: str = ""
    status: Status = "alive"
    bounty: Bounty = 0
    """The price on their head. Players know of it only from a wanted poster."""
    mending: Mapping[str, Annotated[int, Meta(ge=0)]] = {}
    """The minutes spent so far toward each thing that time heals, under names of the game's."""
    notes: str = ""
    secrets: str = ""
    visibility: Visibility = "hidden"
    """As the GM has set it. To learn who may see the character, ask `own_visibility`."""
    cover_name: str = ""
    """What the players call someone whose true name they do not know."""
    extra: bool = False
    """Made for one fight, and left out of the cast."""
    exchanges: tuple[Exchange, ...] = ()
    """The latest files that were merged in, from which Update tells who changed what."""
    note_checksum: str = ""
    """Of the note that the character was last imported from, as for a journal page."""

    @lazy
    def build(self) -> object:
        """The same object for all the copies that differ only by what a fight wears down."""
        return object()

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced. An unknown field raises a `TypeError`."""
        copy = replace(self, **changes)
        for name in changes:
            if name not in self.when_fresh:
                return copy
        return self._of_this_build(copy)

    def with_rounds(self, picks: tuple[Pick, ...]) -> Self:
        """With picks that differ from its own only by the rounds that were fired."""
        return self._of_this_build(replace(self, picks=picks))

    def _of_this_build(self, copy: Self) -> Self:
        known = copy.__dict__
        known["build"] = self.build
        known["title"] = self.title
        return copy

    def fresh(self) -> Self:
        """A copy that is unhurt, rested and fully loaded."""
        return self.but(**self.when_fresh).with_rounds(tuple(map(_loaded, self.picks)))

    @lazy
    def title(self) -> Text:
        """The name to show, also for a character who has none yet."""
        return mention(self.id, self.name or say("Nameless"))

    @property
    def name_without_number(self) -> str:
        return without_number(self.name)

    @property
    def public_name(self) -> str:
        """The name that players go by."""
        return self.cover_name or self.name

    @property
    def own_visibility(self) -> Visibility:
        """A player character is known unless secret. A group may hide its members further."""
        if self.role == "pc" and self.visibility == "hidden":
            return "known"
        return self.visibility

    @property
    def is_group(self) -> bool:
        """Whether this is a posse or the like, and not one person or creature."""
        return False

    @property
    def is_person(self) -> bool:
        """Whether this is neither a creature nor a group."""
        return not self.creature and not self.is_group

    @property
    def mounts(self) -> tuple[str, ...]:
        """Whoever belongs to a single character is a mount."""
        return () if self.is_group else self.members

    @property
    def uses_ledger(self) -> bool:
        """Whether the character is in Play, or has lines from having been."""
        return self.mode == "play" or bool(self.ledger)

    @property
    def balance(self) -> int:
        """What is left to spend. It is negative if the ledger is overspent."""
        return sum(line.amount for line in self.ledger)

    def rated(self, id: str, level: int) -> Self:
        """A copy with one rating set, and nothing charged."""
        return self.but(ratings={**self.ratings, id: level})

    def with_pick(self, pick: Pick) -> Self:
        """Adds the pick, or replaces the one with its id."""
        if all(old.id != pick.id for old in self.picks):
            return self.but(picks=(*self.picks, pick))
        picks = list(self.picks)
        for index, old in enumerate(picks):
            if old.id == pick.id:
                picks[index] = pick
        return self.but(picks=tuple(picks))

    def without_pick(self, id: str) -> Self:
        """A copy without the pick, and with nothing refunded."""
        return self.but(picks=tuple(pick for pick in self.picks if pick.id != id))


def _loaded(pick: Pick) -> Pick:
    if "fired" not in pick.fields:
        return pick
    return pick.but(fields={id: value for id, value in pick.fields.items() if id != "fired"})


C = TypeVar("C", bound=Character)


@immutable(slots=True)
class Held:
    """A pick under the campaign's rules. Its values are the entry's, then the character's own."""

    values: Values
    """The rules read them through a `PickView`."""
    pick: Pick
    entry: Entry
    views: dict[type, Any] = dataclasses.field(compare=False, repr=False)
    """The typed views that have been read from it."""

    @classmethod
    def of(cls, pick: Pick, entry: Entry) -> "Held":
        """The pick, read with this version of its entry."""
        return cls(Values({**entry.fields, **pick.fields}), pick, entry, {})

    @property
    def id(self) -> str:
        """The pick's own id, not the entry's."""
        return self.pick.id

    @property
    def level(self) -> int:
        return self.pick.level

    @property
    def summary(self) -> Text:
        """What the entry does, with what each level that is held adds."""
        entry = self.entry
        reached = [each.summary for each in entry.level_summaries if each.level <= self.level]
        return joined([entry.summary, *reached], " ")

    @property
    def detail(self) -> Text:
        """A suggested detail is stored in English, so that the rules know it in any language."""
        suggested = Message(self.pick.detail)
        if suggested in self.entry.suggestions:
            return suggested
        return self.pick.detail

    @property
    def title(self) -> Text:
        """The entry's name, with any detail in brackets."""
        if not self.pick.detail:
            return self.entry.name
        return say("{name} ({detail})", name=self.entry.name, detail=self.detail)
