"""What the lists show of a character. Summaries are a cache, never the truth."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from frontier_desk.library.rows import Row
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.character.todo import all_problems
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.loading import Newer, Unreadable
from frontier_desk.tabletop.messages import Text, english, folded, render, say, tr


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
    gm_only: bool = False
    extra: bool = False
    members: tuple[str, ...] = ()
    holding: Mapping[str, int] | None = None
    damaged: bool = False
    """It cannot be opened, whatever the reason."""
    newer: bool = False
    """The reason is that a newer release saved it."""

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


def summarize(scene: Scene[Any]) -> Summary:
    character, problems = scene.character, all_problems(scene)
    chores = sum(problem.chore for problem in problems)
    things = {spell(held.title) for held in scene.everything_held for spell in (english, render)}
    about = (character.concept, character.faction, character.whereabouts, character.notes)
    words = [character.name, *about, *character.tags]
    secret_words = [character.secrets]
    # What an NPC carries and can do is among the numbers that Table view hides.
    (secret_words if character.role == "npc" else words).extend(sorted(things))
    return Summary(
        character.id,
        character.name,
        folded(character.name),
        folded("\n".join(words)),
        folded("\n".join(secret_words)),
        character.concept,
        character.role,
        character.faction,
        character.whereabouts,
        character.status,
        character.tags,
        character.portrait,
        tuple(value for _, value in game_of(scene).key_numbers(scene)),
        len(problems) - chores,
        chores,
        character.gm_only,
        character.extra,
        character.members,
        {name: count for name, count in scene.game.holding(character).items() if count} or None,
    )


class _Label(msgspec.Struct):
    name: str = ""
    title: str = ""


def salvaged_name(row: Row) -> str:
    """As much of a name as can be found in a row, even a damaged one."""
    document = row.document if isinstance(row.document, bytes) else str(row.document).encode()
    with suppress(msgspec.MsgspecError, UnicodeError):
        label = msgspec.json.decode(document, type=_Label)
        return label.name or label.title
    found = re.search(rb'"(?:name|title)":\s*"([^"]{1,200})', document)
    return found[1].decode(errors="replace") if found else ""


def summarize_damaged(row: Row, *, newer: bool) -> Summary:
    # Nobody can tell whether it was secret, so it is treated as if it were.
    name = salvaged_name(row)
    return Summary(
        row.id, name, folded(name), folded(name), faults=1, gm_only=True, damaged=True, newer=newer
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
