"""Deckhand: a companion for role-playing games played with real cards."""
