"""Alembic scripts. They are loaded only when a library is behind."""
