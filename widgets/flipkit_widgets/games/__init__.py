"""A folder for each game's face: all that is particular to showing it. See flipkit/faces.py."""
