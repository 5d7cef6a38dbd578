"""What can be done with journal pages besides writing them."""
