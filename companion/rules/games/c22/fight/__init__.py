"""An encounter, and the attacks in it."""
