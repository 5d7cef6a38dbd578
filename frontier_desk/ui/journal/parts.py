"""What a page has besides its text. Each part looks at the page's kind, and may give nothing."""

from collections.abc import Callable

from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.ui.journal.backlinks import backlink_sections
from frontier_desk.ui.journal.open_page import Commands, OpenPage, PagePart
from frontier_desk.ui.places.map_part import MapPart, map_commands, picture_commands
from frontier_desk.ui.places.sections import place_commands, place_sections
from frontier_desk.ui.tonight.night_page import night_sections

ABOVE_TEXT: list[type[PagePart]] = [MapPart]
BESIDE_TEXT: list[Callable[[OpenPage], list[Block]]] = [
    night_sections,
    place_sections,
    backlink_sections,
]
"""Sections and their buttons, in a narrow column."""
PAGE_COMMANDS: list[Callable[[OpenPage], Commands]] = [map_commands, place_commands]
"""For the page's More menu."""
PICTURE_COMMANDS: list[Callable[[OpenPage, str], Commands]] = [picture_commands]
"""For the menu that a click on a picture opens. They are given its hash."""
