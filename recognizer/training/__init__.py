"""Draws invented decks on invented tables and trains the recogniser on them. See docs/recognizer.md."""
