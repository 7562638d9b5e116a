"""The game again, on bit masks and compiled by Numba, so that the Oracle can play it out quickly.

Other packages fill in the arrays that `layout` describes, and hand them to the functions in `api`.
Everything else here is private to the kernel.
"""

from collections.abc import Callable

# A callback for the share of a compile that is done: 0 at the start, and 1 once it is loaded.
OnProgress = Callable[[float], None]
