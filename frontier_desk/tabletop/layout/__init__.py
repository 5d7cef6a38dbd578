"""The blocks that sheets and boards are laid out with, and what a click on one asks for."""
