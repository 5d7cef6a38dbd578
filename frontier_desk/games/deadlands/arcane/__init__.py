"""Hucksters, mad scientists, the blessed, shamans and the Harrowed."""
