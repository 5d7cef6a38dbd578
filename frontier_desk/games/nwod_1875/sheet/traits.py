"""The parts of the sheet that hold dots: Attributes, Skills, merits and the character's nature."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875 import creation
from frontier_desk.games.nwod_1875.character import GROUPS, UNTRAINED, Sheet
from frontier_desk.games.nwod_1875.rules import manoeuvres
from frontier_desk.games.nwod_1875.rules.rolls import click_on
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.problems import Budget
from frontier_desk.tabletop.fields import choice, flag
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Cell,
    Columns,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say


def _count(sheet: Sheet, budget: Budget) -> Text:
    return budget.caption if sheet.creating and sheet.medium == "screen" else ""


def _trait_line(sheet: Sheet, id: str) -> list[Cell]:
    specialties = [held.detail for held in sheet.held("specialty") if held.text("skill") == id]
    name = common_blocks.rating_name(sheet, id, click_on(id), joined(specialties, ", "))
    return [name, common_blocks.rating_dots(sheet, id)]


def _groups(sheet: Sheet, kind: str) -> Columns:
    columns = []
    for (group, budget), name in zip(
        creation.group_budgets(sheet, kind).items(), GROUPS.values(), strict=True
    ):
        untrained = say("untrained {dice}", dice=UNTRAINED[group]) if group in UNTRAINED else ""
        lines = [_trait_line(sheet, rating.id) for rating in sheet.rules.group(group)]
        columns.append([Lines(lines, name, _count(sheet, budget) or untrained)])
    return Columns(columns)


def attributes(sheet: Sheet) -> Section:
    return Section(say("Attributes"), [_groups(sheet, "attribute")])


def skills(sheet: Sheet) -> Section:
    return Section(say("Skills"), [_groups(sheet, "skill")])


def roll_button(held: Held) -> list[Cell]:
    """For a merit or a clause that names its own pool."""
    if not held.text("first"):
        return []
    traits = {"first": held.text("first"), "second": held.text("second")}
    return [Button(say("Roll"), Roll("traits", traits), "link")]


def merits(sheet: Sheet) -> Section:
    lines = [
        [common_blocks.pick_name(sheet, merit), *roll_button(merit), common_blocks.pick_dots(merit)]
        for merit in sheet.held("merit")
    ]
    blocks: list[Block] = [
        Lines(lines, spare=common_blocks.spare(sheet, 1, 7)),
        common_blocks.add_button(say("Add a merit"), "merit"),
    ]
    return Section(say("Merits"), blocks, _count(sheet, creation.merit_budget(sheet)), "merits")


def known_manoeuvres(sheet: Sheet) -> list[Block]:
    lines = manoeuvres.described(manoeuvres.known(sheet))
    return [Section(say("Manoeuvres"), [Remark(joined(lines, "\n"), "plain")])] if lines else []


def specialties(sheet: Sheet) -> Section:
    lines = [[common_blocks.pick_name(sheet, held)] for held in sheet.held("specialty")]
    blocks: list[Block] = [
        Lines(lines),
        common_blocks.add_button(say("Add a specialty"), "specialty"),
    ]
    count = _count(sheet, creation.specialty_budget(sheet))
    return Section(say("Specialties"), blocks, count, "specialties")


def _nature_line(sheet: Sheet, kind: str, chosen: str) -> list[Cell]:
    name = sheet.rules.kinds[kind].name
    choices = {"": "", **sheet.rules.choices(kind)}
    entry = sheet.rules.entries.get(chosen)
    if chosen:
        choices.setdefault(chosen, entry.name if entry else chosen)
    return [
        Name(name, why=entry.summary if entry else ""),
        common_blocks.attribute_input(choice(kind, name, choices, chosen)),
    ]


def nature(sheet: Sheet) -> Section:
    character = sheet.character
    morality = common_blocks.rating_name(sheet, "morality", Roll("degeneration"))
    lines: list[Sequence[Cell]] = [
        _nature_line(sheet, "virtue", character.virtue),
        _nature_line(sheet, "vice", character.vice),
        [morality, common_blocks.rating_dots(sheet, "morality")],
    ]
    lines += [
        [common_blocks.pick_name(sheet, held, sheet.rules.kinds[held.entry.kind].name)]
        for held in sheet.held("derangement", "flaw")
    ]
    if sheet.medium == "screen":
        changeling = flag("changeling", say("Changeling"), character.changeling)
        lines.append([common_blocks.attribute_input(changeling)])
    blocks: list[Block] = [
        Lines(lines, spare=common_blocks.spare(sheet, 0, 2)),
        common_blocks.add_buttons(
            {"flaw": say("Add a flaw"), "derangement": say("Add a derangement")}
        ),
    ]
    return Section(say("Nature"), blocks, anchor="nature")


def changeling(sheet: Sheet) -> list[Block]:
    if not sheet.character.changeling:
        return []
    clauses = [
        [common_blocks.pick_name(sheet, clause, _pool_name(sheet, clause)), *roll_button(clause)]
        for clause in sheet.held("clause")
    ]
    pledges: list[list[Cell]] = [
        [
            common_blocks.pick_name(sheet, pledge, _trait_name(sheet, pledge.text("skill"))),
            common_blocks.pick_input(pledge, flag("poisoned", say("Poisoned"))),
            common_blocks.pick_dots(pledge),
        ]
        for pledge in sheet.held("pledge")
    ]
    contracts: list[Block] = [
        Lines([_trait_line(sheet, "wyrd"), *clauses]),
        common_blocks.add_button(say("Add a Contract clause"), "clause"),
    ]
    promises: list[Block] = [
        Lines(pledges),
        common_blocks.add_button(say("Add a pledge"), "pledge"),
    ]
    return [Section(say("Changeling"), [Columns([contracts, promises])], anchor="changeling")]


def _trait_name(sheet: Sheet, id: str) -> Text:
    rating = sheet.rules.ratings.get(id)
    return rating.name if rating else ""


def _pool_name(sheet: Sheet, clause: Held) -> Text:
    first, second = (_trait_name(sheet, clause.text(id)) for id in ("first", "second"))
    return say("{first} + {second}", first=first, second=second)
