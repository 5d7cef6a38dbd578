"""A posse in print: one page to play from."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.posse import prices
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import movement, riding
from frontier_desk.games.lotow.rules.weapons import Vehicle, mounted_guns
from frontier_desk.games.lotow.sheet import cells, posse_builder, printed_machines
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Columns,
    Grid,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say


def _row(roster: PosseFigures, figure: Sheet, unit: Text) -> list[Cell]:
    kit = [*(held.title for held in prices.kit_of(figure)), *cells.skills_of(figure)]
    return [
        Name(figure.character.title, note=cells.type_note(figure)),
        Name(unit, tone="strong"),
        *cells.stat_cells(figure),
        *(cells.track(figure, id) for id in cells.TRACKS),
        Name(common_blocks.listing(kit)),
        Name(str(figure.character.balance)),
        Name(prices.dollars(roster.cost_of(figure).total)),
    ]


def _figures(roster: PosseFigures) -> Section:
    sheet = roster.sheet
    rows = [
        _row(roster, figure, _unit_mark(roster, name))
        for name, figures in posse_builder.groups(roster)
        for figure in figures
    ]
    tracks = [sheet.rules.ratings[id].name for id in cells.TRACKS]
    headers = [say("Figure"), say("Unit"), *cells.INITIALS.values(), *tracks]
    headers += [say("Kit and skills"), say("XP"), say("Cost")]
    weights = (27, 5, *[4] * len(cells.INITIALS), 9, 8, 9, 28, 4, 6)
    units = joined(joined([_unit_mark(roster, unit), unit], ": ") for unit in roster.units)
    blocks: list[Block] = [Grid(headers, rows, weights, common_blocks.spare(sheet, 0, 20))]
    return Section(say("Figures"), [*blocks, Remark(units)] if units else blocks)


def _unit_mark(roster: PosseFigures, name: Text) -> str:
    units: list[Text] = [*roster.units]
    return str(units.index(name) + 1) if name in units else ""


def _one_of_each(owners: Sequence[Sheet], *kinds: str) -> list[Held]:
    found = {}
    for owner in owners:
        for held in owner.held(*kinds):
            found[held.entry.id] = held
    return list(found.values())


def _weapons(roster: PosseFigures) -> Section:
    sheet = roster.sheet
    weapons = {held.entry.id: held for held in _one_of_each([*roster.fit, sheet], "weapon")}
    for vehicle in sheet.held("vehicle"):
        for gun in mounted_guns(sheet.rules, Vehicle.of(vehicle)):
            weapons.setdefault(gun.entry.id, gun.held)
    rows = [
        [Name(held.entry.name), *cells.weapon_numbers(sheet, held)] for held in weapons.values()
    ]
    grid = Grid(cells.WEAPON_HEADERS, rows, (7, 3, 2, 2, 3, 15), common_blocks.spare(sheet, 0, 10))
    return Section(say("Weapons"), [grid])


def _horses(roster: PosseFigures) -> list[Block]:
    """Each horse under its rider's name, with its Wounds to tick."""
    lines: list[list[Cell]] = []
    for figure in roster.fit:
        for horse in riding.horses(figure):
            note = joined([horse.character.title, cells.horse_numbers(horse)])
            lines.append([Name(figure.character.title, note=note), cells.track(horse, "wounds")])
    if not lines:
        return []
    halves = common_blocks.split_into_columns(lines, 2)
    return [Section(say("Mounts"), [Columns([[Lines(half)] for half in halves])])]


def _paces(roster: PosseFigures) -> list[Text]:
    paces: list[Text] = []
    for figure in roster.fit:
        mount = cells.names(riding.owned(figure)[:1]) or say("on foot")
        pace = joined([mount, movement.figure_pace(figure).caption], " ")
        if pace not in paces:
            paces.append(pace)
    return paces


def _movement(roster: PosseFigures) -> list[Block]:
    paces = _paces(roster)
    if not paces:
        return []
    terrains = say("Road / good going / difficult")
    return [Section(say("Movement"), [Remark(common_blocks.listing(paces), "plain")], terrains)]


def paper(sheet: Sheet) -> Sequence[Block]:
    """One page that is enough to play from."""
    roster = PosseFigures(sheet)
    return [
        cells.totals(roster),
        _figures(roster),
        *_horses(roster),
        *printed_machines.section(roster),
        _weapons(roster),
        *_movement(roster),
        common_blocks.printed_notes(sheet),
    ]
