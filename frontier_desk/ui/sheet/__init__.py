"""A character’s page, and the dialogs and popovers that open from it."""
