"""The old game of d100s, which a campaign can play instead of the one-roll rules."""
