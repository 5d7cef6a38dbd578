"""What every other rule stands on: dice, Traits, checks and Fate Chips."""
