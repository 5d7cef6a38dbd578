"""The rules for one sheet, with no forms or buttons."""
