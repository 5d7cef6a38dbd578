"""The files of other programs, each kind read into a `Record`."""
