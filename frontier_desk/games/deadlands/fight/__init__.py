"""A fight: Action Cards, the countdown, what each fighter can do, and the board."""
