"""The card that shows each kind of step."""
