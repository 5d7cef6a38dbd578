"""Rules as data: entries, options and tables, and numbers that carry their reasons."""
