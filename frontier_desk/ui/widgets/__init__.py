"""Controls and small helpers that know nothing of blocks or of the desk."""

from frontier_desk.ui.widgets.overrides import guard_subclasses

guard_subclasses()
