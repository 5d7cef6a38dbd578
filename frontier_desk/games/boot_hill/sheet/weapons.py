"""The sheet's table of weapons."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules import systems, tables, weapons
from frontier_desk.games.boot_hill.rules.percentile import numbers
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.actions import Choose, Edit, Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Button,
    Buttons,
    Cell,
    Grid,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed


def section(sheet: Sheet) -> Section:
    """The last column holds a button on screen, and the rate of reloading on paper."""
    headers: list[Text] = [say("Weapon"), say("Ranges"), say("Shots"), say("First shot")]
    weights = [11, 9, 3, 4]
    if tables.plays_percentile(sheet.rules):
        headers.append(say("To hit"))
        weights.append(3)
    last = "" if sheet.medium == "screen" else say("Reload")
    remarks = _special_numbers(sheet) if sheet.medium == "paper" else []
    grid = Grid(
        headers=[*headers, say("Loaded"), last],
        rows=[_row(sheet, weapon) for weapon in weapons.carried(sheet)],
        weights=(*weights, 10, 5),
        spare=common_blocks.spare(sheet, int(not remarks), 3),
    )
    add = Button(say("Add a weapon"), Choose("weapon"), "link")
    brawl = system_of(sheet.rules).brawl
    buttons = Buttons([add, Button(brawl.name, Roll(brawl.id), "link")])
    return Section(say("Weapons"), [grid, *remarks, buttons], anchor="weapons")


def _special_numbers(sheet: Sheet) -> list[Remark]:
    """A weapon's own DV and its spread, which on screen the roller looks after."""
    remarks = []
    for weapon in weapons.carried(sheet):
        facts = [spread_in_words(sheet, weapon)]
        if weapon.dv and not tables.plays_percentile(sheet.rules):
            facts.insert(0, say("DV {modifier}", modifier=signed(weapon.dv)))
        if text := joined(facts, ". "):
            remarks.append(Remark(joined([weapon.title, text], ": "), "plain"))
    return remarks


def spread_in_words(sheet: Sheet, weapon: Weapon) -> Text:
    """How many wounds a hit makes at each range, by the roll. Empty for any other weapon."""
    table = tables.find(sheet.rules, "spread", weapon.spread)
    if table is None:
        return ""
    results = []
    for row in table.rows:
        counts = "/".join(str(row.values.number(column.id)) for column in table.columns)
        results.append(f"{row.span}:\N{NO-BREAK SPACE}{counts}")
    return say(
        "Wounds by {dice} and range: {results}",
        dice=table.dice,
        results=joined(results),
    )


def natural_section(creature: Sheet) -> Section:
    """A creature's teeth, claws and hooves."""
    lines: list[list[Cell]] = []
    for weapon in weapons.carried(creature):
        name = common_blocks.pick_name(creature, weapon.held, weapon.entry.summary)
        lines.append([name, _attack_button(creature, weapon)])
    add = Buttons([creature_blocks.add_natural_weapon()])
    listed = Lines(lines, spare=common_blocks.spare(creature, 0, 2))
    return Section(say("Natural weapons"), [listed, add], anchor="weapons")


def _row(sheet: Sheet, weapon: Weapon) -> list[Cell]:
    own_table = tables.find(sheet.rules, "wounds", weapon.wound_table)
    cells: list[Cell] = [
        common_blocks.pick_name(sheet, weapon.held, own_table.name if own_table else ""),
        Name(weapon.range_code, why=say("Short, medium, long and extreme, in spaces.")),
        Name(str(weapon.shots_a_round) if weapon.is_ranged else ""),
        common_blocks.explained(systems.first_shot(sheet, weapon.id)),
    ]
    if tables.plays_percentile(sheet.rules):
        cells.append(_to_hit_cell(sheet, weapon))
    return [*cells, ammunition_cell(sheet, weapon.held), _last_cell(sheet, weapon)]


def _to_hit_cell(sheet: Sheet, weapon: Weapon) -> Name:
    if not weapon.is_ranged:
        return Name("")
    return common_blocks.explained(numbers.to_hit(sheet, weapon))


def _last_cell(sheet: Sheet, weapon: Weapon) -> Cell:
    if sheet.medium != "screen":
        return Name(str(weapon.reload) if weapon.capacity else "")
    if weapon.is_jammed:
        return jam_button(weapon)
    return _attack_button(sheet, weapon)


def _attack_button(sheet: Sheet, weapon: Weapon) -> Button:
    system = system_of(sheet.rules)
    if weapon.is_ranged:
        return Button(weapon.verb, Roll(system.shoot.id, {"weapon": weapon.id}))
    return Button(say("Strike"), Roll(system.brawl.id, {"weapon": weapon.id}))


def jam_button(gun: Weapon) -> Button:
    """Shows the rounds for which a gun stays jammed, and takes one off."""

    def work(sheet: Sheet) -> Sheet:
        return weapons.work_on_jam(sheet, gun.id)

    text = say_count("Jam: {count} round", "Jam: {count} rounds", gun.jammed)
    return Button(text, Edit(say("Work on a jam"), work), why=say("Click to take a round off."))
