"""A guided first game, for any game whose folder has a first_game.py."""
