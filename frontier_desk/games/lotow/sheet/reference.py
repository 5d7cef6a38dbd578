"""One printed page of the campaign's tables."""

from collections.abc import Sequence

from frontier_desk.games.lotow.rules import movement
from frontier_desk.games.lotow.rules.tables import Grip, WoundChart
from frontier_desk.games.lotow.rules.wounds import Needed
from frontier_desk.games.lotow.sheet.cells import headed
from frontier_desk.tabletop.layout.blocks import Block, Columns, Grid, Name, Section
from frontier_desk.tabletop.messages import Text, joined, say, signed
from frontier_desk.tabletop.rules.entries import Table
from frontier_desk.tabletop.rules.rulebook import Rules


def _section(table: Table, headers: Sequence[Text], rows: Sequence[Sequence[Text]]) -> Section:
    cells = [[Name(text) for text in row] for row in rows]
    grid = Grid(["", *headers], cells, (5, *[3] * len(headers)))
    return Section(table.name, [grid], say("default") if table.origin == "default" else "")


def _columns(table: Table) -> list[Text]:
    return [column.name for column in table.columns]


def _movement(rules: Rules) -> Section:
    table = rules.tables["movement"]
    rows = [[row.name, *movement.listed_pace(rules, row.id)] for row in table.rows]
    return _section(table, _columns(table), rows)


def _fighting(rules: Rules) -> Section:
    table = rules.tables[Grip.table_id]
    rows = [[grip.name, signed(grip.win), signed(grip.wound)] for grip in Grip.all(rules)]
    return _section(table, _columns(table), rows)


def _rolls_needed(table: Table) -> Section:
    columns = [column for column in table.columns if column.kind == "number"]
    rows = []
    for row in table.rows:
        needed = [f"{row.values.number(column.id)}+" for column in columns]
        rows.append([row.name, *needed])
    return _section(table, [column.name for column in columns], rows)


def _wound_chart(rules: Rules) -> Section:
    table = rules.tables[WoundChart.table_id]
    rows = [[row.name, Needed(row.needed, row.then).caption] for row in WoundChart.all(rules)]
    return _section(table, _columns(table)[:1], rows)


def _rolled(table: Table) -> Block:
    results = (joined([row.span, row.name], ": ") for row in table.rows)
    return headed(table.name, joined(results))


def _in_short(rules: Rules) -> list[Block]:
    number = rules.options.number
    ranks = rules.option("card-order").show(rules.options.text("card-order"))
    suits = rules.option("suit-order").show(rules.options.text("suit-order"))
    turn = say("Deal, move, shoot, fight, end. {ranks}. {suits}.", ranks=ranks, suits=suits)
    shooting = say(
        "Shootin' to hit, then what is in the way, then to wound. After a 1 to hit, a second die "
        "of {jam} or less jams. Each further pistol shot is at {penalty}. Autofire hits on 6, "
        "and jams on more ones than sixes.",
        jam=number("jam-on"),
        penalty=-number("repeat-penalty"),
    )
    fights = say("A die for each Attack, and the best wins. A tie goes to the higher Fightin'.")
    return [
        headed(say("A turn"), turn),
        headed(say("Shooting"), shooting),
        headed(say("Fights"), fights),
        headed(say("Pluck"), say("2d6 + Pluck must reach {total}.", total=number("pluck-target"))),
        headed(say("Fortune"), say("Cancels a wound on {face}+.", face=number("fortune-save"))),
        headed(say("Archaeology"), say("2d6 + skill must beat the target.")),
        headed(say("A stuck cart"), say("Is freed on {face}+.", face=number("free-cart"))),
    ]


def blocks(rules: Rules) -> list[Block]:
    """The turn in short, the tables to look up, and those to roll on."""
    tables = rules.tables
    left = [_movement(rules), _fighting(rules), _rolls_needed(tables["penetration"])]
    right = [_wound_chart(rules), _rolls_needed(tables["cover"])]
    rolled = [_rolled(table) for table in tables.values() if table.dice]
    return [
        *_in_short(rules),
        Columns([left, right], (4, 3)),
        Section(say("Tables to roll on"), rolled),
    ]
