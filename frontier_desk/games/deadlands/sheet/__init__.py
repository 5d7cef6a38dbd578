"""The sheet, on screen and on paper."""
