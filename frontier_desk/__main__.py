"""Wiring: the list of games, and whether the window or the command line runs."""

from frontier_desk.tabletop.cover import Shelf

GAMES = Shelf(
    {
        "nwod-1875": "frontier_desk.games.nwod_1875",
    }
)
