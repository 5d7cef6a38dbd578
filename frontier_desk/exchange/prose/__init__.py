"""Markdown text, parsed once for the screen, for print and for export."""
