"""The fight board: Initiative, actions to spend, and draw and counter-draw."""
