"""Players that turn a view into a move, and the arena where they meet."""
