"""What every game shares: dice, rules data, characters, sheet blocks and the Game contract."""
