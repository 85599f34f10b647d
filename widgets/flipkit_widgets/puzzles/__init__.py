"""The Puzzles page: today's position from each game, and as many more as are wanted."""

from flipkit_widgets.puzzles._puzzles import Puzzles

__all__ = ["Puzzles"]
