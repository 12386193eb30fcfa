"""Cards, decks and one package per game. Standard library only, and no I/O."""
