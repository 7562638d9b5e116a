"""Trains the planner, whose weights ship with the package. Start at `planner.py`."""
