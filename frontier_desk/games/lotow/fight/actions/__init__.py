"""What can be done in a game, as plain values that know no buttons."""
