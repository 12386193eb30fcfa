"""Read cards as people type them."""

import re
import unicodedata
from functools import lru_cache

from companion.rules.cards import (
    BLACK_JOKER,
    MAJOR_ARCANA,
    RANKS,
    RED_JOKER,
    SUIT_NAMES,
    SUIT_SIGNS,
    TAROT_RANKS,
    TAROT_SUITS,
    Card,
)

_LETTERS_A_CARD = 30


class CardError(ValueError):
    """Typed text does not name cards. The message quotes the whole word at fault."""


class MalformedCardError(CardError):
    """A word looks like no card at all."""


class ImpossibleCardError(CardError):
    """A word looks like a card that no pack holds, such as `15H`."""


class AmbiguousCardError(CardError):
    """A word could be more than one card, such as a bare `joker`."""


_SUITS = {
    **{suit.lower(): suit for suit in SUIT_SIGNS},
    **{sign: suit for suit, sign in SUIT_SIGNS.items()},
    **{"♤": "S", "♡": "H", "❤": "H", "♢": "D", "♧": "C"},
    **{word: suit for suit, name in SUIT_NAMES.items() for word in (name, name[:-1])},
    **{word: suit for suit in TAROT_SUITS for word in (suit, suit[:-1])},
    **{"coins": "pentacles", "coin": "pentacles"},
}
_NUMBERS = {name.lower(): number for number, name in enumerate(TAROT_RANKS[:10], 1)} | {"a": 1, "t": 10, "deuce": 2}
_COURTS = {"j": 11, "jack": 11, "knave": 11, "q": 12, "queen": 12, "k": 13, "king": 13}
_TAROT_COURTS = {"page": 11, "knight": 12, "q": 13, "queen": 13, "k": 14, "king": 14}
_MAJORS = {name.lower().removeprefix("the "): number for number, name in enumerate(MAJOR_ARCANA)}
_MAJORS |= {"priestess": 2, "wheel": 10, "judgment": 20}
_GAP = r"[\s_-]*"
_DASHES = str.maketrans("‐‑–—", "----")


def _any_of(words: set[str]) -> str:
    """A pattern for the longest of these words. A spelled-out word must end, so that `kings` is not `KS`."""
    return "|".join(
        word.replace(" ", _GAP) + ("(?=of|[^a-z]|$)" if len(word) > 1 else "")
        for word in sorted(words, key=lambda word: (-len(word), word))
    )


_RANK = rf"(?P<rank>[0-9]+|{_any_of({*_NUMBERS, *_COURTS, *_TAROT_COURTS})})"
_SUIT = rf"(?P<suit>{_any_of(set(_SUITS))})"
# Unicode calls 🃏 the Black Joker, but it is the only Joker on a phone's keyboard.
_ANY_JOKER = r"(?:joker|[\U0001f0cf\U0001f0df])"
_JOKER = re.compile(
    rf"(?P<letter>[rb])j|(?P<before>red|black){_GAP}{_ANY_JOKER}"
    rf"|{_ANY_JOKER}(?:{_GAP}\(?(?P<after>red|black)\b(?!{_GAP}{_ANY_JOKER})\)?)?"
)
_MAJOR = re.compile(rf"(?:major|m){_GAP}(?P<number>[0-9]+)|(?P<name>{_any_of(set(_MAJORS))})")
_SUITED = (re.compile(rf"{_RANK}{_GAP}(?:of{_GAP})?{_SUIT}"), re.compile(rf"{_SUIT}{_GAP}{_RANK}"))
_NAMES = {word for word in (*_NUMBERS, *_COURTS, *_TAROT_COURTS, *_MAJORS, "red", "black") if len(word) > 1}
# "a" counts as an article only before words, since in "A KH" it may be an Ace that lacks its suit.
_ARTICLE = re.compile(
    rf"the{_GAP}(?=[^\s_-])|an[\s_-]+(?=\S)|a[\s_-]+(?={_any_of(_NAMES)}|{_ANY_JOKER}|\w+[\s_-]+of\b|[0-9]+\s+[a-z]{{4}})"
)
_SEPARATORS = re.compile(r"""(?:[\s,;+/&|.!·•、。()\[\]"'“”„‘’«»]|\b(?:and|plus|then)\b)*""")
_PHRASE = re.compile(r"\w+\s+of\s+\w")
_WORD = re.compile(r"[^\s,;]+")
_PICTURED = {
    **{
        chr(row + column): Card(rank + suit)
        for row, suit in ((0x1F0A0, "S"), (0x1F0B0, "H"), (0x1F0C0, "D"), (0x1F0D0, "C"))
        # Unicode has a Knight between the Jack and the Queen.
        for column, rank in zip((*range(1, 12), 13, 14), RANKS, strict=True)
    },
    **{chr(0x1F0E0 + number): Card(f"M{number}") for number in range(len(MAJOR_ARCANA))},
    "\U0001f0bf": RED_JOKER,
}
# Emoji selectors, and the joiners and direction marks that come along with pasted text.
_INVISIBLE = re.compile(r"[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]")


def parse_cards(text: str, *, any_joker: bool = False) -> list[Card]:
    """Return the cards named in `text`, in order: `KH 5c`, `kh5c`, `10♥`, `h10`, `king of hearts`, `the tower`.

    A bare `joker` is ambiguous unless `any_joker` says that its colour does not matter. Raises a CardError.
    """
    return _Reader(text, any_joker).read()


@lru_cache(500)
def parse_card(text: str, *, any_joker: bool = False) -> Card:
    """Return the one card named in `text`. Raises a CardError."""
    cards = parse_cards(text, any_joker=any_joker)
    if len(cards) != 1:
        raise MalformedCardError(f'"{" ".join(text.split())}" should name exactly one card')
    return cards[0]


def read_cards(sent: object, *, most: int, tarot: bool = False, any_joker: bool = False) -> list[Card]:
    """Read a list of cards, or one string of them, as sent in JSON. Raises a CardError."""
    words = [sent] if isinstance(sent, str) else sent
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise CardError('Write cards as text, such as ["KH", "5C"] or "KH 5C"')
    if sum(map(len, words)) > _LETTERS_A_CARD * max(most, 100):
        raise CardError(f"Too long for a list of cards, of which there may be {most}")
    if isinstance(sent, str):
        cards = parse_cards(sent, any_joker=any_joker)
    else:
        cards = [parse_card(word, any_joker=any_joker) for word in words]
    if not tarot and (card := next((card for card in cards if card.is_tarot), None)):
        typed = next((word for word in words if card in parse_cards(word, any_joker=True)), card)
        raise CardError(f'"{typed.strip()}" names a tarot card, {card.label}, and these are playing cards')
    if len(cards) > most:
        raise CardError(f"More than {most} cards")
    return cards


class _Reader:
    def __init__(self, typed: str, any_joker: bool) -> None:
        self.typed = typed
        self.any_joker = any_joker
        # Each plain character remembers where it was typed, so that a message can quote the original.
        plain = [
            (place, character)
            for place, original in enumerate(typed)
            for character in unicodedata.normalize("NFKC", original).lower().translate(_DASHES)
            if not _INVISIBLE.match(character)
        ]
        self.origins = [place for place, _ in plain]
        self.text = "".join(character for _, character in plain)

    def read(self) -> list[Card]:
        cards = []
        start = self.after_separators(0)
        while start < len(self.text):
            card, end = self.card_at(start)
            cards.append(card)
            start = self.after_separators(end)
        return cards

    def after_separators(self, start: int) -> int:
        match = _SEPARATORS.match(self.text, start)
        return match.end() if match else start

    def card_at(self, start: int) -> tuple[Card, int]:
        if article := _ARTICLE.match(self.text, start):
            start = article.end()
        if card := _PICTURED.get(self.text[start]):
            return card, start + 1
        if match := _JOKER.match(self.text, start):
            return self.joker(match), match.end()
        if match := _MAJOR.match(self.text, start):
            return self.major(match), match.end()
        for pattern in _SUITED:
            if (match := pattern.match(self.text, start)) and self.ends_cleanly(match):
                return self.suited(match), match.end()
        phrase = _PHRASE.match(self.text, start)
        word = self.quote(start, phrase.end() if phrase else start + 1)
        if (rank := word.strip('"').upper()) in RANKS:
            raise MalformedCardError(f"{word} needs a suit: write it like {rank}H or {rank}♠")
        raise MalformedCardError(f"{word} is not a card: write cards like KH, 10♠ or red joker")

    def ends_cleanly(self, match: re.Match[str]) -> bool:
        """A card written with a space in it may not borrow the first letter of the next word."""
        return len(match[0].split()) == 1 or not self.text[match.end() : match.end() + 1].isalnum()

    def joker(self, match: re.Match[str]) -> Card:
        colour = match["letter"] or match["before"] or match["after"]
        if colour is None and not self.any_joker:
            raise AmbiguousCardError(f"{self.quote(*match.span())} could be either Joker: write RJ or BJ")
        return BLACK_JOKER if colour in ("b", "black") else RED_JOKER

    def major(self, match: re.Match[str]) -> Card:
        if match["name"]:
            letters = re.sub(_GAP, "", match["name"])
            return Card(f"M{next(number for name, number in _MAJORS.items() if name.replace(' ', '') == letters)}")
        number = _whole_number(match["number"])
        if number >= len(MAJOR_ARCANA):
            raise self.impossible(match, "the major arcana are M0 to M21")
        return Card(f"M{number}")

    def suited(self, match: re.Match[str]) -> Card:
        rank, suit = match["rank"], _SUITS[match["suit"]]
        if suit in TAROT_SUITS:
            number = _whole_number(rank) if rank.isdigit() else (_NUMBERS | _TAROT_COURTS).get(rank, 0)
            if not 1 <= number <= len(TAROT_RANKS):
                raise self.impossible(match, "tarot has 1 to 10, Page, Knight, Queen and King")
            return Card(f"{suit}-{number}")
        if rank == "1":
            raise AmbiguousCardError(f"{self.quote(*match.span())} could be an Ace or a 10: write A{suit} or 10{suit}")
        if rank in RANKS:
            return Card(rank + suit)
        if number := (_NUMBERS | _COURTS).get(rank, 0):
            return Card(RANKS[number - 1] + suit)
        raise self.impossible(match, "a suit has A, 2 to 10, J, Q and K")

    def impossible(self, match: re.Match[str], why: str) -> ImpossibleCardError:
        return ImpossibleCardError(f"{self.quote(*match.span())} is not a card: {why}")

    def quote(self, start: int, end: int) -> str:
        """The whole words that hold this stretch of the text, as they were typed."""
        # This reads the whole text, so it is for refusals only.
        first, last = self.origins[start], self.origins[end - 1]
        words = [word[0] for word in _WORD.finditer(self.typed) if word.end() > first and word.start() <= last]
        return '"' + " ".join(words) + '"'


def _whole_number(digits: str) -> int:
    """Python refuses to convert thousands of digits, and three are already too many for a card."""
    return int(digits.lstrip("0")[:3] or "0")
