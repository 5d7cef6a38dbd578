"""Cells that several sections of the sheet use."""

from dataclasses import replace

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.creation.problems import faults_by_anchor
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Button, Dots, Name
from frontier_desk.tabletop.messages import Text, joined

_DOTS = 5


def flagged_name(sheet: Sheet, held: Held) -> Name:
    """A pick's name, flagged also for the rules that only this game has."""
    name = common_blocks.pick_name(sheet, held)
    if sheet.medium == "screen" and (faults := faults_by_anchor(sheet).get(held.id)):
        return replace(name, tone="warning", why=joined(faults, "\n"))
    return name


def level_dots(sheet: Sheet, held: Held) -> Dots:
    """Past the fifth dot, the row grows one at a time."""
    room = held.level
    if sheet.medium == "screen" and not sheet.creating:
        room += 1
    most = min(max(_DOTS, room), max(held.entry.levels))
    return replace(common_blocks.pick_dots(held), most=max(held.level, most))


def roll_link(roll: type[SheetRoll], text: Text = "") -> Button:
    """A link that sets the roller up."""
    return Button(text or roll.name, Roll(roll.procedure_id), "link")


def choice_name(sheet: Sheet, kind: str, field_id: str, value: str) -> Text:
    """What the rules call one choice of an entry's field."""
    fields = {field.id: field for field in sheet.rules.kinds[kind].fields}
    return fields[field_id].show(value)
