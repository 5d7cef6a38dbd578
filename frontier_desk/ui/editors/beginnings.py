"""The top part of some blocks, so that a long sheet can be given its controls a few at a time."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from frontier_desk.tabletop.layout.blocks import Block, Columns, Grid, Lines, Section, TraitCard


def line_count(blocks: Sequence[Block]) -> int:
    """Roughly how much there is to build."""
    return sum(map(_lines_in, blocks))


def _lines_in(block: Block) -> int:
    match block:
        case Section():
            return 1 + line_count(block.blocks)
        case Columns():
            return sum(map(line_count, block.columns))
        case Lines() | TraitCard():
            return 1 + len(block.lines)
        case Grid():
            return 1 + len(block.rows)
    return 1


def beginning(blocks: Sequence[Block], lines: int) -> list[Block]:
    """About so many lines from the top. Columns grow side by side."""
    found = []
    for block in blocks:
        if lines <= 0:
            break
        found.append(_cut(block, lines))
        lines -= _lines_in(block)
    return found


def _cut(block: Block, lines: int) -> Block:
    if lines >= _lines_in(block):
        return block
    match block:
        case Section():
            return replace(block, blocks=beginning(block.blocks, lines))
        case Columns():
            share = ceil(lines / len(block.columns))
            return replace(block, columns=[beginning(each, share) for each in block.columns])
        case Lines():
            return replace(block, lines=block.lines[:lines])
    return block
