"""Any game on screen: a board, a replay viewer, and the dashboard that offers them."""

from flipkit_widgets.boards._board import Board
from flipkit_widgets.boards._choose import board
from flipkit_widgets.boards._dashboard import Dashboard
from flipkit_widgets.boards._replay import Replay

__all__ = ["Board", "Dashboard", "Replay", "board"]
