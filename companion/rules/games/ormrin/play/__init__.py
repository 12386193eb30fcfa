"""Checks and conflicts, and the gear that counts in them."""
