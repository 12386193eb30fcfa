"""What players and shared screens may not know of the GM's characters.

Their folds hold the true sheets, so that their actions are scored truly. This package trims what is sent to them.
"""
