"""The menu bar. Every command is defined once, in the file of its menu."""
