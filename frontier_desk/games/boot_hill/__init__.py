"""Boot Hill with one-roll combat: a single d20 for the hit, its place and its severity."""

from frontier_desk.games.boot_hill.game import BootHill

GAME = BootHill()
