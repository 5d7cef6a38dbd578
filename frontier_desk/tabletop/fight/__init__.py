"""A fight: its stored state, its rules, and the board that shows it."""
