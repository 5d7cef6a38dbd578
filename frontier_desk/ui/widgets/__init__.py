"""Controls, and the editors of cells and blocks."""

from frontier_desk.ui.widgets.overrides import guard_subclasses

guard_subclasses()
