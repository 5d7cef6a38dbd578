"""Procedures that throw dice, and their odds."""
