"""Learning a card from one picture, and finding it again."""
