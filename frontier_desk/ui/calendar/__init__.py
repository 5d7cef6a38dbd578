"""The calendar: its month, its list of lines, and the form for an event."""
