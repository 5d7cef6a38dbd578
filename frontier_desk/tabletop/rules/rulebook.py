"""The rules in force: the base game, then the house rules, then a campaign's own edits."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from frontier_desk.tabletop.fields import Choice, Field, Value, Values, filled
from frontier_desk.tabletop.messages import Message, Text, english, render, squeezed
from frontier_desk.tabletop.rules.breakdown import Origin
from frontier_desk.tabletop.rules.entries import Entry, Kind, Option, Rating, Row, Table
from frontier_desk.tabletop.stored import Stored

F = TypeVar("F", bound=Field)
TRANSLATED_KEYS = frozenset({"name", "summary", "heading", "prompt", "when", "suggestions"})


class Amendments(Stored, frozen=True):
    """How one campaign differs from the shipped rules."""

    options: Mapping[str, Value] = {}
    entries: Mapping[str, Entry] = {}
    tables: Mapping[str, Table] = {}


class Patch(Stored, frozen=True):
    """What a house rule changes in an entry while its option has a certain value."""

    option: str
    entry: str
    set: dict[str, Any]
    equals: Value = True

    def applied(self, entry: Entry) -> Entry:
        plain = msgspec.to_builtins(entry)
        fields = {**entry.fields, **self.set.get("fields", {})}
        return msgspec.convert({**plain, **self.set, "fields": fields}, Entry)


class Rulebook(Stored, frozen=True):
    """Everything in a game's data folder."""

    ratings: tuple[Rating, ...] = ()
    options: tuple[Option, ...] = ()
    kinds: tuple[Kind, ...] = ()
    entries: tuple[Entry, ...] = ()
    tables: tuple[Table, ...] = ()
    patches: tuple[Patch, ...] = ()


def read_rulebook(*folders: Path) -> Rulebook:
    """A file's `[each]` table gives defaults for its entries."""
    lists: dict[str, list[Any]] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("*.toml"))):
        data = _marked(tomllib.loads(path.read_text("utf-8")))
        each = data.pop("each", {})
        data["entries"] = [each | entry for entry in data.get("entries", [])]
        for name, items in data.items():
            lists.setdefault(name, []).extend(items)
    return msgspec.convert(lists, Rulebook)


def _marked(data: Any, key: str = "") -> Any:
    """Shipped names and summaries become messages, so that they are translated."""
    if isinstance(data, dict):
        return {key: _marked(value, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_marked(item, key) for item in data]
    return {"template": data} if key in TRANSLATED_KEYS and data else data


def _named_after(entry: Entry, rating: Rating) -> Rating:
    name = entry.name
    if isinstance(rating.name, Message):
        name = rating.name.but(arguments={"trait": name})
    return rating.but(id=entry.id + rating.id, name=name)


class _KnownKeys(dict[str, Value]):
    """Every option has a value, so asking for one that is not here is a misspelling."""

    def get(self, key: str, default: Any = None, /) -> Any:
        return self[key]


@dataclass(frozen=True, eq=False)
class Rules:
    book: Rulebook
    amendments: Amendments = Amendments()

    @cached_property
    def options(self) -> Values:
        return Values(_KnownKeys(filled(self.option_fields, self.amendments.options).given))

    @cached_property
    def option_fields(self) -> Sequence[Option]:
        return [self._with_choices(option) for option in self.book.options]

    @cached_property
    def ratings(self) -> Mapping[str, Rating]:
        named_by_entries = [
            _named_after(entry, rating)
            for kind in self.book.kinds
            for rating in kind.ratings
            for entry in self.offered(kind.id)
        ]
        return {rating.id: rating for rating in (*self.book.ratings, *named_by_entries)}

    @cached_property
    def kinds(self) -> Mapping[str, Kind]:
        return {
            kind.id: kind.but(fields=tuple(map(self._with_choices, kind.fields)))
            for kind in self.book.kinds
        }

    def _with_choices(self, field: F) -> F:
        found: Sequence[Rating | Entry | Table | Row]
        match field.among.split(":"):
            case ["ratings", *groups]:
                found = [rating for rating in self.book.ratings if rating.group in groups]
            case ["entries", kind]:
                found = self.offered(kind)
            case ["tables", family]:
                found = [table for table in self.tables.values() if table.family == family]
            case ["rows", table]:
                found = self.tables[table].rows
            case _:
                return field
        return field.but(choices=(*field.choices, *(Choice(each.id, each.name) for each in found)))

    @cached_property
    def shipped_entries(self) -> Mapping[str, Entry]:
        entries = {entry.id: entry for entry in self.book.entries}
        for patch in self.book.patches:
            if self.options.given[patch.option] == patch.equals:
                entries[patch.entry] = patch.applied(entries[patch.entry])
        return entries

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        return {**self.shipped_entries, **self.amendments.entries}

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        return {**{table.id: table for table in self.book.tables}, **self.amendments.tables}

    def option(self, id: str) -> Option:
        return next(option for option in self.option_fields if option.id == id)

    def origin_of(self, option_id: str) -> Origin:
        option = self.option(option_id)
        return option.origin if self.options.given[option_id] == option.default else "yours"

    def group(self, group: str) -> list[Rating]:
        return [rating for rating in self.ratings.values() if rating.group == group]

    def offered(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.kind == kind and entry.offered]

    def choices(self, kind: str) -> dict[str, Text]:
        return {entry.id: entry.name for entry in self.offered(kind) if not entry.banned}

    def named(self, kind: str, name: str) -> Entry | None:
        """The entry that a person means by `name`."""
        return self._by_name.get((kind, squeezed(name)))

    @cached_property
    def _by_name(self) -> Mapping[tuple[str, str], Entry]:
        offered_last = sorted(self.entries.values(), key=lambda entry: entry.offered)
        return {
            (entry.kind, squeezed(spelling)): entry
            for entry in offered_last
            for spelling in (entry.id, render(entry.name), english(entry.name))
        }

    def with_option(self, id: str, value: Value) -> "Rules":
        options = {**self.amendments.options, id: value}
        if value == self.option(id).default:
            del options[id]
        return Rules(self.book, self.amendments.but(options=options))

    def with_entry(self, entry: Entry) -> "Rules":
        entries = {**self.amendments.entries, entry.id: entry}
        return Rules(self.book, self.amendments.but(entries=entries))

    def without(self, rule: Entry | Table) -> "Rules":
        """Back to what is shipped, or gone if the campaign made it up."""
        part = "entries" if isinstance(rule, Entry) else "tables"
        kept = {id: each for id, each in getattr(self.amendments, part).items() if id != rule.id}
        return Rules(self.book, self.amendments.but(**{part: kept}))

    def with_table(self, table: Table) -> "Rules":
        tables = {**self.amendments.tables, table.id: table}
        return Rules(self.book, self.amendments.but(tables=tables))
