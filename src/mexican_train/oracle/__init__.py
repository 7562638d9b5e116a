"""The Oracle: what a view proves, the deals that agree with it, and the ranking of moves.

Only `search`, `sampling` and `speed` import the kernel, which is slow to load.
"""
