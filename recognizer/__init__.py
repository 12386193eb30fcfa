"""Finds playing cards in pictures."""

from importlib import import_module
from typing import TYPE_CHECKING

from recognizer.scan import Advice, FoundCard, Outline, Scan

if TYPE_CHECKING:
    from recognizer.recognizer import Recognizer
else:

    def __getattr__(name: str) -> object:
        """OpenCV loads only with `Recognizer`, so that a server can name a scan's shape and still start quickly."""
        if name != "Recognizer":
            raise AttributeError(name)
        return import_module("recognizer.recognizer").Recognizer


__all__ = ["Advice", "FoundCard", "Outline", "Recognizer", "Scan"]
