"""Frontier Desk: character sheets and campaigns for five Western tabletop games."""

__version__ = "0.1.0"
