"""An open library: edits, undo, the roster, and carrying things in and out."""
