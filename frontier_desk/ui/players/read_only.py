"""Turns a sheet's blocks into ones that can only be looked at."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.exchange.prose.parser import parse
from frontier_desk.exchange.prose.spellings import readable
from frontier_desk.exchange.prose.tree import plain_text
from frontier_desk.tabletop.fields import Field
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import Block, Cell, Name, Remark
from frontier_desk.tabletop.messages import Text

Rows = Sequence[Sequence[Cell]]


def read_only(parts: Sequence[Block]) -> list[Block]:
    """Without buttons, with words in place of inputs, and with nothing to click."""
    return [_block(part) for part in parts if not isinstance(part, blocks.Buttons)]


def _block(block: Block) -> Block:
    match block:
        case blocks.Section():
            return replace(block, blocks=read_only(block.blocks))
        case blocks.Columns():
            return replace(block, columns=list(map(read_only, block.columns)))
        case blocks.Lines():
            return replace(block, lines=_rows(block.lines))
        case blocks.Grid():
            return replace(block, rows=_rows(block.rows))
        case blocks.TraitCard():
            badge = block.badge and replace(block.badge, act=None)
            head = list(map(_cell, block.head))
            return replace(block, head=head, lines=_rows(block.lines), badge=badge)
        case blocks.Scores():
            return blocks.Scores([replace(box, act=None) for box in block.boxes])
        case blocks.Notes():
            return Remark(plain_text(parse(readable(block.text))), "plain")
    return block


def _rows(rows: Rows) -> Rows:
    return [list(map(_cell, row)) for row in rows]


def _cell(cell: Cell) -> Cell:
    match cell:
        case Name():
            return replace(cell, act=None)
        case blocks.Dots():
            return replace(cell, set=None)
        case blocks.Boxes():
            return replace(cell, mark=None)
        case blocks.Cards():
            return replace(cell, choose=None)
        case blocks.Input():
            return Name(_value_of(cell.blank), tone="strong")
    return Name("")


def _value_of(field: Field) -> Text:
    if field.kind == "flag":
        return field.name if field.default else ""
    if field.default is None:
        return ""
    return field.show(field.default)
