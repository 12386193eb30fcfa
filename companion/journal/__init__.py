"""A table's append-only list of entries, and the state that they fold into."""
