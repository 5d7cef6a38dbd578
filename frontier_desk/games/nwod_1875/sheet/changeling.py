"""The parts of the sheet that only a changeling has: nature, Wyrd, Glamour and Contracts."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.nwod_1875.changeling import contracts, nature, wyrd
from frontier_desk.games.nwod_1875.changeling.contracts import Clause, Contract
from frontier_desk.games.nwod_1875.changeling.creation import contract_budget
from frontier_desk.games.nwod_1875.character import BLESSINGS, Blessing, Sheet
from frontier_desk.games.nwod_1875.rules import clause_rolls
from frontier_desk.games.nwod_1875.rules.clause_rolls import ClauseRoll
from frontier_desk.games.nwod_1875.sheet.traits import trait_line
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.fields import choice, flag, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Edit, Explain, Inspect, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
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
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rules.breakdown import ORIGINS

_MOST_BOXES = 15
_CLAUSE_WEIGHTS = (9, 6, 10, 4)


def nature_sections(sheet: Sheet) -> list[Section]:
    """Seeming, Kith and Court beside Wyrd and Glamour. None for a mortal."""
    if not sheet.character.changeling:
        return []
    left: list[Block] = [Lines([_choice_line(sheet, kind) for kind in nature.KINDS])]
    right: list[Block] = [Lines(_power_lines(sheet))]
    blocks: list[Block] = [Columns([left, right], weights=(2, 3))]
    if effects := _effects(sheet):
        blocks.append(Remark(effects))
    return [Section(say("Changeling"), blocks, _limits(sheet), "changeling")]


def _choice_line(sheet: Sheet, kind: str) -> list[Cell]:
    """A menu of what fits. The label opens the chosen one's card, where its numbers are."""
    label = sheet.rules.kinds[kind].name
    names: dict[str, Text] = {"": ""}
    if kind == "court" and sheet.medium != "blank":
        names[""] = say("Courtless")
    for entry in sheet.rules.offered(kind):
        if qualifies(sheet, entry):
            names[entry.id] = entry.name
    name = Name(label)
    if held := nature.chosen(sheet, kind):
        names[held.entry.id] = held.entry.name
        name = Name(label, Inspect(held.id), why=held.summary, anchor=held.id)

    def edit(id: str) -> Edit:
        return Edit(common_blocks.change_of(label), partial(nature.choose, kind=kind, entry_id=id))

    return [name, Input(choice(kind, label, names, nature.chosen_id(sheet, kind)), edit)]


def _power_lines(sheet: Sheet) -> list[list[Cell]]:
    lines = [trait_line(sheet, "wyrd"), glamour_line(sheet)]
    if sheet.medium == "screen":
        lines += [[_blessing_box(sheet, each)] for each in wyrd.blessings_on_offer(sheet)]
    return lines


def glamour_line(sheet: Sheet) -> list[Cell]:
    most = wyrd.most_glamour(sheet)
    if sheet.medium == "blank":
        return [Name(most.name), Boxes(most.name, [""] * _MOST_BOXES)]
    held = wyrd.glamour(sheet)
    state = say("{left} of {total} left", left=held, total=most.total)
    name = Name(most.name, Explain(most), state, most)

    def set_to(points: int) -> Edit:
        return setting(say("Mark Glamour"), glamour=points)

    if most.total > _MOST_BOXES:
        return [name, Input(number("glamour", most.name, held, least=0, most=most.total), set_to)]

    def set_spent(spent: int) -> Edit:
        return set_to(most.total - spent)

    return [name, common_blocks.spent_boxes(most.name, most.total - held, most.total, set_spent)]


def _blessing_box(sheet: Sheet, blessing: Blessing) -> Input:
    name = BLESSINGS[blessing]

    def edit(active: bool) -> Edit:
        return Edit(name, partial(wyrd.with_blessing, blessing=blessing, active=active))

    hint = say("Costs a point of Glamour. Untick it when the scene ends.")
    return Input(flag(blessing, name, wyrd.is_blessed(sheet, blessing), summary=hint), edit)


def _limits(sheet: Sheet) -> Text:
    if sheet.medium == "blank":
        return ""
    limits = wyrd.limits(sheet)
    return say(
        "{points} Glamour a turn, traits up to {cap}", points=limits.per_turn, cap=limits.trait_cap
    )


def _effects(sheet: Sheet) -> Text:
    lines = []
    for kind in nature.KINDS:
        if held := nature.chosen(sheet, kind):
            lines.append(say("{name}: {effect}", name=held.entry.name, effect=held.summary))
    return joined(lines, "\n")


def contract_sections(sheet: Sheet) -> list[Section]:
    """Each Contract with its dots, and under it its clauses. None for a mortal."""
    if not sheet.character.changeling:
        return []
    rows: list[list[Cell]] = []
    for held in sheet.held("contract"):
        note = say("affinity") if Contract.of(held).has_affinity(sheet) else ""
        name = common_blocks.pick_name(sheet, held, note)
        if name.tone == "plain":
            name = replace(name, tone="strong")
        rows.append([name, common_blocks.pick_dots(held), Name(""), Name("")])
        for clause in contracts.clauses_of(sheet, held):
            why = joined([clause.entry.summary, ORIGINS[clause.entry.origin]], "\n")
            rows.append([Name(clause.title, why=why), *_clause_cells(sheet, clause)])
    for clause in contracts.lone_clauses(sheet):
        note = "•" * clause.level if clause.goblin else ""
        name = common_blocks.pick_name(sheet, clause.held, note)
        rows.append([name, *_clause_cells(sheet, clause)])
    headers = [say("Clause"), say("Cost"), say("Rolls ‹which trait it rolls›"), say("Pool")]
    grid = Grid(headers, rows, _CLAUSE_WEIGHTS, spare=common_blocks.spare(sheet, 0, 4))
    blocks: list[Block] = [_contract_buttons()]
    if rows or sheet.medium != "screen":
        blocks.insert(0, grid)
    aside = common_blocks.budget_caption(sheet, contract_budget(sheet))
    return [Section(say("Contracts"), blocks, aside, "contracts")]


def _contract_buttons() -> Buttons:
    harvest = Roll("harvest", {"first": "wits", "second": "empathy"})
    buttons = [
        Button(say("Add a Contract"), Choose("contract"), "link"),
        Button(say("Add a Goblin Contract"), Choose("clause", {"contract": ""}), "link"),
        Button(say("Harvest Glamour"), harvest, "link"),
    ]
    return Buttons(buttons)


def _clause_cells(sheet: Sheet, clause: Clause) -> list[Cell]:
    if not (clause.cost or clause.traits) and sheet.medium == "screen":
        return [Name(""), Name(say("Set its cost and pool…"), Inspect(clause.id)), Name("")]
    return [Name(clause.cost), Name(clause.pool_name(sheet)), _use_cell(sheet, clause)]


def _use_cell(sheet: Sheet, clause: Clause) -> Cell:
    if not clause.traits:
        pay = partial(clause_rolls.pay_for, clause=clause)
        return Button(say("Use"), Edit(say("Use {name}", name=clause.title), pay))
    pool = ClauseRoll(clause=clause.id).unpaid(sheet).dice.total
    dice = say_count("{count} die", "{count} dice", pool) if pool > 0 else say("chance die")
    if sheet.medium != "screen":
        return Name(dice)
    return Button(dice, Roll("clause", {"clause": clause.id}), why=clause.entry.summary)
