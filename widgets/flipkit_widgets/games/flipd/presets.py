"""FLIP'D in the lab: its presets, and how its rules are laid out."""
