"""What all games share in play: contests, sheets, and the actions that every table takes."""
