"""Characters that other programs have saved, read by field maps."""
