"""A table's only truth: its append-only list of entries, and the state that they fold into."""
