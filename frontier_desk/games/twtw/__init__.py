"""The West That Wasn't: hidden declarations, a Reflexes check, and four phases."""

from frontier_desk.games.twtw.game import TheWestThatWasnt

GAME = TheWestThatWasnt()
