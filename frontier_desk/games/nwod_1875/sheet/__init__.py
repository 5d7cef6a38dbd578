"""The character sheet, laid out for the screen and for paper."""
