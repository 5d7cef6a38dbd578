"""World of Darkness, first edition, with the house rules for 1875."""

from frontier_desk.games.nwod_1875.game import WorldOfDarkness

GAME = WorldOfDarkness()
