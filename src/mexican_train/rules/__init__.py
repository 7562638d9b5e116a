"""The game itself: dominoes, options, the referee, views and records. Standard library only."""
