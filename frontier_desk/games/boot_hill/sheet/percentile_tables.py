"""The percentile game's modifiers and charts, at the foot of the sheet and on their own page."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules import tables
from frontier_desk.games.boot_hill.rules.percentile import shots
from frontier_desk.games.boot_hill.rules.percentile.charts import (
    PERCENT_A_DV,
    WOUND_CHART,
    Modifier,
    WoundCost,
)
from frontier_desk.games.boot_hill.rules.tables import Movement, RangeBand
from frontier_desk.games.boot_hill.sheet.tables import (
    first_shot_table,
    modifier_row,
    plain_table,
    spread_tables,
    wound_table,
)
from frontier_desk.tabletop.layout.blocks import Block, Columns, Grid, Name, Section
from frontier_desk.tabletop.messages import Text, say


def at_the_foot(sheet: Sheet) -> list[Block]:
    """What a player needs for a shot."""
    chart = tables.wound_table(sheet.rules, sheet.character.shot_table, WOUND_CHART)
    costs = say(
        "A minor wound takes {minor} Strength points, and a serious one {serious}.",
        minor=WoundCost.find(sheet.rules, "minor").points,
        serious=WoundCost.find(sheet.rules, "serious").points,
    )
    cover = say("A part behind hard cover is not hit.")
    return [_modifiers(sheet), wound_table(sheet, chart, costs, cover)]


def for_shooting(sheet: Sheet) -> list[Block]:
    """With the first shot and the spread guns."""
    return [*at_the_foot(sheet), first_shot_table(sheet), spread_tables(sheet)]


def for_brawling(sheet: Sheet) -> list[Block]:
    """The punches and the grapples."""
    return [plain_table(sheet.rules.tables[id], named=True) for id in ("punches", "grapples")]


def _modifiers(sheet: Sheet) -> Section:
    rules = sheet.rules
    circumstances = shots.circumstances(rules)
    situational = [modifier_row(band.name, band.dv * PERCENT_A_DV) for band in RangeBand.all(rules)]
    for part in circumstances.values():
        situational.append(modifier_row(part.name, part.amount))
    own = []
    for row in Modifier.all(rules):
        if row.id not in circumstances:
            own.append(modifier_row(row.name, row.percent))
    movements = []
    for way in Movement.all(rules):
        percents = way.shooter * PERCENT_A_DV, way.target * PERCENT_A_DV
        movements.append(modifier_row(way.name, *percents))
    columns: list[list[Block]] = [
        [_percent_grid(say("Range and aim"), situational)],
        [_percent_grid(say("Shots and wounds"), own)],
        [Grid([say("Movement"), say("Shooter"), say("Target")], movements, (8, 3, 3))],
    ]
    aside = say("a d100 at or under the chance hits")
    return Section(say("Chance to hit"), [Columns(columns, (4, 4, 5))], aside)


def _percent_grid(heading: Text, rows: list[list[Name]]) -> Grid:
    return Grid([heading, "%"], rows, (4, 1))
