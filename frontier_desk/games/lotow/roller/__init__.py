"""The roller's forms on a figure's or a posse's sheet."""
