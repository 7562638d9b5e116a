"""Measurements of speed and strength. Run each from the repository's root, as in:

    uv run python -m benchmarks.strength --help

The modules that they share are `command_line`, `estimates`, `opponents` and `servers`.
"""
