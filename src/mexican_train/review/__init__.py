"""Looks back at finished rounds: what each choice gave away, and what luck brought."""
