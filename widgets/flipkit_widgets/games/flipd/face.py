from flipkit import flipd
from flipkit.faces import Face


class FlipdFace(Face):
    shows = flipd.Rules
    has_board = True
