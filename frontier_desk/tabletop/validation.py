"""Finds what is wrong with a set of rules: unknown names, circles, gaps and bad values."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from frontier_desk.tabletop.character.listings import unknown_items
from frontier_desk.tabletop.character.requirements import prerequisite_circle
from frontier_desk.tabletop.character.rules import CharacterRules
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.dice.tree import dice_in
from frontier_desk.tabletop.fields import Field, Value
from frontier_desk.tabletop.messages import Message, Refusal, Text, say
from frontier_desk.tabletop.rules.entries import (
    AllOf,
    AnyOf,
    AtLeast,
    Entry,
    Has,
    NoneOf,
    OptionOn,
    Requirement,
    Table,
)
from frontier_desk.tabletop.rules.rulebook import Rules


def amendment_faults(game: CharacterRules[Any, Any], rules: Rules) -> Iterator[Message]:
    """What is wrong with a campaign's own changes."""
    yield from _value_faults(say("Options"), rules.option_fields, rules.amendments.options)
    shipped = {table.id: table for table in rules.book.tables}
    for id, entry in rules.amendments.entries.items():
        if id != entry.id or rules.shipped_entries.get(id, entry).kind != entry.kind:
            yield _fault(entry.name, "id", say("it does not match the entry that it replaces"))
        yield from entry_faults(game, rules, entry)
    for id, table in rules.amendments.tables.items():
        if id != table.id or (id in shipped and not _can_replace(shipped[id], table)):
            yield _fault(table.name, "rows", say("they do not match the table that it replaces"))
        yield from table_faults(table)


def _can_replace(shipped: Table, table: Table) -> bool:
    """The rules look a fixed table's rows up by id, and any table's columns."""
    if shipped.columns != table.columns or bool(shipped.dice) != bool(table.dice):
        return False
    if shipped.dice:
        return True
    return [row.id for row in shipped.rows] == [row.id for row in table.rows]


def entry_faults(game: CharacterRules[Any, Any], rules: Rules, entry: Entry) -> Iterator[Message]:
    """What is wrong with an entry's kind, fields, prerequisites and bonuses."""
    kind = rules.kinds.get(entry.kind)
    if kind is None:
        yield _fault(entry.name, "kind", _unknown(entry.kind))
        return
    yield from _value_faults(entry.name, kind.fields, entry.fields)
    for field in kind.fields:
        if not field.lists:
            continue
        for name in unknown_items(rules, field, entry.values.text(field.id)):
            yield _fault(entry.name, field.id, _unknown(name))
    for name in _unknown_references(rules, entry.requires):
        yield _fault(entry.name, "requires", _unknown(name))
    if entries := prerequisite_circle(rules, entry):
        names = tuple(needed.name for needed in entries)
        reason = say("{names} need each other in a circle", names=names)
        yield _fault(entry.name, "requires", reason)
    for bonus in entry.bonuses:
        if bonus.target not in game.targets(rules):
            yield _fault(entry.name, "bonuses", _unknown(bonus.target))


def _unknown_references(rules: Rules, needs: Iterable[Requirement]) -> Iterator[str]:
    known = {AtLeast: rules.ratings, Has: rules.entries, OptionOn: rules.options.given}
    for need in needs:
        if isinstance(need, AllOf | AnyOf | NoneOf):
            yield from _unknown_references(rules, need.of)
        elif isinstance(need, AtLeast | Has | OptionOn) and need.of not in known[type(need)]:
            yield need.of


def table_faults(table: Table) -> Iterator[Message]:
    """What is wrong with a table's values, its dice and the ranges of its rows."""
    for row in table.rows:
        name = say("{table}, {row}", table=table.name, row=row.name)
        yield from _value_faults(name, table.columns, row.fields)
    if table.dice:
        try:
            for reason in _range_faults(table):
                yield _fault(table.name, "rows", reason)
        except Refusal as refusal:
            yield _fault(table.name, "dice", refusal.message)


def _range_faults(table: Table) -> Iterator[Message]:
    totals = Total(table.dice).chances()
    if totals is None:
        raise Refusal(say("those are too many dice for a table"))
    for row in table.rows:
        if row.high < row.low:
            yield say("“{row}” ends before it begins", row=row.name)
    endless = any(dice.explode for dice in dice_in(parse(table.dice)))
    top = max(row.high for row in table.rows)
    gaps = []
    overlaps = []
    for total in totals:
        if endless and total > top:
            continue
        covering = sum(row.low <= total <= row.high for row in table.rows)
        if covering == 0:
            gaps.append(str(total))
        elif covering > 1:
            overlaps.append(str(total))
    if gaps:
        yield say("no row covers {totals}", totals=tuple(gaps[:12]))
    if overlaps:
        yield say("more than one row covers {totals}", totals=tuple(overlaps[:12]))


def row_chances(table: Table) -> list[float]:
    """The chance of landing on each row, in the table's order."""
    totals = Total(table.dice).chances() or {}
    chances = [0.0] * len(table.rows)
    for total, chance in totals.items():
        index = table.rows.index(table.at(total))
        chances[index] += chance
    return chances


def _value_faults(
    name: Text, fields: Iterable[Field], values: Mapping[str, Value]
) -> Iterator[Message]:
    known = {field.id: field for field in fields}
    for id, value in values.items():
        if id not in known:
            yield _fault(name, id, say("there is no such field"))
        elif not known[id].accepts(value):
            yield _fault(name, id, say("“{value}” does not fit it", value=str(value)[:40]))


def _unknown(name: str) -> Message:
    return say("these rules have no “{name}”", name=name[:40])


def _fault(name: Text, field: str, reason: Message) -> Message:
    return say("{name}, field “{field}”: {reason}.", name=name, field=field[:40], reason=reason)
