"""Exact answers for Flip Seven. docs/solving.md explains the method.

Read it in this order: `_sheets` numbers the score sheets, `_turn` plays one turn as well as it
can be played, and `_solve` chains turns together. Everything else builds on those three.
"""
