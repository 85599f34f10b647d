"""The short game: the same rules, in one deal of a few cards."""

from flipkit import flipd

SHORT = flipd.Rules(hand=5, face_up=2, mystery=1)
