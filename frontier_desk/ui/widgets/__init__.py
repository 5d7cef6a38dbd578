"""Controls, and small helpers for laying them out."""

from frontier_desk.ui.widgets.overrides import guard_subclasses

guard_subclasses()
