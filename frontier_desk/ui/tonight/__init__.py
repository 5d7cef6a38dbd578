"""Tonight: the panel beside the page, the open threads, and closing the night."""
