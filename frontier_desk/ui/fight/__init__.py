"""The frame around each game’s fight board."""
