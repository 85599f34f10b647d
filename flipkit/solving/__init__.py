"""Exact answers for any small game. docs/solving.md explains the method.

A game is first listed as a `graph`: by `positions` if it is made of steps, and by `states` if not.
`best` then finds the best move everywhere. `solved` joins the two, and `solve` is what users call.
"""
