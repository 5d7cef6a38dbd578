"""Everything in force, as topics to look up and to print."""

from collections.abc import Iterator
from typing import Any

from frontier_desk.tabletop.character.requirements import verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name, Passage, Run
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Origin
from frontier_desk.tabletop.rules.entries import Bonus, Entry, Kind, Option, Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.validation import row_chances


@immutable
class Topic:
    """An option, an entry or a table, under the heading that it is listed with."""

    rule: Option | Entry | Table
    heading: Text
    origin: Origin
    unconfirmed: bool
    """It holds a Frontier Desk default, to be checked against the book."""

    @property
    def key(self) -> str:
        """Unique among all topics, though an option, an entry and a table may share an id."""
        return f"{type(self.rule).__name__} {self.rule.id}"


def topics(rules: Rules) -> list[Topic]:
    """The options, then the entries kind by kind, then the tables."""
    found = [_option_topic(rules, option) for option in rules.option_fields]
    for kind in rules.kinds.values():
        found.extend(_entry_topics(rules, kind))
    for table in rules.tables.values():
        found.append(_table_topic(rules, table))
    return found


def _option_topic(rules: Rules, option: Option) -> Topic:
    origin = rules.origin_of(option.id)
    heading = option.heading or say("Options")
    return Topic(option, heading, origin, unconfirmed=origin == "default")


def _entry_topics(rules: Rules, kind: Kind) -> Iterator[Topic]:
    for entry in rules.entries.values():
        if entry.kind != kind.id:
            continue
        if entry.id in rules.amendments.entries:
            yield Topic(entry, kind.heading, "yours", unconfirmed=bool(entry.unconfirmed))
        elif entry.offered:
            unconfirmed = entry.origin == "default" or bool(entry.unconfirmed)
            yield Topic(entry, kind.heading, entry.origin, unconfirmed)


def _table_topic(rules: Rules, table: Table) -> Topic:
    origin = table.origin
    if table.id in rules.amendments.tables:
        origin = "yours"
    return Topic(table, say("Tables"), origin, unconfirmed=origin == "default")


def entry_facts(scene: Scene[Any], entry: Entry) -> list[Text]:
    """Its prerequisites, bonuses and numbers, a line each."""
    facts: list[Text] = []
    if entry.banned:
        facts.append(say("Banned."))
    if needs := listing(verdict.need for verdict in verdicts(scene, entry)):
        facts.append(say("Needs {needs}.", needs=needs))
    if entry.bonuses:
        targets = scene.game.targets(scene.rules)
        for bonus in entry.bonuses:
            facts.append(_bonus_fact(bonus, targets.get(bonus.target, bonus.target)))
    if numbers := _field_facts(scene.rules, entry):
        facts.append(joined(numbers))
    return facts


def _bonus_fact(bonus: Bonus, target_name: Text) -> Text:
    amount: Text = signed(bonus.amount)
    if bonus.per_level:
        amount = say("{amount} a level", amount=amount)
    target = joined([target_name, bonus.when], ", ")
    return say("{target}: {amount}.", target=target, amount=amount)


def _field_facts(rules: Rules, entry: Entry) -> list[Text]:
    """Each field that is set, with its value. A flag is only named."""
    facts = []
    for field in rules.kinds[entry.kind].fields:
        value = entry.fields.get(field.id)
        if not value:
            continue
        words = [field.name]
        if field.kind != "flag":
            words.append(field.show(value))
        facts.append(joined(words, " "))
    return facts


def table_grid(table: Table) -> Grid:
    """A table's rows. One that is rolled on also shows each row's totals and odds."""
    headers: list[Text] = [""]
    weights = [8]
    for column in table.columns:
        headers.append(column.name)
        weights.append(3)
    rows = [_row_cells(table, row) for row in table.rows]
    if not table.dice:
        return Grid(headers, rows, weights)
    for cells, row, chance in zip(rows, table.rows, row_chances(table), strict=True):
        cells.insert(0, Name(row.span))
        cells.append(Name(f"{chance:.1%}"))
    return Grid([table.dice, *headers, say("Odds")], rows, [2, *weights, 2])


def _row_cells(table: Table, row: Row) -> list[Name]:
    cells = [Name(row.name, note=row.summary)]
    for column in table.columns:
        value = row.fields.get(column.id, column.default)
        cells.append(Name(column.show(value)))
    return cells


def printed(scene: Scene[Any], topic: Topic) -> list[Block]:
    """A topic as one paragraph, with its rows below if it is a table."""
    rule = topic.rule
    runs = [Run(rule.name, bold=True), Run("  ")]
    if isinstance(rule, Option):
        value = rule.show(scene.options.given[rule.id])
        runs.append(Run(say("Set to: {value}. ", value=value)))
    sentences = [rule.summary]
    if isinstance(rule, Entry):
        sentences.extend(entry_facts(scene, rule))
    runs.append(Run(joined(sentences, " ")))
    runs.append(Run("  "))
    runs.append(Run(ORIGINS[topic.origin], italic=True))
    blocks: list[Block] = [Passage(runs, size=9)]
    if isinstance(rule, Table):
        blocks.append(table_grid(rule))
    return blocks
