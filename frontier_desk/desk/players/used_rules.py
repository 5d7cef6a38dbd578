"""The part of a campaign's rules that some characters need."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

import msgspec

from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import english, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Table
from frontier_desk.tabletop.rules.rulebook import Amendments, Rules

Rule = TypeVar("Rule", Entry, Table)


def finding_used_rules(rules: Rules, characters: Iterable[Character]) -> Job[Amendments]:
    """The options, and each entry and table that they, the characters or one another name.

    Everyone uses a changed table of the game's own, and an entry that gives everyone a rating.
    """
    amendments = rules.amendments
    shipped_tables = {table.id for table in rules.book.tables}
    rating_kinds = {kind.id for kind in rules.book.kinds if kind.ratings}
    entries = {id: each for id, each in amendments.entries.items() if each.kind in rating_kinds}
    tables = {id: each for id, each in amendments.tables.items() if id in shipped_tables}
    users: list[object] = [amendments.options, *characters, *entries.values(), *tables.values()]
    for user in users:
        text = msgspec.json.encode(user).decode()
        new_entries = _named_in(text, amendments.entries, entries)
        if isinstance(user, Entry) and user.kind in rules.kinds:
            new_entries |= _listed_in(user, rules, entries)
        new_tables = _named_in(text, amendments.tables, tables)
        entries |= new_entries
        tables |= new_tables
        users += [*new_entries.values(), *new_tables.values()]
        yield None
    return Amendments(options=amendments.options, entries=entries, tables=tables)


def _listed_in(user: Entry, rules: Rules, found: Collection[str]) -> dict[str, Entry]:
    """Some fields of an entry list other entries by name."""
    fields = rules.kinds[user.kind].fields
    lists = [user.values.text(field.id) for field in fields if field.lists]
    text = squeezed(" ".join(lists))
    listed = {}
    for id, entry in rules.amendments.entries.items():
        if text and id not in found and squeezed(english(entry.name)) in text:
            listed[id] = entry
    return listed


def _named_in(text: str, rules: Mapping[str, Rule], found: Collection[str]) -> dict[str, Rule]:
    return {id: rule for id, rule in rules.items() if id not in found and f'"{id}"' in text}
