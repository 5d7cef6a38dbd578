"""A list of belongings. Their entries are of the kind `gear`, and have a `count`."""

from typing import Any

from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Cell, Columns, Lines, Section
from frontier_desk.tabletop.messages import say


def item_line(scene: Scene[Any], item: Held) -> list[Cell]:
    """An item's name and count. In print, a count of one goes unsaid."""
    name = common_blocks.pick_name(scene, item)
    how_many = number("count", say("How many"), default=1, least=0, most=9999)
    count = common_blocks.pick_input(item, how_many)
    if scene.medium != "screen" and count.blank.default == 1:
        return [name]
    return [name, count]


def in_columns(lines: list[list[Cell]], across: int, spare: int = 0) -> Columns:
    """Shares the lines out among so many columns, filling each from the top."""
    shares = common_blocks.split_into_columns(lines, across)
    return Columns([[Lines(share, spare=spare)] for share in shares])


def gear_section(scene: Scene[Any], across: int) -> Section:
    """All the character's gear in so many columns, with a link to add more."""
    lines = [item_line(scene, item) for item in scene.held("gear")]
    spare = common_blocks.spare(scene, filled=0 if lines else 1, blank=3)
    add = common_blocks.add_button(say("Add an item"), "gear")
    return Section(say("Gear"), [in_columns(lines, across, spare), add])
