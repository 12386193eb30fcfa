"""Putting the app on a network: the home server, and the entry for gunicorn."""
