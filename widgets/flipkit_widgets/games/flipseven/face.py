from flipkit import flipseven
from flipkit.faces import Face


class FlipSevenFace(Face):
    shows = flipseven.Rules
    has_board = True
