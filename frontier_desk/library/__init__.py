"""The library file: SQLite through SQLAlchemy, its migrations, copies and backups."""
