"""Measures speed and memory. Each part is a file with a function `measure(folder)`."""
