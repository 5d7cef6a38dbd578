"""Making and editing props."""
