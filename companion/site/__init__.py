"""The app as plain files, which `deckhand site` writes out and the server serves."""
