"""Making one character of two copies that were edited apart."""
