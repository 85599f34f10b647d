"""Flip Seven on screen and on paper."""
