"""Finds playing cards in pictures."""

from recognizer.recognizer import Recognizer
from recognizer.scan import Advice, FoundCard, Outline, Scan

__all__ = ["Advice", "FoundCard", "Outline", "Recognizer", "Scan"]
