"""The posse builder."""

from collections.abc import Sequence

from frontier_desk.games.lotow import creation
from frontier_desk.games.lotow.character import MOST_DOLLARS, Sheet, posse_of
from frontier_desk.games.lotow.posse import after_game, hiring, members, treasury
from frontier_desk.games.lotow.posse.members import Roster
from frontier_desk.games.lotow.rules import movement, profile, weapon_text
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.games.lotow.sheet.figure_sheet import use_button
from frontier_desk.tabletop.character.character import STATUSES, Held
from frontier_desk.tabletop.fields import Field, Values, choice, number, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Choose, Edit, Enlist, Explain, Open, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Input,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say

_LATEST_ACCOUNTS = 8


def totals(roster: Roster) -> Scores:
    bill, cash = roster.bill, treasury.cash(roster.sheet)
    return Scores(
        [
            Score(say("Models"), str(len(roster.fit))),
            common_blocks.score(roster.break_point),
            common_blocks.score(roster.infamy),
            Score(bill.cost.name, bill.caption, Explain(bill.cost), bill.cost),
            Score(cash.name, profile.dollars(cash.total), Explain(cash), cash),
        ]
    )


def list_name(sheet: Sheet) -> Text:
    return cells.names(sheet.held("list"))


def _muster(roster: Roster) -> Section:
    sheet = roster.sheet
    lists = {entry.id: entry for entry in sheet.rules.offered("list") if not entry.banned}
    lists |= {held.entry.id: held.entry for held in sheet.held("list")}
    names = {id: entry.name for id, entry in lists.items()}

    def choose(id: str) -> Edit:
        return Edit(say("Choose a list"), lambda sheet: hiring.with_list(sheet, lists[id]))

    menu = Input(choice("list", say("List"), names, members.list_id(sheet)), choose)
    budget = number(
        "budget", say("Budget in dollars"), treasury.budget(sheet).amount, 0, MOST_DOLLARS
    )
    columns: list[list[Block]] = [
        [Lines([[Name(menu.blank.name), menu]])],
        [Lines([[Name(budget.name), common_blocks.attribute_input(budget)]])],
    ]
    return Section(say("Muster"), [totals(roster), Columns(columns)], anchor="muster")


def _figure_row(roster: Roster, figure: Sheet, stock: Field) -> list[Cell]:
    id, bill = figure.character.id, roster.bills[figure.character.id]
    note = cells.type_note(figure)
    heroics = "/".join(cells.stat_text(figure, each) for each in ("fame", "fortune"))
    kit = cells.names(figure.held(*profile.KIT)) or say("Unarmed")
    change = hiring.refit(roster, figure, stock)
    return [
        Name(figure.character.title, Open(id), note, say("Opens the sheet."), "strong", id),
        *cells.stat_cells(figure),
        Name("" if heroics == "0/0" else heroics, why=say("Fame and Fortune")),
        Name(kit, change, common_blocks.listing(cells.skills_of(figure)), change.name),
        Name(bill.caption, why=bill.cost),
        Button(say("Change ‹verb›"), change, "link", change.name),
    ]


def groups(roster: Roster) -> list[tuple[Text, list[Sheet]]]:
    """Those who act alone, by rank, and then each unit."""
    alone = [figure for figure in roster.fit if not members.unit_of(figure)]
    found: list[tuple[Text, list[Sheet]]] = [
        (say("Heroes"), [figure for figure in alone if profile.is_hero(figure)]),
        (say("Hired guns"), [figure for figure in alone if profile.rank(figure) == "hired-gun"]),
        (say("Henchmen"), [figure for figure in alone if profile.rank(figure) == "henchman"]),
        *((unit, roster.unit(unit)) for unit in roster.units),
    ]
    return [(name, figures) for name, figures in found if figures]


def _hiring(roster: Roster) -> Section:
    sheet, buttons, others = roster.sheet, [], []
    for entry in hiring.hireable(sheet):
        if entry.values.text("list") != members.list_id(sheet):
            others.append(entry)
            continue
        room = creation.has_room(roster, entry)
        text = joined([entry.name, hiring.price_tag(entry), "" if room else say("full")])
        ask = hiring.hire(sheet, [entry], say("Hire: {type}", type=entry.name))
        buttons.append(Button(text, ask, why=entry.summary))
    if others:
        is_open = members.list_of(sheet).flag("open")
        name = say("Any other type") if is_open else say("Hired gun")
        buttons.append(Button(name, hiring.hire(sheet, others, name)))
    name = say("From the cast")
    buttons.append(Button(name, Enlist(name, hiring.take_on)))
    fill = Roll("muster", at_once=True)
    hint = say("Hires legal, armed figures with the cash in hand.")
    buttons.append(Button(say("Fill the posse"), fill, "primary", hint))
    return Section(say("Hire"), [Buttons(buttons)])


def _lost_line(figure: Sheet) -> list[Cell]:
    id, name = figure.character.id, say("Strike off the roster")
    state = say("In the trash") if id in figure.trashed else STATUSES[figure.character.status]
    strike = Edit(name, lambda sheet: hiring.dismiss(sheet, id))
    return [
        Name(figure.character.title, Open(id), state, tone="quiet"),
        Button(name, strike, "link"),
    ]


def _figures(roster: Roster) -> Section:
    stock = hiring.stock_field(roster.sheet.rules)
    blocks: list[Block] = []
    for name, figures in groups(roster):
        headers = [name, *cells.INITIALS.values(), say("F/F"), say("Kit"), say("Cost"), ""]
        rows = [_figure_row(roster, figure, stock) for figure in figures]
        blocks.append(Grid(headers, rows, (15, *[2] * len(cells.INITIALS), 3, 12, 4, 4)))
    if not blocks:
        blocks.append(Remark(say("Hire a leader first, or let the posse fill itself.")))
    if roster.lost:
        blocks.append(Lines([_lost_line(figure) for figure in roster.lost], say("Not counted")))
    return Section(say("Figures"), blocks, anchor="figures")


def _prices(roster: Roster) -> list[Block]:
    if not (unpriced := roster.bill.unpriced):
        return []
    names = tuple(entry.name for entry in unpriced)
    why = say("The total is incomplete. The rules put no price on: {names}.", names=names)
    button = Button(say("Set the prices…"), hiring.set_prices(unpriced))
    blocks: list[Block] = [Remark(why, "warning"), Buttons([button])]
    return [Section(say("Prices to set"), blocks, anchor="prices")]


def _crew_line(roster: Roster, machine: Held) -> list[Cell]:
    sheet, men = roster.sheet, len(roster.crew(machine))
    units = {unit: unit for unit in (*roster.units, machine.pick.detail) if unit}
    menu = choice("crew", say("Crew"), {"": say("Nobody"), **units}, machine.pick.detail)

    def post(unit: str) -> Edit:
        return Edit(say("Post a crew"), lambda sheet: hiring.crewed_by(sheet, machine.id, unit))

    count: Text = str(men)
    if machine.number("crew"):
        count = say("{men} of {full}", men=men, full=machine.number("crew"))
    line: list[Cell] = [Name(menu.name, note=count), Input(menu, post)]
    if types := [e for e in hiring.hireable(sheet) if e.values.text("rank") == "henchman"]:
        line.append(Button(say("Hire a crew"), hiring.hire_crew(roster, machine, types), "link"))
    return line


def _own_field(sheet: Sheet, machine: Held, id: str) -> list[Cell]:
    field = next(f for f in sheet.rules.kinds[machine.entry.kind].fields if f.id == id)
    return [Name(field.name), common_blocks.pick_input(machine, field)]


def _gun(roster: Roster, gun: Held) -> TraitCard:
    sheet = roster.sheet
    name = common_blocks.pick_name(sheet, gun, weapon_text.in_brief(sheet.rules, Weapon.of(gun)))
    lines: list[list[Cell]] = [[Name(gun.entry.summary, tone="quiet")], _crew_line(roster, gun)]
    if shortage := weapon_text.shortage(sheet.rules, Weapon.of(gun), len(roster.crew(gun))):
        lines.append([Name(shortage, tone="warning")])
    if gun.text("fire") == "cannon":
        lines.append(_own_field(sheet, gun, "limber"))
    return TraitCard([name, Name(profile.bill_for([gun]).caption), use_button(gun)], lines)


def vehicle_numbers(sheet: Sheet, vehicle: Held) -> Text:
    return joined(
        [
            say(
                "Moves {pace}", pace=movement.vehicle_pace(sheet.rules, Vehicle.of(vehicle)).caption
            ),
            say("Armour {armour}", armour=weapon_text.armour(Vehicle.of(vehicle))),
            vehicle.text("armament"),
        ]
    )


def _vehicle(roster: Roster, vehicle: Held) -> TraitCard:
    sheet = roster.sheet
    terrains = say("On a road, in good going and in difficult terrain.")
    numbers: list[Cell] = [Name(vehicle_numbers(sheet, vehicle), why=terrains)]
    if vehicle.text("going") == "wheeled":
        test = Roll("breakdown", {"horse-drawn": vehicle.flag("horse-drawn")})
        numbers.append(Button(say("Off the road"), test, "link"))
    if vehicle.flag("horse-drawn"):
        numbers.append(Button(say("Free it"), Roll("free-cart"), "link"))
    lines: list[list[Cell]] = [
        numbers,
        [Name(vehicle.entry.summary, tone="quiet")],
        _own_field(sheet, vehicle, "machine-guns"),
        _own_field(sheet, vehicle, "field-guns"),
        _crew_line(roster, vehicle),
    ]
    head = [common_blocks.pick_name(sheet, vehicle), Name(profile.bill_for([vehicle]).caption)]
    return TraitCard(head, lines)


def _machines(roster: Roster) -> Section:
    sheet = roster.sheet
    add = [
        Button(say("Add a crew-served gun"), Choose("weapon", {"family": "crewed"}), "link"),
        Button(say("Add a vehicle"), Choose("vehicle"), "link"),
    ]
    blocks: list[Block] = [
        *(_gun(roster, gun) for gun in sheet.held("weapon")),
        *(_vehicle(roster, vehicle) for vehicle in sheet.held("vehicle")),
        Lines([[common_blocks.pick_name(sheet, item)] for item in sheet.held("mount", "gear")]),
        Buttons(add),
    ]
    return Section(say("Guns and vehicles"), blocks, anchor="guns")


def _book_cash() -> Ask:
    name = say("Add or take cash")

    def book(answers: Values) -> Edit:
        note, amount = answers.text("note") or say("Cash"), answers.number("dollars")
        return Edit(name, lambda sheet: treasury.book(sheet, note, amount))

    amount = number("dollars", say("Dollars"), 0, -MOST_DOLLARS, MOST_DOLLARS)
    return Ask(name, [amount, words("note", say("For"))], book)


def _after_the_game(roster: Roster) -> Section:
    anyone = bool(roster.fit)
    buttons = [
        Button(say("1. Injuries"), Roll("injury"), enabled=anyone),
        Button(say("2. Experience"), after_game.award_experience(roster.fit), enabled=anyone),
        Button(say("3. Advances"), Roll("advance"), enabled=anyone),
        Button(say("4. Loot and wages"), Roll("loot")),
        Button(say("5. Rest"), after_game.rest(roster.fit), enabled=anyone),
        Button(say("Add or take cash"), _book_cash(), "link"),
    ]
    accounts = [
        [Name(line.note, note=line.date), Name(profile.dollars(line.amount))]
        for line in posse_of(roster.sheet).accounts[-_LATEST_ACCOUNTS:]
    ]
    blocks: list[Block] = [Buttons(buttons), Lines(accounts, say("Accounts") if accounts else "")]
    return Section(say("After the game"), blocks)


def screen(sheet: Sheet) -> Sequence[Block]:
    roster = Roster(sheet)
    return [
        _muster(roster),
        _figures(roster),
        _hiring(roster),
        *_prices(roster),
        _machines(roster),
        _after_the_game(roster),
    ]
