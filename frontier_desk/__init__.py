"""Frontier Desk: character sheets and campaigns for five Western tabletop games."""

__version__ = "0.2.0"
