"""A showdown: what is stored of it, its order of play, and its board."""
