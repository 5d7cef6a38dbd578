"""Controls, and small helpers for laying out and painting."""

from frontier_desk.ui.widgets.overrides import guard_subclasses

guard_subclasses()
