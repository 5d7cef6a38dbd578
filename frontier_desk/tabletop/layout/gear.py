"""A list of belongings. Their entries are of the kind `gear`, and have a `count`."""

from typing import Any

from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Cell, Columns, Lines, Section
from frontier_desk.tabletop.messages import say


def item_line(scene: Scene[Any], item: Held) -> list[Cell]:
    """In print, a count of one goes unsaid."""
    name = common_blocks.pick_name(scene, item)
    count = common_blocks.pick_input(item, number("count", say("How many"), 1, 0, 9999))
    return [name] if scene.medium != "screen" and count.blank.default == 1 else [name, count]


def in_columns(lines: list[list[Cell]], across: int, spare: int = 0) -> Columns:
    shares = common_blocks.split_into_columns(lines, across)
    return Columns([[Lines(share, spare=spare)] for share in shares])


def gear_section(scene: Scene[Any], across: int) -> Section:
    lines = [item_line(scene, item) for item in scene.held("gear")]
    spare = common_blocks.spare(scene, 0 if lines else 1, 3)
    add = common_blocks.add_button(say("Add an item"), "gear")
    return Section(say("Gear"), [in_columns(lines, across, spare), add])
