"""What players and shared screens may not know of the GM's characters.

Their folds hold the true sheets, so that their actions are scored truly. This is what is taken out on the way to them.
"""
