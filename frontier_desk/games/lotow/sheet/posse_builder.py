"""The posse builder."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.lotow.character import MOST_DOLLARS, Sheet, posse_of
from frontier_desk.games.lotow.posse import advances, after_game, hiring, members, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.sheet import cells, hire_form, machine_cards
from frontier_desk.games.lotow.sheet.hire_form import HireForm
from frontier_desk.games.lotow.sheet.kit_form import KitForm
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.fields import Values, choice, number, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import (
    Action,
    Ask,
    Edit,
    Enlist,
    Menu,
    Open,
    Roll,
    answered_edit,
)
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
    Section,
)
from frontier_desk.tabletop.messages import Text, say

_LATEST_ACCOUNTS = 8


def list_name(sheet: Sheet) -> Text:
    """The name of the posse's list."""
    return prices.list_of(sheet).entry.name


def _list_menu(sheet: Sheet) -> Input:
    lists = {entry.id: entry for entry in sheet.rules.offered("list") if not entry.banned}
    lists |= {held.entry.id: held.entry for held in sheet.held("list")}
    names = {id: entry.name for id, entry in lists.items()}

    def choose(id: str) -> Edit:
        return Edit(say("Choose a list"), partial(hiring.with_list, entry=lists[id]))

    return Input(choice("list", say("List"), names, prices.list_of(sheet).entry.id), choose)


def _muster(roster: PosseFigures) -> Section:
    sheet = roster.sheet
    menu = _list_menu(sheet)
    about = Name(menu.blank.name, why=prices.list_of(sheet).entry.summary)
    dollars = treasury.budget(sheet).amount
    budget = number("budget", say("Budget in dollars"), dollars, least=0, most=MOST_DOLLARS)
    columns: list[list[Block]] = [
        [Lines([[about, menu]])],
        [Lines([[Name(budget.name), common_blocks.attribute_input(budget)]])],
    ]
    blocks: list[Block] = [cells.totals(roster), Columns(columns), _hiring(roster)]
    return Section(say("Muster"), blocks, anchor="muster")


def _taking_on(id: str) -> Edit:
    return Edit(say("Take a figure into the posse"), partial(hiring.take_on, id=id))


def _other_lists(roster: PosseFigures) -> Ask:
    """An open list hires from any other."""
    name = say("From another list")
    lists = roster.sheet.rules.choices("list")

    def form_for(answers: Values) -> Ask:
        id = answers.text("list")
        title = say("Hire: {type}", type=lists.get(id, ""))
        return HireForm(roster, hiring.types_on(roster.sheet.rules, id)).ask(title)

    return Ask(name, [choice("list", say("List"), lists)], form_for)


def _hiring(roster: PosseFigures) -> Buttons:
    hired_guns = HireForm(roster, hiring.types_on(roster.sheet.rules, "")).ask(say("Hired guns"))
    buttons = [
        Button(say("Hire…"), hire_form.for_own_list(roster), "primary"),
        Button(say("Hired guns…"), hired_guns),
    ]
    if prices.list_of(roster.sheet).open:
        buttons.append(Button(say("From another list…"), _other_lists(roster)))
    from_the_cast = say("From the cast")
    buttons.append(Button(from_the_cast, Enlist(from_the_cast, _taking_on)))
    hint = say("Hires legal, armed figures with the cash in hand.")
    buttons.append(Button(say("Fill the posse"), Roll("muster", at_once=True), why=hint))
    return Buttons(buttons)


def _figure_row(roster: PosseFigures, figure: Sheet) -> list[Cell]:
    id = figure.character.id
    name = Name(
        figure.character.title,
        Open(id),
        note=cells.type_note(figure),
        why=say("Opens the sheet."),
        tone="strong",
        anchor=id,
    )
    heroics = cells.heroics(profile.stat(figure, "fame"), profile.stat(figure, "fortune"))
    cost = roster.cost_of(figure)
    kit = cells.names(prices.kit_of(figure)) or say("Unarmed")
    change = KitForm(figure, roster).ask()
    return [
        name,
        *cells.stat_cells(figure),
        Name(heroics, why=say("Fame and Fortune")),
        Name(kit, change, note=common_blocks.listing(cells.skills_of(figure)), why=change.name),
        Name(prices.dollars(cost.total), why=cost),
        Button(say("Change ‹verb›"), change, "link", change.name),
    ]


def groups(roster: PosseFigures) -> list[tuple[Text, list[Sheet]]]:
    """Those who act alone, by rank, and then each unit."""
    alone = [figure for figure in roster.fit if not members.unit_of(figure)]
    found: list[tuple[Text, list[Sheet]]] = [
        (say("Heroes"), [figure for figure in alone if profile.is_hero(figure)]),
        (say("Hired guns"), [figure for figure in alone if profile.rank(figure) == "hired-gun"]),
        (say("Henchmen"), [figure for figure in alone if profile.rank(figure) == "henchman"]),
        *((unit, roster.unit(unit)) for unit in roster.units),
    ]
    return [(name, figures) for name, figures in found if figures]


def _lost_line(figure: Sheet) -> list[Cell]:
    id = figure.character.id
    state = say("In the trash") if id in figure.trashed else STATUSES[figure.status]
    name = say("Strike off the roster")
    return [
        Name(figure.character.title, Open(id), state, tone="quiet"),
        Button(name, Edit(name, partial(hiring.dismiss, id=id)), "link"),
    ]


def _figures(roster: PosseFigures) -> Section:
    blocks: list[Block] = []
    for name, figures in groups(roster):
        headers = [name, *cells.INITIALS.values(), say("F/F"), say("Kit"), say("Cost"), ""]
        rows = [_figure_row(roster, figure) for figure in figures]
        blocks.append(Grid(headers, rows, (15, *[2] * len(cells.INITIALS), 3, 12, 4, 4)))
    if not blocks:
        blocks.append(Remark(say("Choose a list and hire from it, or let the posse fill itself.")))
    if roster.lost:
        blocks.append(Lines([_lost_line(figure) for figure in roster.lost], say("Not counted")))
    return Section(say("Figures"), blocks, anchor="figures")


def _book_cash() -> Ask:
    name = say("Add or take cash")

    def book(sheet: Sheet, answers: Values) -> Sheet:
        return treasury.book(sheet, answers.text("note") or say("Cash"), answers.number("dollars"))

    amount = number("dollars", say("Dollars"), least=-MOST_DOLLARS, most=MOST_DOLLARS)
    return Ask(name, [amount, words("note", say("For"))], answered_edit(name, book))


def _advance_lines(roster: PosseFigures) -> list[list[Cell]]:
    """Each figure with an advance to choose or to roll."""
    lines = cells.advance_choices(roster.fit, roster.sheet)
    for figure in filter(advances.due, roster.fit):
        roll = Roll("advance", {"fighter": figure.character.id})
        lines.append([Name(figure.character.title), Button(say("Roll an advance"), roll)])
    return lines


def _after_the_game(roster: PosseFigures) -> Section:
    steps: list[tuple[Text, Action]] = [
        (say("1. Injuries"), Roll("injury")),
        (say("2. Experience"), after_game.award_experience(roster.fit)),
        (say("3. Advances"), Roll("advance")),
        (say("4. Loot and wages"), Roll("loot")),
        (say("5. Rest"), after_game.REST),
    ]
    hint = say("For a game played without the board. A finished fight does it all in one step.")
    buttons = [
        Button(say("Step by step"), Menu(steps), "link", hint, enabled=bool(roster.fit)),
        Button(say("Add or take cash"), _book_cash(), "link"),
    ]
    blocks: list[Block] = [Buttons(buttons)]
    if lines := _advance_lines(roster):
        blocks.append(Lines(lines, say("Advances")))
    accounts = [
        [Name(line.note, note=line.date), Name(prices.dollars(line.amount))]
        for line in posse_of(roster.sheet).accounts[-_LATEST_ACCOUNTS:]
    ]
    if accounts:
        blocks.append(Lines(accounts, say("Accounts")))
    return Section(say("After the game"), blocks)


def screen(sheet: Sheet) -> Sequence[Block]:
    """The totals and the hiring, the figures, the guns and the accounts."""
    roster = PosseFigures(sheet)
    return [
        _muster(roster),
        _figures(roster),
        machine_cards.section(roster),
        _after_the_game(roster),
    ]
