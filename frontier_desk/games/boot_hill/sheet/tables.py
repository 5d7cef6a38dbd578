"""The campaign's DV and wound tables, as they stand at the foot of the sheet and on their page."""

from frontier_desk.games.boot_hill.character import SEVERITIES, Sheet, as_severity
from frontier_desk.games.boot_hill.rules import tables
from frontier_desk.games.boot_hill.rules.bullets import JAM, is_d20_table
from frontier_desk.games.boot_hill.rules.tables import (
    USUAL_WOUND_TABLE,
    Circumstance,
    HarmRow,
    Movement,
    RangeBand,
    Situation,
    WoundRow,
)
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Columns,
    Grid,
    Name,
    Remark,
    Section,
    Strip,
    Tile,
    Tone,
)
from frontier_desk.tabletop.layout.common_blocks import listing, split_into_columns
from frontier_desk.tabletop.messages import Text, joined, minus, say, say_count, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules


def at_the_foot(sheet: Sheet) -> list[Block]:
    """What a player needs for a shot."""
    return [_dv_tables(sheet), _own_wound_table(sheet)]


def every_table(sheet: Sheet) -> list[Block]:
    """The DVs, each wound table, the first shot and the spread guns."""
    blocks: list[Block] = [_dv_tables(sheet)]
    for table in tables.family(sheet.rules, "wounds"):
        blocks.append(wound_table(sheet, table))
    return [*blocks, first_shot_table(sheet), spread_tables(sheet)]


# Modifiers


def _dv_tables(sheet: Sheet) -> Section:
    """What range, wounds, circumstances and movement add to the DV."""
    rules = sheet.rules
    ranges = [modifier_row(band.name, band.dv) for band in RangeBand.all(rules)]
    wounds = [modifier_row(row.name, row.dv) for row in HarmRow.all(rules) if row.dv]
    circumstances = [[Name(say("Each extra shot")), _modifier(sheet.options.number("extra-shot"))]]
    for circumstance in Circumstance.all(rules):
        circumstances.append(modifier_row(circumstance.name, circumstance.dv))
    movements = [modifier_row(row.name, row.shooter, row.target) for row in Movement.all(rules)]
    rule = say("A shot hits if the d20 is at least the DV and at most Accuracy.")
    columns: list[list[Block]] = [
        [_dv_grid(say("Range"), ranges), _dv_grid(say("Each wound"), wounds)],
        [_dv_grid(say("Circumstance"), circumstances), Remark(rule)],
        [Grid([say("Movement"), say("Shooter"), say("Target")], movements, (8, 3, 3))],
    ]
    origins = _origins(sheet, RangeBand, HarmRow, Circumstance, Movement)
    return Section(say("Difficulty value"), [Columns(columns, (3, 4, 5))], origins)


def _dv_grid(heading: Text, rows: list[list[Name]]) -> Grid:
    return Grid([heading, say("DV")], rows, (4, 1))


def first_shot_table(sheet: Sheet) -> Section:
    """What situations and movement add to the first shot."""
    table = sheet.rules.tables[Situation.table_id]
    situations = [modifier_row(row.name, row.speed) for row in Situation.all(sheet.rules)]
    movements = [
        modifier_row(row.name, row.speed) for row in Movement.all(sheet.rules) if row.speed
    ]
    left = Grid([say("Situation"), say("Modifier")], situations, (4, 1))
    right = Grid([say("Movement"), say("Modifier")], movements, (4, 1))
    blocks: list[Block] = [Columns([[left], [right]]), Remark(table.summary)]
    return Section(table.name, blocks, _origins(sheet, Situation, Movement))


def modifier_row(name: Text, *amounts: int) -> list[Name]:
    """A line of a table of modifiers."""
    return [Name(name), *map(_modifier, amounts)]


def _modifier(amount: int) -> Name:
    return Name(signed(amount) if amount else "0")


def _origins(sheet: Sheet, *views: type[RowView]) -> Text:
    """Where these tables come from, naming each origin once."""
    names = []
    for view in views:
        name = ORIGINS[sheet.rules.tables[view.table_id].origin]
        if name not in names:
            names.append(name)
    return listing(names)


# Wounds


def _own_wound_table(sheet: Sheet) -> Section:
    """The table that the gunfighter's shots read, with the rules that go with it."""
    jam_rounds = sheet.options.number("jam-rounds")
    remarks = [
        say_count(
            "A 20 jams the gun for {count} round.",
            "A 20 jams the gun for {count} rounds.",
            jam_rounds,
        ),
        say("A 1 that would miss hits, and reads the table with 2d8."),
        say("A part behind hard cover is not hit."),
        say(
            "A leg wound leaves {percent}% of movement; one in the gun arm forces the wrong hand.",
            percent=sheet.options.number("leg-wound-pace"),
        ),
    ]
    table = tables.wound_table(sheet.rules, sheet.character.shot_table)
    return wound_table(sheet, table, *remarks)


def wound_table(sheet: Sheet, table: Table, *remarks: Text) -> Section:
    """A wound table, as tiles on screen and as grids in print."""
    if any(WoundRow.of(table, row).is_rolled for row in table.rows):
        split = say("Two numbers: a d100 is minor up to the first, serious up to the second.")
        remarks = (split, *remarks)
    rows = wound_rows(sheet.rules, table)
    shown = _wound_strip(rows) if sheet.medium == "screen" else _wound_grids(table, rows)
    blocks: list[Block] = [shown]
    if remarks:
        blocks.append(Remark(joined(remarks, " ")))
    return Section(table.name, blocks, ORIGINS[table.origin])


def wound_rows(rules: Rules, table: Table) -> list[list[Name]]:
    """A shot never reads the 20 of a table that goes by its own d20."""
    if tables.plays_percentile(rules) or not is_d20_table(table):
        return [_wound_cells(table, row) for row in table.rows]
    rows = []
    for row in table.rows:
        if row.low < JAM:
            rows.append(_wound_cells(table, row.but(high=min(row.high, JAM - 1))))
    return [*rows, [Name(str(JAM)), Name(""), Name(say("Jam"), tone="warning")]]


def _wound_strip(rows: list[list[Name]]) -> Strip:
    tiles = []
    for faces, where, severity in rows:
        tiles.append(Tile(joined([faces.text, where.text]), severity.text, severity.tone))
    return Strip(tiles, across=5)


def _wound_grids(table: Table, rows: list[list[Name]]) -> Columns:
    headers: list[Text] = [table.dice or "d20", say("Where"), say("Wound")]
    grids = []
    for share in split_into_columns(rows, 3):
        if share:
            grids.append([Grid(headers, share, (3, 5, 4))])
    return Columns(grids)


def _wound_cells(table: Table, row: Row) -> list[Name]:
    """The rolls, the place and the severity."""
    wound = WoundRow.of(table, row)
    part = _part_name(table, wound)
    where = part if table.id == USUAL_WOUND_TABLE else wound.name
    severity = SEVERITIES[as_severity(wound.severity)]
    if wound.is_rolled:
        severity = f"{wound.minor} / {wound.serious}"
    tone: Tone = "strong" if wound.severity == "mortal" else "plain"
    return [Name(row.span), Name(where, why=part), Name(severity, tone=tone)]


def _part_name(table: Table, wound: WoundRow) -> Text:
    for column in table.columns:
        if column.id == "part":
            return column.show(wound.part)
    return ""


def spread_tables(sheet: Sheet) -> Columns:
    """How many wounds each kind of spread gun makes."""
    spreads = [plain_table(table) for table in tables.family(sheet.rules, "spread")]
    return Columns([spreads[0::2], spreads[1::2]])


def plain_table(table: Table, *, named: bool = False) -> Section:
    """A table of numbers by the roll, with or without the names of its rows."""
    headers: list[Text] = [table.dice, *(column.name for column in table.columns)]
    weights = [1] * len(headers)
    rows = []
    for row in table.rows:
        counts = [Name(minus(row.values.number(column.id))) for column in table.columns]
        rows.append([Name(row.span, note=row.name if named else ""), *counts])
    if named:
        weights[0] = 2
    return Section(table.name, [Grid(headers, rows, weights)], ORIGINS[table.origin])
