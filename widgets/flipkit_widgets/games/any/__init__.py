"""The face of every game that has none of its own."""
