"""Importing, exporting, printing and backups."""
