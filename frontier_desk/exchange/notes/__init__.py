"""Markdown notes and folders of them, as Obsidian and its like keep them."""
