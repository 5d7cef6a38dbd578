"""A character’s page, and the cards that open from it."""
