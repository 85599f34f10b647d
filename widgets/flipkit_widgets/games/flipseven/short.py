"""The short game: the same coins, and one box for each count from 2 to 6."""

from flipkit import flipseven

SHORT = flipseven.Rules(goals=dict.fromkeys(range(2, 7), 1))
