"""A newspaper: its pieces set in strips, and the strips shared among columns."""
