"""FLIP'D on screen and on paper."""
