"""The same jobs as the window, for scripts and batch printing."""
