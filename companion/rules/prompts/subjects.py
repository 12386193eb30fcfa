"""What a prompt is for. A subject is a card's code, or one of the names here."""

import re
import unicodedata
from contextlib import suppress

from companion.rules.card_parser import CardError, parse_card
from companion.rules.cards import PACK, SUIT_NAMES, TAROT_PACK, TAROT_RANKS, TAROT_SUITS, Card

_RANKS = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
_TAROT_RANKS = (*_RANKS[:10], *TAROT_RANKS[10:])
RANKS = (*_RANKS, "Page", "Knight")
SUITS = tuple(name.title() for name in (*SUIT_NAMES.values(), *TAROT_SUITS))
JOKER = "Joker"
CARDS = (*PACK, *TAROT_PACK)
SUBJECTS = frozenset((*CARDS, *RANKS, *SUITS, JOKER))

_LONGEST_SUBJECT = 40
_WORDS = {
    **{word.lower(): rank for word, rank in zip(TAROT_RANKS, _TAROT_RANKS, strict=True)},
    **{subject.lower().removesuffix("s"): subject for subject in (*RANKS, *SUITS, JOKER)},
    **{"a": "Ace", "1": "Ace", "j": "Jack", "knave": "Jack", "q": "Queen", "k": "King", "sixe": "6"},
    **{sign: suit for signs, suit in zip(("s♠♤", "h♥♡❤", "d♦♢", "c♣♧"), SUITS, strict=False) for sign in signs},
    "coin": "Pentacles",
}


def subjects_of(card: Card) -> list[str]:
    """The card itself, then its rank and its suit where it has them."""
    if card.suit is None:
        return [card, JOKER] if card.is_joker else [card]
    rank = (_TAROT_RANKS if card.is_tarot else _RANKS)[card.number - 1]
    return [card, rank, SUIT_NAMES.get(card.suit, card.suit).title()]


def subject_named(text: str) -> str | None:
    """The subject that a cell or the start of a line names: `King of hearts`, `kh`, `Kings`, `♥ Hearts`."""
    words = unicodedata.normalize("NFKC", text).lower().replace("\ufe0f", "").strip(" \t*_#:'")
    if not words or len(words) > _LONGEST_SUBJECT:
        return None
    # "As" is the Ace of spades, so cards come before plurals. "2s" is one too, which `parser` asks about.
    with suppress(CardError):
        return parse_card(words)
    pieces = re.findall(r"\w+|[^\w\s()]", re.sub(r"^(any|all|the) ", "", words))
    named = {_WORDS.get(piece) or _WORDS.get(piece.removesuffix("s")) for piece in pieces}
    return named.pop() if len(named) == 1 else None


def card_of(rank: str, suit: str) -> str | None:
    return next((card for card in CARDS if subjects_of(card)[1:] == [rank, suit]), None)


def in_words(subject: str) -> str:
    """`King of Hearts`, `The Tower`, `Hearts`."""
    if subject in (*RANKS, *SUITS, JOKER):
        return subject
    return " of ".join(subjects_of(card)[1:]) if (card := Card(subject)).suit else card.label
