"""A deck's prompts: a text for a card, a rank or a suit, shown when it is drawn. Any game may use them."""
