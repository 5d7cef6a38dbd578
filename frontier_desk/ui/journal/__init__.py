"""The journal: its pages, their editor and the timeline."""
