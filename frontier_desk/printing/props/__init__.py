"""One painter for each kind of prop."""
