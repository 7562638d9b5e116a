"""Deals the dominoes that a seat can't see. docs/oracle.md explains the method.

`walks`, `trails` and `rejection` make every deal that agrees with the proofs equally likely.
`metropolis` goes further, and weighs each deal by the `likelihood` of the moves that were chosen.
"""
