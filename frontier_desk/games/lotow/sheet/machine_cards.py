"""The cards of a posse's crew-served guns and vehicles, on its sheet."""

from functools import partial

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.posse import hiring, prices
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import movement, weapon_text
from frontier_desk.games.lotow.rules.picks import Ware
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.sheet import hire_form
from frontier_desk.games.lotow.sheet.figure_sheet import use_button
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Edit, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Input,
    Lines,
    Name,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say


def _crew_line(roster: PosseFigures, machine: Held) -> list[Cell]:
    units: dict[str, Text] = {"": say("Nobody")}
    for unit in filter(None, (*roster.units, machine.pick.detail)):
        units[unit] = unit
    menu = choice("crew", say("Crew"), units, machine.pick.detail)

    def post(unit: str) -> Edit:
        return Edit(say("Post a crew"), partial(hiring.crewed_by, machine_id=machine.id, unit=unit))

    men = len(roster.crew(machine))
    count: Text = str(men)
    if full := Weapon.of(machine).crew:
        count = say("{men} of {full}", men=men, full=full)
    hire = Button(say("Hire a crew"), hire_form.for_crew(roster, machine), "link")
    return [Name(menu.name, note=count), Input(menu, post), hire]


def _own_field(sheet: Sheet, machine: Held, id: str) -> list[Cell]:
    fields = sheet.rules.kinds[machine.entry.kind].fields
    field = next(field for field in fields if field.id == id)
    return [Name(field.name), common_blocks.pick_input(machine, field)]


def price(roster: PosseFigures, machine: Held) -> Text:
    """What was paid for it, or else what it costs today."""
    today = prices.shop_of(roster.sheet).price(Ware.of(machine)).amount
    return prices.dollars(roster.paid.get(machine.id, today))


def _gun(roster: PosseFigures, gun: Weapon) -> TraitCard:
    sheet = roster.sheet
    name = common_blocks.pick_name(sheet, gun.held, weapon_text.in_brief(sheet.rules, gun))
    lines: list[list[Cell]] = [
        [Name(gun.entry.summary, tone="quiet")],
        _crew_line(roster, gun.held),
    ]
    if shortage := weapon_text.shortage(sheet.rules, gun, len(roster.crew(gun.held))):
        lines.append([Name(shortage, tone="warning")])
    if gun.fire == "cannon":
        lines.append(_own_field(sheet, gun.held, "limber"))
    return TraitCard([name, Name(price(roster, gun.held)), use_button(gun.held)], lines)


def vehicle_numbers(sheet: Sheet, vehicle: Vehicle) -> Text:
    """Its move, armour and armament."""
    pace = say("Moves {pace}", pace=movement.vehicle_pace(sheet.rules, vehicle).caption)
    armour = say("Armour {armour}", armour=weapon_text.armour(vehicle))
    return joined([pace, armour, vehicle.armament])


def _vehicle(roster: PosseFigures, vehicle: Vehicle) -> TraitCard:
    sheet = roster.sheet
    terrains = say("On a road, in good going and in difficult terrain.")
    numbers: list[Cell] = [Name(vehicle_numbers(sheet, vehicle), why=terrains)]
    if vehicle.going == "wheeled":
        test = Roll("breakdown", {"horse-drawn": vehicle.horse_drawn})
        numbers.append(Button(say("Off the road"), test, "link"))
    if vehicle.horse_drawn:
        numbers.append(Button(say("Free it"), Roll("free-cart"), "link"))
    lines: list[list[Cell]] = [
        numbers,
        [Name(vehicle.entry.summary, tone="quiet")],
        _own_field(sheet, vehicle.held, "machine-guns"),
        _own_field(sheet, vehicle.held, "field-guns"),
        _crew_line(roster, vehicle.held),
    ]
    head = [common_blocks.pick_name(sheet, vehicle.held), Name(price(roster, vehicle.held))]
    return TraitCard(head, lines)


def section(roster: PosseFigures) -> Section:
    """A card for each gun and vehicle, and the links that add more."""
    sheet = roster.sheet
    add = [
        Button(say("Add a crew-served gun"), Choose("weapon", {"family": "crewed"}), "link"),
        Button(say("Add a vehicle"), Choose("vehicle"), "link"),
    ]
    blocks: list[Block] = [
        *(_gun(roster, Weapon.of(gun)) for gun in sheet.held("weapon")),
        *(_vehicle(roster, Vehicle.of(vehicle)) for vehicle in sheet.held("vehicle")),
        Lines([[common_blocks.pick_name(sheet, item)] for item in sheet.held("mount", "gear")]),
        Buttons(add),
    ]
    return Section(say("Guns and vehicles"), blocks, anchor="guns")
