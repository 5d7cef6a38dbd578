"""Legends of the Old West, with the house rules for pulp adventure."""

from frontier_desk.games.lotow.game import Legends

GAME = Legends()
