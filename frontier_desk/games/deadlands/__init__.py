"""Deadlands Classic, in its Original and Revised editions, with the house rules."""

from frontier_desk.games.deadlands.game import Deadlands

GAME = Deadlands()
