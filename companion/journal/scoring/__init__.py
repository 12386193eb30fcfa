"""From an action to the entry that it would become: its outcome, its audience, and whether it is allowed."""
