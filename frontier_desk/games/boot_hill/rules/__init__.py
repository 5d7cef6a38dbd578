"""The rules that need only one gunfighter's sheet."""
