"""Finding words anywhere in a campaign, whatever their case and accents, and cards however they are typed."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from json import loads
from time import monotonic
from typing import ClassVar

import msgspec

from companion.journal.models import OPENING_SEQ, EntryHead
from companion.journal.sessions import Session, sessions_of
from companion.journal.veil.states import known_state
from companion.journal.viewers import Seat
from companion.review.moments import Moment, Told, read
from companion.review.names import rename
from companion.review.plays import plays_among
from companion.rules.card_parser import CardError, parse_cards
from companion.rules.cards import BLACK_JOKER, RED_JOKER, SUIT_NAMES, TAROT_RANKS, Card

_BATCH = 1000
_ENOUGH = 30
_SECONDS = 0.5
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0655\ufe0f]")
# Letters whose stroke Unicode does not count as an accent, and signs that keyboards type two ways.
_PLAIN = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "−": "-"}
_UNPLAIN = re.compile("|".join(_PLAIN))
_JSON_ESCAPES = re.compile(r"(\\(?:u....(?:\\u....)*|.))")
# As in "the wheel of fortune".
_MOST_WORDS_A_CARD = 4
_RANK_NAMES = (*TAROT_RANKS[:10], "Jack", "Queen", "King")


@dataclass(frozen=True)
class Hit:
    """`shown_at` is the seq of the moment under which the session's timeline shows it."""

    moment: Moment
    session: Session
    shown_at: int


@dataclass(frozen=True)
class _Term:
    """A word, or a run of words that names a card. Each of its `words` and `cards` has texts, any of which will do.

    In an entry with hands, the words of "red joker" prove nothing, since they may stand apart. It is `only_a_card`.
    """

    words: list[list[str]]
    cards: list[list[str]]
    only_a_card: bool = False

    def is_in(self, text: str, *, has_hands: bool) -> bool:
        ways = [self.cards] if has_hands and self.only_a_card else [self.words, self.cards]
        return any(way and all(any(each in text for each in texts) for texts in way) for way in ways)


@dataclass
class _EntryWords:
    """The part of an entry that may hold words."""

    kept_in: ClassVar = EntryHead.kept_in
    position: int
    action: msgspec.Raw
    outcome: msgspec.Raw


def search(seat: Seat, query: str, before: int | None) -> tuple[list[Hit], int | None]:
    """Moments with every word of the query, newest first, and where to go on from: None at the table's beginning.

    It stops once it has a screenful or has looked for a while, so that a long campaign holds nobody up.
    """
    deadline = monotonic() + _SECONDS
    names = {key: sheet["name"] for key, sheet in known_state(seat).characters.items()}
    terms = list(_terms(query.split(), names))
    end = seat.table.last_seq + 1 if before is None else min(before, seat.table.last_seq + 1)
    found: list[Told] = []
    while end > OPENING_SEQ + 1 and len(found) < _ENOUGH and monotonic() < deadline:
        start = max(end - _BATCH, OPENING_SEQ + 1)
        for each in _matches(seat, terms, start, end):
            if len(found) == _ENOUGH:
                start = found[-1].moment.seq
                break
            found.append(each)
        end = start
    rename(found, names)
    sessions = sessions_of(seat) if found else []
    return [_hit(seat, sessions, each) for each in found], end if end > OPENING_SEQ + 1 else None


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _UNPLAIN.sub(lambda match: _PLAIN[match[0]], folded)


def _plain_json(json: bytes) -> str:
    """JSON with its texts as `_plain` gives them. Most of it is ASCII, so only its escapes need the slow folding."""
    parts = _JSON_ESCAPES.split(json.lower().decode())
    parts[1::2] = map(_plain_escapes, parts[1::2])
    return "".join(parts) if json.isascii() else _plain("".join(parts))


@lru_cache(10_000)
def _plain_escapes(escapes: str) -> str:
    return _plain(loads(f'"{escapes}"'))


def _terms(words: Sequence[str], names: Mapping[str, str]) -> Iterator[_Term]:
    """A card's code and a character's id stand in quotes. The id finds what was written under an earlier name."""
    while words:
        length, cards = _cards_at_start(words)
        run, words = _plain(" ".join(words[:length])).split(), words[length:]
        as_words = [
            [word, *(f'"{key.lower()}"' for key, name in names.items() if word in _plain(name))] for word in run
        ]
        as_cards = [[text for card in either for text in _spellings(card)] for either in cards]
        yield _Term(as_words, as_cards, only_a_card=length > 1 and not cards[0][0].is_major)


def _cards_at_start(words: Sequence[str]) -> tuple[int, list[tuple[Card, ...]]]:
    """How many of the first words name a card, and which it may be. One word may name several, as `kh5c` does."""
    for length in range(min(len(words), _MOST_WORDS_A_CARD), 0, -1):
        typed = " ".join(words[:length])
        for any_joker in (False, True):
            with suppress(CardError):
                cards = parse_cards(typed, any_joker=any_joker)
                if len(cards) == 1 or length == 1:
                    return length, [(RED_JOKER, BLACK_JOKER) if any_joker and x.is_joker else (x,) for x in cards]
    return 1, []


def _spellings(card: Card) -> list[str]:
    in_full = [f"{_RANK_NAMES[card.number - 1]} of {SUIT_NAMES[card.suit]}"] if card.suit in SUIT_NAMES else []
    return [text.lower() for text in (f'"{card}"', card.label, *in_full)]


def _has(terms: Sequence[_Term], plain: str, *, has_hands: bool = False) -> bool:
    return all(term.is_in(plain, has_hands=has_hands) for term in terms)


def _text_of(moment: Moment) -> str:
    from_hands = [hand[name] for hand in moment.hands for name in ("name", "skill", "highlight")]
    quoted = [f'"{each}"' for each in (*moment.characters, *(card for hand in moment.hands for card in hand["cards"]))]
    return _plain("\n".join(filter(None, [moment.headline, moment.label, *moment.explanation, *from_hands, *quoted])))


def _matches(seat: Seat, terms: Sequence[_Term], start: int, end: int) -> Iterator[Told]:
    """Newest first. Entries are sifted by their whole JSON, secret or not, and then read a few at a time."""
    rows = seat.store.find(_EntryWords, table_id=seat.table.id, position=range(start, end))
    # No entry holds a NUL, so one can end each.
    together = _plain_json(b"".join([part for row in rows for part in (row.action, row.outcome, b"\0")]))
    if not _has(terms, together):
        return
    texts = together.split("\0")[:-1]
    positions = sorted({row.position for row, text in zip(rows, texts, strict=True) if _has(terms, text)})
    while positions:
        told, positions = read(seat, set(positions[-2 * _ENOUGH :])), positions[: -2 * _ENOUGH]
        # This takes out the hands that were replaced later in their contest.
        plays_among(seat, told)
        for each in reversed(told):
            moment = each.moment
            if each.action and not moment.undone and _has(terms, _text_of(moment), has_hands=bool(moment.hands)):
                yield each


def _hit(seat: Seat, sessions: list[Session], told: Told) -> Hit:
    moment, about = told.moment, told.action.get("about")
    seq = next((subject.position for subject in seat.find(EntryHead, id=about)), moment.seq) if about else moment.seq
    return Hit(moment, sessions[bisect_right(sessions, seq, key=lambda session: session.first) - 1], seq)
