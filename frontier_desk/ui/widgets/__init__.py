"""Controls, and the editors of cells and blocks."""
