"""A fight."""
