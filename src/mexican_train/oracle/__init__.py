"""The Oracle: what a view proves, the deals that agree with it, and the ranking of moves.

The kernel is slow to load. Importing `advice`, `asking`, `evidence`, `loading` or `wording`
doesn't load it.
"""
