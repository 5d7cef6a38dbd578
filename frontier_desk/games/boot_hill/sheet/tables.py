"""The campaign's DV and wound tables, as they stand at the foot of the sheet and on their page."""

from frontier_desk.games.boot_hill.character import SEVERITIES, Sheet, as_severity
from frontier_desk.games.boot_hill.rules import tables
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
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.row_views import RowView


def every_table(sheet: Sheet) -> list[Block]:
    """The DVs, each wound table, the first shot and the spread guns."""
    blocks: list[Block] = [dv_tables(sheet)]
    for table in tables.family(sheet.rules, "wounds"):
        blocks.append(_wound_table(sheet, table))
    blocks.append(_first_shot_table(sheet))
    spreads = [_spread_table(table) for table in tables.family(sheet.rules, "spread")]
    blocks.append(Columns([spreads[0::2], spreads[1::2]]))
    return blocks


# Modifiers


def dv_tables(sheet: Sheet) -> Section:
    """What range, wounds, circumstances and movement add to the DV."""
    rules = sheet.rules
    ranges = [_modifier_row(band, band.dv) for band in RangeBand.all(rules)]
    wounds = [_modifier_row(row, row.dv) for row in HarmRow.all(rules) if row.dv]
    circumstances = [[Name(say("Each extra shot")), _modifier(sheet.options.number("extra-shot"))]]
    for circumstance in Circumstance.all(rules):
        circumstances.append(_modifier_row(circumstance, circumstance.dv))
    movements = [_modifier_row(row, row.shooter, row.target) for row in Movement.all(rules)]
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


def _first_shot_table(sheet: Sheet) -> Section:
    table = sheet.rules.tables[Situation.table_id]
    situations = [_modifier_row(row, row.speed) for row in Situation.all(sheet.rules)]
    movements = [_modifier_row(row, row.speed) for row in Movement.all(sheet.rules) if row.speed]
    left = Grid([say("Situation"), say("Modifier")], situations, (4, 1))
    right = Grid([say("Movement"), say("Modifier")], movements, (4, 1))
    blocks: list[Block] = [Columns([[left], [right]]), Remark(table.summary)]
    return Section(table.name, blocks, _origins(sheet, Situation, Movement))


def _modifier_row(row: RowView, *amounts: int) -> list[Name]:
    return [Name(row.name, why=row.summary), *map(_modifier, amounts)]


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


def own_wound_table(sheet: Sheet) -> Section:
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
    return _wound_table(sheet, table, *remarks)


def _wound_table(sheet: Sheet, table: Table, *remarks: Text) -> Section:
    if any(WoundRow.of(table, row).is_rolled for row in table.rows):
        split = say("Two numbers: a d100 is minor up to the first, serious up to the second.")
        remarks = (split, *remarks)
    blocks: list[Block] = [_wound_strip(table) if sheet.medium == "screen" else _wound_grids(table)]
    if remarks:
        blocks.append(Remark(joined(remarks, " ")))
    return Section(table.name, blocks, ORIGINS[table.origin])


def _wound_strip(table: Table) -> Strip:
    tiles = []
    for row in table.rows:
        faces, where, severity = _wound_cells(table, row)
        tiles.append(Tile(joined([faces.text, where.text]), severity.text, severity.tone))
    return Strip(tiles, across=6)


def _wound_grids(table: Table) -> Columns:
    headers: list[Text] = [table.dice or "d20", say("Where"), say("Wound")]
    rows = [_wound_cells(table, row) for row in table.rows]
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


def _spread_table(table: Table) -> Section:
    headers: list[Text] = [table.dice]
    for column in table.columns:
        headers.append(column.name)
    rows = []
    for row in table.rows:
        counts = [Name(str(row.values.number(column.id))) for column in table.columns]
        rows.append([Name(row.span), *counts])
    return Section(table.name, [Grid(headers, rows, [1] * len(headers))], ORIGINS[table.origin])
