"""Weighs the evidence for one card."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recognizer.classes import CODES, DIAMONDS, HEARTS, JOKER, JOKERS, NOTHING, STRANGER
from recognizer.grouping import PLAINLY_A_CARD, Group
from recognizer.reader import Chances, Reading

_CHOICES = 5
_LEAST_CONFIDENCE, _LEAST_FOR_A_GLIMPSE = 0.5, 0.8
_LEAST_FOR_A_TWIN = 0.95  # most tables have one pack
_DOUBTFUL = 0.9  # calibration never puts `sure` below this
_UNLIKELY = 0.2  # the odds of a second equal card, or of another game's among playing cards
_MOST_JOKERS = 4  # two packs'; more figures than that are something else
_FINDER_WEIGHT = 10
_WHOLE_HANDICAP = 1.5
_JOKER_HANDICAP = 1.5  # Jokers are commoner in training than in a pack, and anything odd looks like one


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
        whole, indices = self.group.whole, self.group.indices
        score, chance = (whole.sighting.score, 1 - whole.kinds[NOTHING]) if whole else (0, 0)
        return bool(self.presence > 0.8 or score > PLAINLY_A_CARD or score * chance > (0.35 if indices else 0.42))

    @property
    def may_be_sure(self) -> bool:
        """False for what no confidence settles: a Joker's colour, or pips without an index."""
        return bool(self.group.indices) and self.codes[0] not in JOKERS

    def may_be_named(self, everything: Sequence["Verdict"]) -> bool:
        """Slight evidence needs more confidence: a faint corner may be half an index beside another card's pip."""
        if self.is_lesser_twin(everything):
            return self.confidence > _LEAST_FOR_A_TWIN
        group = self.group
        is_faint_corner = not group.whole and len(group.indices) == 1 and group.best.sighting.score < 0.7
        is_only_pips = not group.indices and self.codes[0] not in JOKERS
        return self.confidence > (_LEAST_FOR_A_GLIMPSE if is_faint_corner or is_only_pips else _LEAST_CONFIDENCE)

    def is_lesser_twin(self, everything: Sequence["Verdict"]) -> bool:
        """Whether it may be only a stray corner of a clearer card of that name: no whole card bears it out."""
        if self.codes[0] in JOKERS or self._is_borne_out:
            return False
        twins = [other for other in everything if other.codes[0] == self.codes[0]]
        return any(twin._is_borne_out or twin.confidence > self.confidence for twin in twins)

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
    if group.whole and group.indices:  # packs of other suits have numbers in their corners too
        odds += math.log(1.02 - group.whole.kinds[STRANGER])
    return 1 / (1 + math.exp(-odds))


def mirror_odds(verdicts: Sequence[Verdict]) -> float:
    """The log odds that the picture is a mirror image, as a selfie camera or a video call gives it."""
    readings = [each for verdict in verdicts for each in (verdict.group.whole, *verdict.group.indices) if each]
    return sum(reading.sighting.score * reading.presence * reading.mirrored for reading in readings)


def weigh(group: Group, taken: Collection[str] = ()) -> Verdict:
    """`taken` are cards that lie elsewhere, and so are less likely to be this one."""
    votes = [_vote(index, doubt=0.002) for index in group.indices]
    total = sum(votes, np.zeros(len(CODES) - 1)) / max(1, len(votes)) ** 0.3
    if group.whole:
        clearest = max((index.presence for index in group.indices), default=0)
        total += _vote(group.whole, doubt=0.05) * (1 - 0.4 * clearest)
    chances = np.exp(total - total.max())
    chances[[CODES.index(code) for code in taken]] *= _UNLIKELY
    chances /= chances.sum()
    best = group.best
    jokers = JOKERS if best.suits[DIAMONDS] + best.suits[HEARTS] > 0.5 else JOKERS[::-1]
    ranked = [code for n in np.argsort(-chances)[:_CHOICES] for code in (jokers if CODES[n] in JOKERS else [CODES[n]])]
    presence = _presence(group, ranked[0] in JOKERS)
    return Verdict(group, presence, tuple(ranked[: 1 + _CHOICES]), presence * float(chances.max()))


def weigh_together(groups: Sequence[Group]) -> list[Verdict]:
    """Weigh each group, and then the doubtful ones again beside the clear ones. That never makes a card sure."""
    verdicts = [weigh(group) for group in groups]
    taken = {verdict.codes[0] for verdict in verdicts if verdict.may_be_sure and verdict.confidence > _LEAST_FOR_A_TWIN}
    figures = sum(verdict.codes[0] in JOKERS and verdict.is_face_up_card for verdict in verdicts)
    for number, verdict in enumerate(verdicts):
        if taken and verdict.confidence < _DOUBTFUL:
            whole = verdict.group.whole
            whole = _among_playing_cards(whole) if whole and figures <= _MOST_JOKERS else whole
            again = weigh(Group(whole, verdict.group.indices), taken)
            verdicts[number] = replace(again, confidence=min(again.confidence, _DOUBTFUL))
    return verdicts


def _among_playing_cards(whole: Reading) -> Reading:
    """There, a figure is likelier a Joker than another game's card."""
    kinds = whole.kinds.copy()
    joker, stranger = kinds[[JOKER, STRANGER]]
    moved = stranger * joker / (joker + _UNLIKELY * stranger + 1e-9)
    kinds[[JOKER, STRANGER]] += moved, -moved
    return replace(whole, kinds=kinds)
