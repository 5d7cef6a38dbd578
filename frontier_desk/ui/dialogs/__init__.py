"""Dialogs, popovers and searchable lists. None of them blocks the caller."""
