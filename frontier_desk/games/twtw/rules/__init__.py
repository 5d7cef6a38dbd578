"""The rules that need only one hero's sheet."""
