"""The campaign book on paper."""
