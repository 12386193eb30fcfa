"""Fights of several, where totals are pooled and divided after the draw."""
