"""A table as plain data: its events, the state that they add up to, and the views of it."""
