"""The bot league: strategies as tables of data, scored exactly. docs/league.md is its manual.

Only the final loads NumPy, so a student's kernel stays light.
"""
