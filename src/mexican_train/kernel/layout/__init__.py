"""The arrays that Python and compiled code share, and how to fill them. None of it needs Numba."""
