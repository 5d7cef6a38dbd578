"""A posse in print: one page to play from, and a card for each figure."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.posse import prices
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import melee, movement, riding, weapon_text
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon, guns, mounted_guns
from frontier_desk.games.lotow.sheet import cells, machine_cards, posse_builder
from frontier_desk.games.lotow.sheet.figure_sheet import tagline
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Columns,
    CutOuts,
    Grid,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say

_CARD_HEIGHT = 136


def _row(figure: Sheet, unit: Text) -> list[Cell]:
    kit = [*(held.title for held in prices.kit_of(figure)), *cells.skills_of(figure)]
    return [
        Name(figure.character.title, note=cells.type_note(figure)),
        Name(unit, tone="strong"),
        *cells.stat_cells(figure),
        *(cells.track(figure, id) for id in cells.TRACKS),
        Name(common_blocks.listing(kit)),
        Name(str(figure.character.balance)),
    ]


def _figures(roster: PosseFigures) -> Section:
    sheet = roster.sheet
    rows = [
        _row(figure, _unit_mark(roster, name))
        for name, figures in posse_builder.groups(roster)
        for figure in figures
    ]
    tracks = [sheet.rules.ratings[id].name for id in cells.TRACKS]
    headers = [say("Figure"), say("Unit"), *cells.INITIALS.values(), *tracks]
    headers += [say("Kit and skills"), say("XP")]
    weights = (30, 5, *[4] * len(cells.INITIALS), 9, 8, 9, 30, 4)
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


def _machine(roster: PosseFigures, machine: Held) -> Block:
    sheet = roster.sheet
    if machine.entry.kind == "vehicle":
        facts = [machine_cards.vehicle_numbers(sheet, Vehicle.of(machine))]
    else:
        facts = [
            weapon_text.limber_note(sheet.rules, Weapon.of(machine)),
            *weapon_text.shortages(sheet.rules, Weapon.of(machine)),
        ]
    rule = joined([machine.entry.summary, *facts], " ")
    return cells.headed(machine.title, rule)


def _paces(roster: PosseFigures) -> list[Text]:
    paces: list[Text] = []
    for figure in roster.fit:
        mount = cells.names(riding.owned(figure)[:1]) or say("on foot")
        pace = joined([mount, movement.figure_pace(figure).caption], " ")
        if pace not in paces:
            paces.append(pace)
    return paces


def _with_rules(roster: PosseFigures) -> list[Held]:
    """The types, skills and kit that have a rule to remember."""
    noted = []
    for kind in map(FigureType.of, _one_of_each(roster.fit, "type")):
        if kind.loyal or kind.crowd or kind.brawler:
            noted.append(kind.held)
    noted += _one_of_each([*roster.fit, roster.sheet], "skill", "gear", "injury")
    for weapon in map(Weapon.of, _one_of_each(roster.fit, "weapon")):
        if weapon.fire not in ("", "aimed") or weapon.fixes:
            noted.append(weapon.held)
    return noted


def _reminders(roster: PosseFigures) -> list[Block]:
    sheet = roster.sheet
    noted = _with_rules(roster)
    remarks: list[Block] = [cells.reminder(held) for held in noted]
    half = -(-len(remarks) // 2)
    blocks: list[Block] = [Columns([remarks[:half], remarks[half:]])] if remarks else []
    blocks += [_machine(roster, machine) for machine in sheet.held("weapon", "vehicle")]
    if paces := _paces(roster):
        blocks.append(
            cells.headed(say("Road / good going / difficult"), common_blocks.listing(paces))
        )
    return [Section(say("Reminders"), blocks)] if blocks else []


def paper(sheet: Sheet) -> Sequence[Block]:
    """One page that is enough to play from."""
    roster = PosseFigures(sheet)
    blocks = [cells.totals(roster), _figures(roster), *_horses(roster), _weapons(roster)]
    blocks += _reminders(roster)
    if sheet.character.notes or sheet.medium == "blank":
        blocks.append(
            Section(say("Notes"), [common_blocks.notes(sheet, common_blocks.spare(sheet, 0, 3))])
        )
    return blocks


def _card(figure: Sheet) -> list[Block]:
    headers = [*cells.INITIALS.values(), say("Move")]
    numbers = [*cells.stat_cells(figure), Name(movement.figure_pace(figure).good)]
    weapons = [
        joined([weapon.title, weapon_text.in_brief(figure.rules, weapon, figure)], ": ")
        for weapon in guns(figure)
    ]
    kit = [*riding.owned(figure), *figure.held("gear")]
    extras = [*cells.skills_of(figure), *(held.title for held in kit)]
    lines = [
        *weapons,
        melee.grip_caption(figure),
        common_blocks.listing(extras),
    ]
    blocks: list[Block] = [
        Remark(tagline(figure)),
        Grid(headers, [numbers], [1] * len(headers)),
        cells.track_grid(figure),
        *(Remark(line, "plain") for line in lines if line),
    ]
    return [Section(figure.character.title, blocks)]


def cards(figures: Sequence[Sheet]) -> CutOuts:
    """A card to cut out for each figure."""
    return CutOuts([_card(figure) for figure in figures], height=_CARD_HEIGHT)
