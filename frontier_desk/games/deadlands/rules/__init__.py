"""The rules that hold for any hero: rolls, weapons, attacks, wounds, fear and healing."""
