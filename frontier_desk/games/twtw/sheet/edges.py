"""The sheet's Edges."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.sheet.naming import name_edge
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose
from frontier_desk.tabletop.layout.blocks import Button, Buttons, Cell, Lines, Section
from frontier_desk.tabletop.messages import say


def section(sheet: Sheet) -> Section:
    """A line for each Edge, with what it does."""
    lines = []
    for edge in sheet.held("edge"):
        line: list[Cell] = [common_blocks.pick_name(sheet, edge, edge.entry.summary)]
        if len(edge.entry.levels) > 1:
            line.append(common_blocks.pick_dots(edge))
        lines.append(line)
    buttons = [Button(say("Name an Edge"), name_edge(sheet), "link")]
    if sheet.rules.offered("edge"):
        buttons.append(Button(say("Pick one of the campaign’s"), Choose("edge"), "link"))
    spare = common_blocks.spare(sheet, 3, 5)
    return Section(say("Edges"), [Lines(lines, spare=spare), Buttons(buttons)])
