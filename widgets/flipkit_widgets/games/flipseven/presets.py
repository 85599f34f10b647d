"""Flip Seven in the lab and on the Odds page: its presets, and how its rules are laid out."""
