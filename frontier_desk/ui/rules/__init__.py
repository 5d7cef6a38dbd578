"""The Rules page and its editors."""
