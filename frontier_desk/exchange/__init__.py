"""Files in and out: JSON, spreadsheets, Markdown and pictures."""
