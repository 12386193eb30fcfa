"""After play: a session as a story, its luck, searching the campaign, and the forms in which it is shared."""
