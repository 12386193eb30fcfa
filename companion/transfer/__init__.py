"""Export and import: a whole table as one file."""
