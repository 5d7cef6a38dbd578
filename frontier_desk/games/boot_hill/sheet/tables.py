"""The campaign's DV and wound tables, as they stand at the foot of the sheet."""

from collections.abc import Sequence

from frontier_desk.games.boot_hill.character import SEVERITIES, Sheet, as_severity
from frontier_desk.games.boot_hill.rules import weapons
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Columns,
    Grid,
    Name,
    Remark,
    Section,
    Strip,
    Tile,
    Tone,
)
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed
from frontier_desk.tabletop.rules.breakdown import ORIGINS
from frontier_desk.tabletop.rules.entries import Row, Table


def _modifier(amount: int) -> Name:
    return Name(signed(amount) if amount else "0")


def _rows(rows: Sequence[Row], *columns: str) -> list[list[Cell]]:
    return [
        [Name(row.name, why=row.summary), *(_modifier(row.values.number(id)) for id in columns)]
        for row in rows
    ]


def _origins(*tables: Table) -> Text:
    return listing(ORIGINS[origin] for origin in dict.fromkeys(table.origin for table in tables))


def dv_tables(sheet: Sheet) -> Section:
    ranges, harm, circumstances, movement = (
        sheet.rules.tables[id] for id in ("ranges", "harm", "circumstances", "movement")
    )
    wounds = _rows([row for row in harm.rows if row.values.number("dv")], "dv")
    extra: list[Cell] = [
        Name(say("Each extra shot")),
        _modifier(sheet.options.number("extra-shot")),
    ]
    grids = [
        Grid([say("Range"), say("DV")], _rows(ranges.rows, "dv"), (4, 1)),
        Grid([say("Each wound"), say("DV")], wounds, (4, 1)),
        Grid([say("Circumstance"), say("DV")], [extra, *_rows(circumstances.rows, "dv")], (4, 1)),
        Grid(
            [say("Movement"), say("Shooter"), say("Target")],
            _rows(movement.rows, "shooter", "target"),
            (8, 3, 3),
        ),
    ]
    rule = say("A shot hits if the d20 is at least the DV and at most Accuracy.")
    columns: list[list[Block]] = [[*grids[:2]], [grids[2], Remark(rule)], [grids[3]]]
    origins = _origins(ranges, harm, circumstances, movement)
    return Section(say("Difficulty value"), [Columns(columns, (3, 4, 5))], origins)


def _wound_row(table: Table, row: Row) -> list[Name]:
    values = row.values
    part = next((c.show(values.text("part")) for c in table.columns if c.id == "part"), "")
    severity = SEVERITIES[as_severity(values.text("severity"))]
    if values.text("severity") == "rolled":
        severity = f"{values.number('minor')} / {values.number('serious')}"
    tone: Tone = "strong" if values.text("severity") == "mortal" else "plain"
    where = part if table.id == "wounds" else row.name
    return [Name(row.span), Name(where, why=part), Name(severity, tone=tone)]


def _wound_strip(table: Table) -> Strip:
    rows = (_wound_row(table, row) for row in table.rows)
    tiles = [
        Tile(joined([faces.text, where.text]), severity.text, severity.tone)
        for faces, where, severity in rows
    ]
    return Strip(tiles, across=6)


def _wound_grids(table: Table) -> Columns:
    rows = [_wound_row(table, row) for row in table.rows]
    each = -(-len(rows) // 3)
    headers: list[Text] = [table.dice or "d20", say("Where"), say("Wound")]
    grids: list[list[Block]] = [
        [Grid(headers, rows[start : start + each], (3, 5, 4))]
        for start in range(0, len(rows), each)
    ]
    return Columns(grids)


def wound_table(sheet: Sheet, table: Table, *remarks: Text) -> Section:
    if any(row.values.text("severity") == "rolled" for row in table.rows):
        split = say("Two numbers: a d100 is minor up to the first, serious up to the second.")
        remarks = (split, *remarks)
    blocks: list[Block] = [_wound_strip(table) if sheet.medium == "screen" else _wound_grids(table)]
    if remarks:
        blocks.append(Remark(joined(remarks, " ")))
    return Section(table.name, blocks, _origins(table))


def spread_table(table: Table) -> Section:
    headers = [table.dice, *(column.name for column in table.columns)]
    rows = [
        [Name(row.span), *(Name(str(row.values.number(each.id))) for each in table.columns)]
        for row in table.rows
    ]
    return Section(table.name, [Grid(headers, rows, [1] * len(headers))], _origins(table))


def first_shot_table(sheet: Sheet) -> Section:
    table, movement = sheet.rules.tables["first-shot"], sheet.rules.tables["movement"]
    slowing = [row for row in movement.rows if row.values.number("speed")]
    grids: list[list[Block]] = [
        [Grid([name, say("Modifier")], _rows(rows, "speed"), (4, 1))]
        for name, rows in ((say("Situation"), table.rows), (say("Movement"), slowing))
    ]
    return Section(table.name, [Columns(grids), Remark(table.summary)], _origins(table, movement))


def own_wound_table(sheet: Sheet) -> Section:
    return wound_table(
        sheet,
        weapons.wound_table(sheet.rules, sheet.character.shot_table),
        say_count(
            "A 20 jams the gun for {count} round.",
            "A 20 jams the gun for {count} rounds.",
            sheet.options.number("jam-rounds"),
        ),
        say("A 1 that would miss hits, and reads the table with 2d8."),
        say("A part behind hard cover is not hit."),
        say(
            "A leg wound leaves {percent}% of movement; one in the gun arm forces the wrong hand.",
            percent=sheet.options.number("leg-wound-pace"),
        ),
    )


def every_table(sheet: Sheet) -> list[Block]:
    tables = sheet.rules.tables.values()
    spreads = [spread_table(table) for table in tables if table.family == "spread"]
    return [
        dv_tables(sheet),
        *(wound_table(sheet, table) for table in tables if table.family == "wounds"),
        first_shot_table(sheet),
        Columns([spreads[0::2], spreads[1::2]]),
    ]
