"""The territory's newspaper, drafted from what the players know of a game night."""
