"""The same game on bit masks, compiled by Numba: play-outs, the chain search and the sampler.

Importing any module here imports Numba, and the first call compiles or loads machine code.
"""
