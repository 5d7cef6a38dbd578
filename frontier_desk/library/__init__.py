"""The library file: SQLite through SQLAlchemy, its migrations and its backups."""
