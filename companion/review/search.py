"""Finding words anywhere in a campaign, whatever their case and accents."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from time import monotonic
from typing import ClassVar

import msgspec

from companion.journal.models import OPENING_SEQ, EntryHead
from companion.journal.sessions import Session, sessions_of
from companion.journal.viewers import Seat
from companion.review.moments import Moment, moments_at
from companion.rules.effects import Json

_BATCH = 1000
_ENOUGH = 30
_SECONDS = 0.5
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0655\ufe0f]")
# Letters whose stroke Unicode does not count as an accent, and signs that keyboards type two ways.
_PLAIN = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "−": "-"}
_UNPLAIN = re.compile("|".join(_PLAIN))


@dataclass(frozen=True)
class Hit:
    """`shown_at` is the seq of the moment under which the session's timeline shows it."""

    moment: Moment
    session: Session
    shown_at: int


@dataclass
class _EntryWords:
    """The part of an entry that may hold words."""

    kept_in: ClassVar = EntryHead.kept_in
    position: int
    action: Json
    outcome: Json


def search(seat: Seat, query: str, before: int | None) -> tuple[list[Hit], int | None]:
    """Moments with every word of the query, newest first, and where to go on from: None at the table's beginning.

    It stops once it has a screenful or has looked for a while, so that a long campaign holds nobody up.
    """
    words, deadline = _plain(query).split(), monotonic() + _SECONDS
    end = seat.table.last_seq + 1 if before is None else min(before, seat.table.last_seq + 1)
    found: list[tuple[Moment, str | None]] = []
    while end > OPENING_SEQ + 1 and len(found) < _ENOUGH and monotonic() < deadline:
        start = max(end - _BATCH, OPENING_SEQ + 1)
        for moment, action in reversed(moments_at(seat, _candidates(seat, words, start, end))):
            if len(found) == _ENOUGH:
                start = found[-1][0].seq
                break
            if action and not moment.undone and _has(words, _texts(moment)):
                found.append((moment, action.get("about")))
        end = start
    sessions = sessions_of(seat) if found else []
    return [_hit(seat, sessions, *each) for each in found], end if end > OPENING_SEQ + 1 else None


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _UNPLAIN.sub(lambda match: _PLAIN[match[0]], folded)


def _has(words: Iterable[str], texts: Iterable[str | None]) -> bool:
    text = _plain("\n".join(filter(None, texts)))
    return all(word in text for word in words)


def _texts(moment: Moment) -> list[str | None]:
    from_hands = [hand[name] for hand in moment.hands for name in ("name", "skill", "highlight")]
    return [moment.headline, moment.label, *moment.explanation, *from_hands]


def _candidates(seat: Seat, words: list[str], start: int, end: int) -> set[int]:
    """Positions that may match, judged quickly by their entries' whole JSON and without regard to secrets."""
    rows = seat.store.find(_EntryWords, table_id=seat.table.id, position=range(start, end))
    # JSON escapes quotes and backslashes, so only a word's letters and digits are sure to stand there as they are.
    pieces = [piece for word in words for piece in re.findall(r"[^\W_]+", word)]
    return {row.position for row in rows if _has(pieces, [msgspec.json.encode((row.action, row.outcome)).decode()])}


def _hit(seat: Seat, sessions: list[Session], moment: Moment, about: str | None) -> Hit:
    seq = next((subject.position for subject in seat.find(EntryHead, id=about)), moment.seq) if about else moment.seq
    return Hit(moment, sessions[bisect_right(sessions, seq, key=lambda session: session.first) - 1], seq)
