"""Keeps each table's state in step with its stored log."""
