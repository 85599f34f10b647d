"""Pieces that several lessons share."""
