"""Handouts that are drawn from typed fields: what is stored of each kind."""
