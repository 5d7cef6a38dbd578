"""The sheet's Initiative Grid, and the classes of action beside it."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import initiative, traits
from frontier_desk.games.twtw.rules.action_classes import CLASSES, WHAT_MOVING_IS
from frontier_desk.games.twtw.rules.allotments import WHAT_THEY_HOLD
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS, PHASES, Allotment, PhaseRow
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Headline,
    Lines,
    Name,
    Picture,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.breakdown import ORIGINS

COUNTER_SIDE = 72
"""In points."""


def section(sheet: Sheet) -> Section:
    """The four phases, with the hero's chance of opening each."""
    phases = Columns([_phase_column(sheet, phase) for phase in PHASES])
    rule = say(
        "Check {trait} and take any phase whose TN you meet; with none, go last in IV.",
        trait=traits.name(sheet.rules, "reflexes"),
    )
    buttons = [
        Button(say("Check initiative"), Roll("initiative"), "link"),
        Button(say("Which class of action?"), Roll("classify"), "link"),
    ]
    blocks: list[Block] = [phases, Remark(rule), Buttons(buttons)]
    return Section(say("Initiative Grid"), blocks, say("TNs: {origin}", origin=_origin(sheet)))


def _phase_column(sheet: Sheet, phase: int) -> list[Block]:
    """On paper each phase has a box for the stack of counters, with its TNs beneath."""
    name = initiative.phase_name(phase)
    lines = [_tn_line(sheet, phase, allotment) for allotment in ALLOTMENTS]
    if sheet.medium == "screen":
        return [TraitCard([Name(name)], lines)]
    return [Headline(name, 11), Picture(None, COUNTER_SIDE + 8), Lines(lines)]


def _tn_line(sheet: Sheet, phase: int, allotment: Allotment) -> list[Cell]:
    tn = initiative.tn(sheet.rules, phase, allotment)
    name = say("{allotment}: TN {tn}", allotment=ALLOTMENTS[allotment], tn=tn)
    roll = Roll("initiative", {"allotment": allotment})
    line: list[Cell] = [Name(name, roll, why=_origin(sheet))]
    if sheet.medium != "blank":
        check = initiative.reflex_check(sheet)
        why = say("The chance that {dice} gives {tn} or more.", dice=check.code, tn=tn)
        line.append(Name(_percent(initiative.chance_to_meet(check, tn)), why=why, tone="strong"))
    return line


def _origin(sheet: Sheet) -> Text:
    return ORIGINS[sheet.rules.tables[PhaseRow.table_id].origin]


def _percent(chance: float) -> str:
    """Never rounds what is merely likely up to certain, or what is possible down to nothing."""
    if chance >= 1:
        return "100%"
    if chance < 0.005:
        return "<1%"
    return f"{min(0.99, chance):.0%}"


def action_classes() -> Section:
    """What each of the five classes allows."""
    columns = []
    for each in CLASSES.values():
        columns.append([Remark(each.name, "strong"), Remark(each.summary, "plain")])
    return Section(
        say("Classes of action"),
        [Columns(columns), Remark(joined([WHAT_MOVING_IS, WHAT_THEY_HOLD], " "))],
    )
