"""The Initiative Grid, the classes of action beside it, and the counters that are laid on it."""

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.rules.action_classes import CLASSES, WHAT_MOVING_IS
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS, PHASES
from frontier_desk.games.twtw.rules.rolls import Check
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    CutOuts,
    Headline,
    Lines,
    Name,
    Picture,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import ORIGINS

_SETS_OF_COUNTERS = 8
_COUNTER_SIDE = 72


def _percent(chance: float) -> str:
    """Never rounds what is merely likely up to certain, or what is possible down to nothing."""
    if chance >= 1:
        return "100%"
    return "<1%" if chance < 0.005 else f"{min(0.99, chance):.0%}"


def _tn_line(sheet: Sheet, check: Check, phase: int, allotment: str) -> list[Cell]:
    tn = initiative.tn(sheet.rules, phase, allotment)
    name = say("{allotment}: TN {tn}", allotment=ALLOTMENTS[allotment], tn=tn)
    origin = ORIGINS[sheet.rules.tables["phases"].origin]
    line: list[Cell] = [Name(name, Roll("initiative", {"allotment": allotment}), why=origin)]
    if sheet.medium != "blank":
        why = say("The chance that {dice} gives {tn} or more.", dice=check.code, tn=tn)
        line.append(Name(_percent(initiative.chance_of(check, tn)), why=why, tone="strong"))
    return line


def initiative_grid(sheet: Sheet) -> Section:
    """On paper each phase has a box for the stack of counters, with its TNs beneath."""
    check = initiative.reflex_check(sheet)
    columns: list[list[Block]] = []
    for phase in PHASES:
        name = initiative.phase_name(phase)
        lines = [_tn_line(sheet, check, phase, allotment) for allotment in ALLOTMENTS]
        if sheet.medium == "screen":
            columns.append([TraitCard([Name(name)], lines)])
        else:
            columns.append([Headline(name, 11), Picture(None, _COUNTER_SIDE + 8), Lines(lines)])
    rule = say(
        "Check {trait} and take any phase whose TN you meet; with none, go last in IV.",
        trait=character.trait_name(sheet.rules, "reflexes"),
    )
    buttons = [
        Button(say("Check initiative"), Roll("initiative"), "link"),
        Button(say("Which class of action?"), Roll("classify"), "link"),
    ]
    blocks: list[Block] = [Columns(columns), Remark(rule), Buttons(buttons)]
    origin = ORIGINS[sheet.rules.tables["phases"].origin]
    return Section(say("Initiative Grid"), blocks, say("TNs: {origin}", origin=origin))


def action_classes() -> Section:
    columns: list[list[Block]] = [
        [Remark(each.name, "strong"), Remark(each.summary, "plain")] for each in CLASSES.values()
    ]
    return Section(say("Classes of action"), [Columns(columns), Remark(WHAT_MOVING_IS)])


def _counter(name: Text, summary: Text) -> list[Block]:
    return [Headline(name, 10), Remark(summary)]


def counters() -> list[Block]:
    """A row for each player: the five classes and the two allotments, all of one size."""
    one_set = [
        *(_counter(each.name, each.summary) for each in CLASSES.values()),
        _counter(ALLOTMENTS["full"], say("The whole allotment")),
        _counter(ALLOTMENTS["partial"], say("Less, but sooner")),
    ]
    how = say(
        "Each row is one player’s set. Lay a class and an allotment face down, then draw. "
        "Put the stack on a phase that the check opens, where it stays."
    )
    return [Remark(how, "plain"), CutOuts(one_set * _SETS_OF_COUNTERS, len(one_set), _COUNTER_SIDE)]
