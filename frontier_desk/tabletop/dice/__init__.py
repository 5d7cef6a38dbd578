"""Dice expressions in the usual virtual-tabletop dialect: `4d6kh3`, `5d10>=8!`, `2d6*10`."""
