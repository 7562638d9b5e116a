"""The Oracle: what a view proves, the deals that agree with it, and the ranking of moves.

Only `search` imports the kernel, which is slow to load.
"""
