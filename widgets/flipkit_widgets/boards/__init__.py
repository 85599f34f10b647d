"""Any game on screen: a board, and a replay viewer."""

from flipkit_widgets.boards._board import Board
from flipkit_widgets.boards._choose import board
from flipkit_widgets.boards._replay import Replay

__all__ = ["Board", "Replay", "board"]
