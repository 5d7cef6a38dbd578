"""The party screen, and the dialog in which time passes."""
