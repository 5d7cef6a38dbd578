"""The rules for one character. Each `*_forms` file holds the roller's forms for its namesake."""
