"""Files that come into the library."""
