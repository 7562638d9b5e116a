"""The best chain that a hand can lay, with the standard library only."""
