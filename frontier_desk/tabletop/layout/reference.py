"""Everything in force, as topics to look up and to print."""

from dataclasses import dataclass
from typing import Any

from frontier_desk.tabletop.character.requirements import verdicts
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name, Passage, Run
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS, Origin
from frontier_desk.tabletop.rules.entries import Entry, Option, Table
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.validation import row_chances


@dataclass(frozen=True)
class Topic:
    rule: Option | Entry | Table
    heading: Text
    origin: Origin
    unconfirmed: bool
    """It holds a Frontier Desk default, to be checked against the book."""

    @property
    def key(self) -> str:
        return f"{type(self.rule).__name__} {self.rule.id}"


def topics(rules: Rules) -> list[Topic]:
    own = rules.amendments
    found = []
    for option in rules.option_fields:
        origin = rules.origin_of(option.id)
        found.append(Topic(option, option.heading or say("Options"), origin, origin == "default"))
    for kind in rules.kinds.values():
        for entry in rules.entries.values():
            if entry.kind == kind.id and (entry.offered or entry.id in own.entries):
                origin = "yours" if entry.id in own.entries else entry.origin
                doubtful = origin == "default" or bool(entry.unconfirmed)
                found.append(Topic(entry, kind.heading, origin, doubtful))
    for table in rules.tables.values():
        origin = "yours" if table.id in own.tables else table.origin
        found.append(Topic(table, say("Tables"), origin, origin == "default"))
    return found


def entry_facts(scene: Scene[Any], entry: Entry) -> list[Text]:
    """Its prerequisites, bonuses and numbers, a line each."""
    facts: list[Text] = [say("Banned.")] if entry.banned else []
    if needs := listing(verdict.need for verdict in verdicts(scene, entry)):
        facts.append(say("Needs {needs}.", needs=needs))
    targets = scene.game.targets(scene.rules) if entry.bonuses else {}
    for bonus in entry.bonuses:
        amount: Text = signed(bonus.amount)
        if bonus.per_level:
            amount = say("{amount} a level", amount=amount)
        target = joined([targets.get(bonus.target, bonus.target), bonus.when], ", ")
        facts.append(say("{target}: {amount}.", target=target, amount=amount))
    numbers = [
        joined(
            [field.name, "" if field.kind == "flag" else field.show(entry.fields[field.id])], " "
        )
        for field in scene.rules.kinds[entry.kind].fields
        if entry.fields.get(field.id)
    ]
    return [*facts, joined(numbers)] if numbers else facts


def table_grid(table: Table) -> Grid:
    headers: list[Text] = ["", *(column.name for column in table.columns)]
    rows = [
        [
            Name(row.name, note=row.summary),
            *(
                Name(column.show(row.fields.get(column.id, column.default)))
                for column in table.columns
            ),
        ]
        for row in table.rows
    ]
    weights = [8, *[3] * len(table.columns)]
    if not table.dice:
        return Grid(headers, rows, weights)
    for cells, row, chance in zip(rows, table.rows, row_chances(table), strict=True):
        cells.insert(0, Name(row.span))
        cells.append(Name(f"{chance:.1%}"))
    return Grid([table.dice, *headers, say("Odds")], rows, [2, *weights, 2])


def printed(scene: Scene[Any], topic: Topic) -> list[Block]:
    rule = topic.rule
    runs = [Run(rule.name, bold=True), Run("  ")]
    if isinstance(rule, Option):
        runs.append(Run(say("Set to: {value}. ", value=rule.show(scene.options.given[rule.id]))))
    facts = entry_facts(scene, rule) if isinstance(rule, Entry) else []
    runs.append(Run(joined([rule.summary, *facts], " ")))
    runs += [Run("  "), Run(ORIGINS[topic.origin], italic=True)]
    heading = Passage(runs, size=9)
    return [heading, table_grid(rule)] if isinstance(rule, Table) else [heading]
