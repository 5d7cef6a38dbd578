"""The side panel: roller, log and to-do list."""
