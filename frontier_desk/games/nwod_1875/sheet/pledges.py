"""The pledges on a sheet, and the form in which one is put together until it balances."""

from collections.abc import Mapping
from functools import partial

from frontier_desk.games.nwod_1875.changeling import pledges
from frontier_desk.games.nwod_1875.changeling.pledges import ADROITNESS, POISON, Pledge, Term
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.fields import Choice, Field, Values, flag, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, answered_edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Input,
    Lines,
    Name,
    Remark,
    Section,
    Sum,
)
from frontier_desk.tabletop.messages import Text, joined, say, signed

_ENTRY = "pledge"
_FOLLOWS = {
    "second-task": "task",
    "second-boon": "boon",
    "third-boon": "second-boon",
    "second-sanction": "sanction",
}
"""Each of these fields is shown once the other is filled in."""


def pledge_sections(sheet: Sheet) -> list[Section]:
    """A mortal has this section only after swearing a pledge."""
    sworn = pledges.sworn(sheet)
    is_offered = sheet.character.changeling and sheet.medium != "paper"
    if not (sworn or is_offered):
        return []
    blocks: list[Block] = []
    for pledge in sworn:
        blocks.append(Lines([_pledge_line(sheet, pledge)]))
        if terms := _terms(sheet, pledge):
            blocks.append(Remark(terms))
    if sheet.medium == "blank":
        blocks.append(Lines([], spare=2))
    blocks.append(Buttons([swear_button(sheet)]))
    aside: Text = ""
    if sworn and sheet.character.changeling:
        kept = pledges.kept_count(sheet)
        aside = say("{spent} of {allowed}", spent=kept, allowed=pledges.most_vows(sheet))
    return [Section(say("Pledges"), blocks, aside, "pledges")]


def _pledge_line(sheet: Sheet, pledge: Pledge) -> list[Cell]:
    note: Text = ""
    if pledge.has_terms:
        total = pledges.balance(sheet, pledge).total
        note = say("⚠ off by {total}", total=signed(total)) if total else say("balanced ‹a pledge›")
    line: list[Cell] = [common_blocks.pick_name(sheet, pledge.held, note)]
    if len(pledge.entry.levels) > 1:
        line.append(common_blocks.pick_dots(pledge.held))
    if sheet.medium == "screen" or pledge.broken:
        hint = say("Its boons end, and its sanction takes hold until the pledge is removed.")
        broken = flag("broken", say("Broken ‹a pledge›"), summary=hint)
        line.append(common_blocks.pick_input(pledge.held, broken))
    return line


def _terms(sheet: Sheet, pledge: Pledge) -> Text:
    parts = pledges.balance(sheet, pledge).parts
    return joined([joined([part.name, signed(part.amount)], " ") for part in parts])


def swear_button(sheet: Sheet) -> Button:
    """Opens the form for a new pledge."""
    name = say("Swear a pledge")
    entry = sheet.rules.entries[_ENTRY]
    fields = [words("detail", entry.prompt)]
    fields += [_with_worth(sheet, field) for field in sheet.rules.kinds[entry.kind].fields]
    form = Ask(
        name,
        fields,
        answered_edit(name, _swear),
        summary=say("Tasks and sanctions must weigh as much as the boons and the duration."),
        verb=say("Swear it"),
        layout=partial(_form, sheet),
    )
    return Button(name, form, "link")


def _with_worth(sheet: Sheet, field: Field) -> Field:
    """A menu of terms says what each is worth."""
    source, _, table_id = field.among.partition(":")
    if source != "rows":
        return field
    table = sheet.rules.tables[table_id]
    choices = [field.choices[0]]
    for row in table.rows:
        name = row.name
        if worth := Term.of(table, row).worth:
            name = joined([name, signed(worth)], " ")
        choices.append(Choice(row.id, name))
    return field.but(choices=tuple(choices))


def _is_asked(id: str, answers: Values) -> bool:
    if id.endswith("skill"):
        return answers.text(id.replace("skill", "boon")) == ADROITNESS
    if id == "poisons":
        return POISON in (answers.text("sanction"), answers.text("second-sanction"))
    return id not in _FOLLOWS or bool(answers.text(id) or answers.text(_FOLLOWS[id]))


def _pick(sheet: Sheet, answers: Values) -> Pick:
    terms = {}
    for id, value in answers.given.items():
        if value and id != "detail" and _is_asked(id, answers):
            terms[id] = value
    return Pick(sheet.rules.entries[_ENTRY], detail=answers.text("detail").strip(), fields=terms)


def _form(sheet: Sheet, answers: Values, inputs: Mapping[str, Input]) -> list[Block]:
    lines: list[list[Cell]] = []
    for id, cell in inputs.items():
        if _is_asked(id, answers):
            lines.append([Name(cell.blank.name), cell])
    pledge = Pledge.of(sheet.resolve(_pick(sheet, answers)))
    return [Columns([[Lines(lines)], _verdict(sheet, pledge)], weights=(2, 1))]


def _verdict(sheet: Sheet, pledge: Pledge) -> list[Block]:
    blocks: list[Block] = [Sum(pledges.balance(sheet, pledge))]
    blocks += [Remark(fault, "warning") for fault in pledges.faults(sheet, pledge)]
    if pledges.lost_willpower(sheet, pledge):
        blocks.append(Remark(say("Swearing for so long costs a dot of Willpower."), "warning"))
    return blocks


def _swear(sheet: Sheet, answers: Values) -> Sheet:
    pick = _pick(sheet, answers)
    lost = pledges.lost_willpower(sheet, Pledge.of(sheet.resolve(pick)))
    return sheet.with_pick(pick).changed(willpower_lost=sheet.character.willpower_lost + lost)
