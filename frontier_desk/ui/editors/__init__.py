"""The editors of cells and blocks, which show them and update in place."""
