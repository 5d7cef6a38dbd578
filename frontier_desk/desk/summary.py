"""What the lists show of a character. Summaries are a cache, never the truth."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from frontier_desk.desk.players.notes import public_emblem, without_secret_passages
from frontier_desk.exchange.prose.spellings import links_in
from frontier_desk.library.rows import Row
from frontier_desk.tabletop.character.character import INJURIES, STATUSES, Injury
from frontier_desk.tabletop.character.resting import needs_rest
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.emblems import STRANGER, emblem_of
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.loading import Newer, Unreadable
from frontier_desk.tabletop.messages import Text, english, folded, joined, render, say, tr
from frontier_desk.tabletop.visibility import Visibility


class Summary(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    id: str
    name: str
    sort_name: str
    words: str
    """Everything searchable, folded."""
    secret_words: str = ""
    concept: str = ""
    role: str = "npc"
    faction: str = ""
    whereabouts: str = ""
    status: str = "alive"
    tags: tuple[str, ...] = ()
    portrait: str = ""
    numbers: tuple[int | str, ...] = ()
    faults: int = 0
    chores: int = 0
    visibility: Visibility = "hidden"
    """The character's own. `Roster.visibility` also takes their group's into account."""
    cover_name: str = ""
    extra: bool = False
    members: tuple[str, ...] = ()
    holding: Mapping[str, int] | None = None
    unreadable: bool = False
    """It is damaged, or too new to open."""
    newer: bool = False
    """The reason is that a newer release saved it."""
    mounts: tuple[str, ...] = ()
    creature: bool = False
    injury: Injury = "unhurt"
    aliases: tuple[str, ...] = ()
    story_only: bool = False
    is_group: bool = False
    needs_rest: bool = False
    """Whether the passing of time can change the character."""
    links: tuple[str, ...] = ()
    """The names that the character's notes link to."""
    emblem: str = STRANGER
    public_emblem: str = STRANGER
    bounty: int = 0

    @property
    def face(self) -> str:
        """The hash of the portrait, or else the id of the emblem."""
        return self.portrait or self.emblem

    @property
    def condition(self) -> Text:
        """Dead, missing or how hurt. It is empty for someone alive and well."""
        if self.status == "alive" and self.injury == "unhurt":
            return ""
        notes = []
        if self.status != "alive":
            notes.append(STATUSES[self.status])
        if self.injury not in ("unhurt", "dead"):
            notes.append(INJURIES[self.injury])
        return joined(notes, ", ")

    @property
    def followers(self) -> tuple[str, ...]:
        """Whoever goes where the character goes: a group's members, or a rider's mounts."""
        return self.members or self.mounts

    @property
    def title(self) -> str:
        return self.name or tr("Nameless")

    @property
    def why_unreadable(self) -> Text:
        return say("newer") if self.newer else say("damaged")

    @property
    def billing(self) -> tuple[bool, bool]:
        """Sorts groups first, then player characters."""
        return not self.members, self.role != "pc"


def key_numbers(scene: Scene[Any]) -> Sequence[tuple[Text, int | str]]:
    """The game's, or none for an NPC who has no numbers."""
    if scene.character.story_only:
        return ()
    return game_of(scene).key_numbers(scene)


def summarize(scene: Scene[Any]) -> Summary:
    """Works out the character's key numbers and problems, and the words that find them."""
    character = scene.character
    problems = all_problems(scene)
    chores = sum(problem.chore for problem in problems)
    words, secret_words = _search_words(scene)
    holding = {name: count for name, count in scene.game.holding(character).items() if count}
    return Summary(
        id=character.id,
        name=character.name,
        sort_name=folded(character.name),
        words=folded("\n".join(words)),
        secret_words=folded("\n".join(secret_words)),
        concept=character.concept,
        role=character.role,
        faction=character.faction,
        whereabouts=character.whereabouts,
        status=scene.status,
        tags=character.tags,
        portrait=character.portrait,
        emblem=emblem_of(character),
        public_emblem=public_emblem(character),
        numbers=tuple(value for _, value in key_numbers(scene)),
        faults=len(problems) - chores,
        chores=chores,
        visibility=character.own_visibility,
        cover_name=character.cover_name,
        bounty=character.bounty,
        extra=character.extra,
        members=character.members if character.is_group else (),
        mounts=character.mounts,
        creature=character.creature,
        injury=scene.injury,
        aliases=character.aliases,
        links=tuple(link.name for link in links_in(f"{character.notes}\n{character.secrets}")),
        story_only=character.story_only,
        is_group=character.is_group,
        needs_rest=needs_rest(game_of(scene).resting, scene),
        holding=holding or None,
    )


def _search_words(scene: Scene[Any]) -> tuple[list[str], list[str]]:
    """Those that anyone may search by, and those for the GM alone."""
    character = without_secret_passages(scene.character)
    whole = scene.character
    secrets = [whole.secrets, whole.look, whole.voice, whole.want, *whole.aliases]
    secrets += [f"{field.name} {field.text}" for field in whole.own_fields]
    if character != scene.character:
        secrets.append(scene.character.notes)
        secrets += [pick.detail for pick in scene.character.picks]
        scene = scene.with_character(character)
    words = [character.name, character.cover_name, character.concept, *character.tags]
    words += [character.faction, character.whereabouts, character.notes, character.player]
    things = set()
    for held in scene.everything_held:
        things.update([english(held.title), render(held.title)])
    if character.role == "npc":
        return words, [*secrets, *sorted(things)]
    return [*words, *sorted(things)], secrets


class _Label(msgspec.Struct):
    name: str = ""
    title: str = ""


def salvaged_name(row: Row) -> str:
    """As much of a name as can be found in a row, even a damaged one."""
    document = row.raw_bytes
    with suppress(msgspec.MsgspecError, UnicodeError):
        label = msgspec.json.decode(document, type=_Label)
        return label.name or label.title
    found = re.search(rb'"(?:name|title)":\s*"([^"]{1,200})', document)
    return found[1].decode(errors="replace") if found else ""


def summarize_unreadable(row: Row, *, newer: bool) -> Summary:
    """Nobody can tell whether such a character was secret, so it is treated as if it were."""
    name = salvaged_name(row)
    return Summary(
        id=row.id,
        name=name,
        sort_name=folded(name),
        words=folded(name),
        faults=1,
        visibility="secret",
        unreadable=True,
        newer=newer,
    )


def unreadable_report(records: Iterable[tuple[str, Unreadable]]) -> Text:
    """Names what is missing from the lists, and why. Empty if nothing is."""
    damaged: list[str] = []
    newer: list[str] = []
    for name, error in records:
        names = newer if isinstance(error, Newer) else damaged
        names.append(name or "?")
    about_damaged = say(
        "Damaged, so left untouched and not listed: {names}. Try a backup.", names=tuple(damaged)
    )
    about_newer = say(
        "Saved by a newer Frontier Desk, so left untouched and not listed: {names}. "
        "Update to open them.",
        names=tuple(newer),
    )
    if damaged and newer:
        return say("{first} {second}", first=about_damaged, second=about_newer)
    if newer:
        return about_newer
    return about_damaged if damaged else ""
