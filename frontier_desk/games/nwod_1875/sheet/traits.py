"""The parts of the sheet that hold dots: Attributes, Skills, merits and the character's nature."""

from dataclasses import replace

from frontier_desk.games.nwod_1875 import creation
from frontier_desk.games.nwod_1875.changeling import nature
from frontier_desk.games.nwod_1875.character import GROUPS, UNTRAINED, Sheet, conscience
from frontier_desk.games.nwod_1875.rules import manoeuvres
from frontier_desk.games.nwod_1875.rules.merits import NamedPool, specialties_in
from frontier_desk.games.nwod_1875.rules.roll_forms import click_on
from frontier_desk.games.nwod_1875.sheet.pledges import swear_button
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import choice, flag
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Edit, Inspect, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Cell,
    Columns,
    Input,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, say


def trait_line(sheet: Sheet, id: str) -> list[Cell]:
    """A rating's name, which rolls it, with its specialties and its dots.

    A creature has numbers instead, since three columns of ten dots are too wide.
    """
    specialties = [specialty.held.detail for specialty in specialties_in(sheet, id)]
    name = common_blocks.rating_name(sheet, id, click_on(id), joined(specialties, ", "))
    if sheet.character.creature:
        return [name, common_blocks.rating_number(sheet, id)]
    return [name, common_blocks.rating_dots(sheet, id)]


def _group_columns(sheet: Sheet, kind: str) -> Columns:
    budgets = creation.group_budgets(sheet, kind)
    columns = []
    for name, caption in GROUPS.items():
        group = f"{name}-{kind}"
        aside = common_blocks.budget_caption(sheet, budgets[group])
        if not aside and group in UNTRAINED:
            aside = say("untrained {dice}", dice=nature.untrained_penalty(sheet, group))
        lines = [trait_line(sheet, rating.id) for rating in sheet.rules.group(group)]
        columns.append([Lines(lines, caption, aside)])
    return Columns(columns)


def attribute_section(sheet: Sheet) -> Section:
    """The Attributes, in a column for each group."""
    return Section(say("Attributes"), [_group_columns(sheet, "attribute")])


def skill_section(sheet: Sheet) -> Section:
    """The Skills, in a column for each group."""
    return Section(say("Skills"), [_group_columns(sheet, "skill")])


def roll_buttons(held: Held) -> list[Cell]:
    """One button for a merit that names its own pool, and none for any other."""
    pool = NamedPool.of(held)
    if not pool.first:
        return []
    roll = Roll("traits", {"first": pool.first, "second": pool.second})
    return [Button(say("Roll"), roll, "link")]


def merit_section(sheet: Sheet) -> Section:
    """The merits with their dots."""
    lines: list[list[Cell]] = []
    for court in sheet.held("court"):
        mantle = say("Mantle")
        name = Name(mantle, Inspect(court.id), court.entry.name, court.summary)
        lines.append([name, replace(common_blocks.pick_dots(court), name=mantle)])
    for merit in sheet.held("merit"):
        name = common_blocks.pick_name(sheet, merit)
        lines.append([name, *roll_buttons(merit), common_blocks.pick_dots(merit)])
    blocks: list[Block] = [
        Lines(lines, spare=common_blocks.spare(sheet, 1, 4 if sheet.character.changeling else 7)),
        common_blocks.add_button(say("Add a merit"), "merit"),
    ]
    aside = common_blocks.budget_caption(sheet, creation.merit_budget(sheet))
    return Section(say("Merits"), blocks, aside, "merits")


def manoeuvre_sections(sheet: Sheet) -> list[Section]:
    """What the character's fighting styles teach, if they have any."""
    lines = manoeuvres.described(manoeuvres.known(sheet))
    if not lines:
        return []
    return [Section(say("Manoeuvres"), [Remark(joined(lines, "\n"), "plain")])]


def specialty_section(sheet: Sheet) -> Section:
    """The list in which specialties are added and removed."""
    lines = [[common_blocks.pick_name(sheet, held)] for held in sheet.held("specialty")]
    add = common_blocks.add_button(say("Add a specialty"), "specialty")
    aside = common_blocks.budget_caption(sheet, creation.specialty_budget(sheet))
    return Section(say("Specialties"), [Lines(lines), add], aside, "specialties")


def _nature_line(sheet: Sheet, kind: str, chosen: str) -> list[Cell]:
    name = sheet.rules.kinds[kind].name
    choices = {"": "", **sheet.rules.choices(kind)}
    summary: Text = ""
    if entry := sheet.rules.entries.get(chosen):
        summary = entry.summary
        choices.setdefault(chosen, entry.name)
    else:
        choices.setdefault(chosen, chosen)
    menu = common_blocks.attribute_input(choice(kind, name, choices, chosen))
    return [Name(name, why=summary), menu]


def _changeling_line(sheet: Sheet) -> list[Cell]:
    """The tick box, and the way to a mortal's first pledge."""
    name = say("Changeling")

    def edit(ticked: bool) -> Edit:
        if ticked:
            return setting(common_blocks.change_of(name), changeling=True)
        return Edit(common_blocks.change_of(name), nature.make_mortal)

    line: list[Cell] = [Input(flag("changeling", name, sheet.character.changeling), edit)]
    if not (sheet.character.changeling or sheet.held("pledge")):
        line.append(swear_button(sheet))
    return line


def nature_section(sheet: Sheet) -> Section:
    """Virtue, Vice, Morality or Clarity, derangements and flaws."""
    character = sheet.character
    rating = conscience(sheet)
    name = common_blocks.rating_name(sheet, rating.id, Roll("degeneration"))
    lines: list[list[Cell]] = [
        _nature_line(sheet, "virtue", character.virtue),
        _nature_line(sheet, "vice", character.vice),
        [name, common_blocks.rating_dots(sheet, rating.id)],
    ]
    for held in sheet.held("derangement", "flaw"):
        kind = sheet.rules.kinds[held.entry.kind]
        lines.append([common_blocks.pick_name(sheet, held, kind.name)])
    if sheet.medium == "screen":
        lines.append(_changeling_line(sheet))
    add = {"flaw": say("Add a flaw"), "derangement": say("Add a derangement")}
    blocks: list[Block] = [
        Lines(lines, spare=common_blocks.spare(sheet, 0, 2)),
        common_blocks.add_buttons(add),
    ]
    return Section(say("Nature"), blocks, anchor="nature")
