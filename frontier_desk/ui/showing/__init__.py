"""The GM's controls for what the players see."""
