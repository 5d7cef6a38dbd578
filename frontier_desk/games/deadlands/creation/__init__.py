"""Making a hero."""
