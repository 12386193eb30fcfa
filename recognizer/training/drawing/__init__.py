"""Invented decks and the scenes that they lie in. Nothing here needs PyTorch."""
