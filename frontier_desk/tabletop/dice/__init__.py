"""Dice, cards and whole throws, and dice expressions such as `4d6kh3` or `5d10>=8!`."""
