"""The people of places and factions, maps, and who knows whom."""
