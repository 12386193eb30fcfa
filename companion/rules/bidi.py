"""Right-to-left words inside English sentences. Left alone, they would pull the numbers beside them out of order."""

import re

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_APART_OR_NAME = re.compile(f"(\u2068[^\u2069\n]*\u2069)|{_LETTER}(?:[ '’\"\\-\u200c\u200d]*{_LETTER})*")
_OVERRIDES = re.compile("[\u202a-\u202e]")
_ISOLATES = re.compile("[\u2066-\u2069]")


def without_controls(text: str) -> str:
    """One direction control, left open, would turn round the rest of any sentence that the text is in."""
    return _ISOLATES.sub("", _OVERRIDES.sub("", text))


def apart(text: str) -> str:
    """Somebody's own words, kept whole and in their own direction. Left-to-right text gets no marks."""
    text = without_controls(text)
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}" if re.search(_LETTER, text) else text


def isolated(text: str) -> str:
    """A sentence of Deckhand's, with each right-to-left name in it set apart."""
    return _APART_OR_NAME.sub(lambda match: match[1] or apart(match[0]), _OVERRIDES.sub("", text))


def closed(text: str) -> str:
    """Text that was cut short, with the isolate that the cut left open closed again."""
    return text + _POP_ISOLATE * (text.count(_FIRST_STRONG_ISOLATE) - text.count(_POP_ISOLATE))
