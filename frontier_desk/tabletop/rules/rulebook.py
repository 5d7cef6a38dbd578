"""The rules in force: the base game, then the house rules, then a campaign's own edits."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from frontier_desk.tabletop.fields import Choice, Field, Value, Values, filled
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.languages import spellings_of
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
        """The entry with the patch's values. Its `fields` are merged, and the rest replaced."""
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
    """Joins the folders' TOML files. A file's `[each]` table gives defaults for its entries."""
    lists: dict[str, list[Any]] = {}
    for folder in folders:
        for path in sorted(folder.glob("*.toml")):
            for name, items in _read_file(path).items():
                lists.setdefault(name, []).extend(items)
    return msgspec.convert(lists, Rulebook)


def _read_file(path: Path) -> dict[str, list[Any]]:
    data: dict[str, Any] = _with_messages(tomli.loads(path.read_text("utf-8")))
    defaults = data.pop("each", {})
    data["entries"] = [defaults | entry for entry in data.get("entries", [])]
    return data


def _with_messages(data: Any, key: str = "") -> Any:
    """Shipped names and summaries become messages, so that they are translated."""
    if isinstance(data, dict):
        return {key: _with_messages(value, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_messages(item, key) for item in data]
    if key in TRANSLATED_KEYS and data:
        return {"template": data}
    return data


def _named_after(entry: Entry, rating: Rating) -> Rating:
    """One of a kind's ratings, as this entry gives it."""
    name = entry.name
    if isinstance(rating.name, Message):
        name = rating.name.but(arguments={"trait": name})
    return rating.but(id=entry.id + rating.id, name=name)


class _KnownKeys(dict[str, Value]):
    """Every option has a value, so asking for one that is not here is a misspelling."""

    def get(self, key: str, default: Any = None, /) -> Any:
        return self[key]


@immutable(eq=False)
class Rules:
    """A rulebook with one campaign's amendments over it."""

    book: Rulebook
    amendments: Amendments = Amendments()

    @cached_property
    def options(self) -> Values:
        """Every option's value. An unknown id raises a `KeyError`."""
        values = filled(self.option_fields, self.amendments.options)
        return Values(_KnownKeys(values.given))

    @cached_property
    def option_fields(self) -> Sequence[Option]:
        """The options, each with all that it can be set to."""
        return [self._with_choices(option) for option in self.book.options]

    @cached_property
    def ratings(self) -> Mapping[str, Rating]:
        """By id: the book's own, then those that the offered entries give every character."""
        ratings = {rating.id: rating for rating in self.book.ratings}
        for kind in self.book.kinds:
            for pattern in kind.ratings:
                for entry in self.offered(kind.id):
                    rating = _named_after(entry, pattern)
                    ratings[rating.id] = rating
        return ratings

    @cached_property
    def kinds(self) -> Mapping[str, Kind]:
        """By id, with the choices of their fields filled in."""
        kinds = {}
        for kind in self.book.kinds:
            fields = tuple(map(self._with_choices, kind.fields))
            kinds[kind.id] = kind.but(fields=fields)
        return kinds

    def _with_choices(self, field: F) -> F:
        """The field with the choices that its `among` asks for."""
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
        added = tuple(Choice(each.id, each.name) for each in found)
        return field.but(choices=field.choices + added)

    @cached_property
    def shipped_entries(self) -> Mapping[str, Entry]:
        """By id, as the house rules in force patch them, but without the campaign's edits."""
        entries = {entry.id: entry for entry in self.book.entries}
        for patch in self.book.patches:
            if self.options.given[patch.option] == patch.equals:
                entries[patch.entry] = patch.applied(entries[patch.entry])
        return entries

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """The entries in force, by id."""
        return {**self.shipped_entries, **self.amendments.entries}

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        """The tables in force, by id."""
        shipped = {table.id: table for table in self.book.tables}
        return {**shipped, **self.amendments.tables}

    def option(self, id: str) -> Option:
        """An option's definition. An unknown id raises a `KeyError`."""
        return self._options_by_id[id]

    @cached_property
    def _options_by_id(self) -> Mapping[str, Option]:
        return {option.id: option for option in self.option_fields}

    def origin_of(self, option_id: str) -> Origin:
        """Whose rule an option's present value is."""
        option = self.option(option_id)
        if self.options.given[option_id] == option.default:
            return option.origin
        return "yours"

    def group(self, group: str) -> list[Rating]:
        """The ratings of one group, such as the physical skills."""
        return [rating for rating in self.ratings.values() if rating.group == group]

    def offered(self, kind: str) -> list[Entry]:
        """The entries of a kind that the picker lists, banned ones included."""
        return [entry for entry in self.entries.values() if entry.kind == kind and entry.offered]

    def choices(self, kind: str) -> dict[str, Text]:
        """The names by id of what can be taken of a kind, for a `choice` field."""
        return {entry.id: entry.name for entry in self.offered(kind) if not entry.banned}

    def named(self, kind: str, name: str) -> Entry | None:
        """The entry that a person means by `name`."""
        key = kind, squeezed(name)
        return self._by_name.get(key) or self._by_translated_name.get(key)

    @cached_property
    def _by_translated_name(self) -> Mapping[tuple[str, str], Entry]:
        found = {}
        for entry in sorted(self.entries.values(), key=lambda entry: entry.offered):
            for spelling in spellings_of(entry.name):
                found[entry.kind, spelling] = entry
        return found

    @cached_property
    def _by_name(self) -> Mapping[tuple[str, str], Entry]:
        offered_last = sorted(self.entries.values(), key=lambda entry: entry.offered)
        found = {}
        for entry in offered_last:
            for spelling in (entry.id, render(entry.name), english(entry.name)):
                found[entry.kind, squeezed(spelling)] = entry
        return found

    def with_option(self, id: str, value: Value) -> "Rules":
        """Sets an option. Its default value is not kept as an amendment."""
        options = {**self.amendments.options, id: value}
        if value == self.option(id).default:
            del options[id]
        return Rules(self.book, self.amendments.but(options=options))

    def with_entry(self, entry: Entry) -> "Rules":
        """Adds the campaign's own entry, or replaces the one with its id."""
        entries = {**self.amendments.entries, entry.id: entry}
        return Rules(self.book, self.amendments.but(entries=entries))

    def without(self, rule: Entry | Table) -> "Rules":
        """Back to what is shipped, or gone if the campaign made it up."""
        entries = dict(self.amendments.entries)
        tables = dict(self.amendments.tables)
        if isinstance(rule, Entry):
            entries.pop(rule.id, None)
        else:
            tables.pop(rule.id, None)
        return Rules(self.book, self.amendments.but(entries=entries, tables=tables))

    def with_table(self, table: Table) -> "Rules":
        """Adds the campaign's own table, or replaces the one with its id."""
        tables = {**self.amendments.tables, table.id: table}
        return Rules(self.book, self.amendments.but(tables=tables))
