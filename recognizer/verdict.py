"""Weighs the evidence for one card."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recognizer.classes import CODES, DIAMONDS, HEARTS, JOKERS, NOTHING
from recognizer.grouping import Group
from recognizer.reader import Chances, Reading

_CHOICES = 5
_FINDER_WEIGHT = 10
_WHOLE_HANDICAP = 1.5
_JOKER_HANDICAP = 1  # Jokers are commoner in training than in a pack, and anything odd looks like one


@dataclass(frozen=True)
class Verdict:
    group: Group
    presence: float
    """The chance that a playing card is there at all."""
    codes: tuple[str, ...]
    """The likeliest readings, best first."""
    confidence: float
    """That it is there and is the first of them; for a Joker, whatever its colour."""

    @property
    def is_face_up_card(self) -> bool:
        """Whether, if it cannot be named, it should be outlined all the same."""
        whole = self.group.whole
        return self.presence > 0.8 or bool(whole and whole.sighting.score * (1 - whole.kinds[NOTHING]) > 0.42)

    @property
    def may_be_sure(self) -> bool:
        """False for what no confidence settles: a Joker's colour, or pips without an index."""
        return bool(self.group.indices) and self.codes[0] not in JOKERS

    def is_lesser_twin(self, everything: Sequence["Verdict"]) -> bool:
        """Whether it may be only a stray corner of a clearer card of that name: no whole card bears it out."""
        if self.codes[0] in JOKERS or self._is_borne_out:
            return False
        return any(
            other.codes[0] == self.codes[0] and (other._is_borne_out, other.confidence) > (False, self.confidence)
            for other in everything
        )

    @property
    def _is_borne_out(self) -> bool:
        whole = self.group.whole
        return bool(whole and self.group.indices and whole.presence * whole.agreement(self.group.best) > 0.5)


def _vote(reading: Reading, doubt: float) -> Chances:
    """Log chances, allowing that the reading may be plain wrong."""
    trust = reading.presence * (1 - doubt)
    return np.log(trust * reading.chances + (1 - trust) / len(reading.chances))


def _evidence(reading: Reading) -> float:
    """Log odds that something is really there, from both the reader and the finder."""
    presence = min(max(reading.presence, 0.003), 0.997)
    return math.log(presence / (1 - presence)) + _FINDER_WEIGHT * (reading.sighting.score - 0.5)


def _presence(group: Group, is_joker: bool) -> float:
    evidence = [_evidence(index) for index in group.indices]
    if group.whole:
        evidence.append(_evidence(group.whole) - _WHOLE_HANDICAP)
    # Faint signs do not add up to a card: any pattern has plenty of them.
    best, *others = sorted(evidence, reverse=True)
    odds = best + sum(max(0, other) for other in others) - _JOKER_HANDICAP * is_joker
    return 1 / (1 + math.exp(-odds))


def weigh(group: Group) -> Verdict:
    votes = [_vote(index, doubt=0.002) for index in group.indices]
    total = sum(votes, np.zeros(len(CODES) - 1)) / max(1, len(votes)) ** 0.3
    if group.whole:
        total += _vote(group.whole, doubt=0.05) * (0.6 if votes else 1)
    chances = np.exp(total - total.max())
    chances /= chances.sum()
    best = group.best
    jokers = JOKERS if best.suits[DIAMONDS] + best.suits[HEARTS] > 0.5 else JOKERS[::-1]
    ranked = [code for n in np.argsort(-chances)[:_CHOICES] for code in (jokers if CODES[n] in JOKERS else [CODES[n]])]
    presence = _presence(group, ranked[0] in JOKERS)
    return Verdict(group, presence, tuple(ranked[: 1 + _CHOICES]), presence * float(chances.max()))
