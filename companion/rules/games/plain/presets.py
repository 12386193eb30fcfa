"""Ready-made packs and set-ups. They are named for what they do, and hold no game's text."""

from collections.abc import Sequence

from companion.rules.cards import PACK, TAROT_PACK, Card
from companion.rules.effects import Json
from companion.rules.games.plain.set_up import VERSION

_SUITED = [card for card in PACK if not card.is_joker]
PACKS: dict[str, Sequence[Card]] = {
    "Pack with Jokers": PACK,
    "Pack without Jokers": _SUITED,
    "Two packs": PACK * 2,
    "Sevens and up": [card for card in _SUITED if card.is_ace or card.number >= 7],
    "Tarot": TAROT_PACK,
    "Major arcana": [card for card in TAROT_PACK if card.is_major],
    "Minor arcana": [card for card in TAROT_PACK if not card.is_major],
}


def _preset(name: str, blurb: str, cards: Sequence[Card], **parts: Json) -> Json:
    decks = {"shared": {"name": "Shared deck", "cards": " ".join(cards)}}
    file = {"format": "deckhand-set-up", "version": VERSION, "name": name, "parts": parts, "decks": decks}
    return {"name": name, "blurb": blurb, "action": {"kind": "set_up", "file": file}}


# A setting that is not named has its default.
PRESETS = [
    _preset(
        "Action cards",
        "A card each for initiative",
        PACK,
        initiative={},
        counters={"tokens": {"name": "Tokens", "value": 3, "least": 0}},
    ),
    _preset(
        "Fate deck",
        "Flip, or replace it from a hand",
        PACK,
        flips={"needs_suit": True},
        hands={"size": 3, "own_decks": True},
    ),
    _preset(
        "Hand of fortune",
        "Play a suit that fits the task",
        _SUITED,
        flips={"source": "hand", "favoured": "only", "replace": False},
        hands={"size": 4},
    ),
    _preset("Prompt journal", "Draw, read and write, alone", _SUITED, prompts={"set_aside": "KS KH KD KC"}),
]
