"""Files that leave the library."""
