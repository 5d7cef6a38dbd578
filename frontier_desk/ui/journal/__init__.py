"""The journal: its pages and their editor."""
