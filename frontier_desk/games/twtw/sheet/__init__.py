"""The character sheet, for the screen and for paper."""
