"""A game on the table: its state, its rules and its board."""
