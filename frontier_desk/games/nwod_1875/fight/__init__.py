"""The gunfight: Initiative, actions to spend, and draw and counter-draw."""
