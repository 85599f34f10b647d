"""Positions in which the obvious move is wrong, found by search. See docs/puzzles.md."""

from flipkit.puzzles._finding import GAMES, finding
from flipkit.puzzles._puzzle import Explanation, Line, Puzzle

__all__ = ["GAMES", "Explanation", "Line", "Puzzle", "finding"]
