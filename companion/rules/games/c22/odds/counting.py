"""Every way that the next one or two draws can come out of a deck, each with its exact chance.

Only two things about a draw's face cards count: how many add a point, and whether they give a wanted suit. In a
shuffled stretch, the order of the other cards is independent of the face cards and where they fall. So the face
cards are followed first, with "a card that ends the draw" as one kind, and those cards are filled in afterwards.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from companion.rules.cards import Card
from companion.rules.decks import Deck
from companion.rules.games.c22.scoring import JACK
from companion.rules.piles import Stretch, stretches

# One draw from two whole packs is within these, and so are two draws from one.
_MOST_WORK = 6_000
_MOST_FACES = 30
_CARDS_SAMPLED = 30_000


@dataclass(frozen=True)
class Want:
    """The suits that help a draw, and whether Jacks do. With `at_best`, any face card can be the Jack or the suit."""

    suits: str
    jacks_count: bool
    at_best: bool = False


class Faces(NamedTuple):
    """The points that a draw's face cards add, and whether they give a wanted suit: None if there are none."""

    jacks: int = 0
    wanted: bool | None = None


class Dealt(NamedTuple):
    """One draw. `end` stands for all the cards that are worth the same to it."""

    faces: Faces
    end: Card


@dataclass(frozen=True)
class Deals:
    """The chances add up to less than 1 only if the whole deck may have too few number cards."""

    chances: dict[tuple[Dealt, ...], float]
    exact: bool


# The finished draws, each with the stretch that ended it, and the face cards of the draw under way.
_Progress = tuple[tuple[tuple[Faces, int], ...], Faces]


def deals(deck: Deck, wants: Sequence[Want]) -> Deals:
    """One draw for each of `wants`. A deck with too many face cards to count through is sampled instead."""
    piles = [stretch for stretch in stretches(deck) if stretch.length]
    kinds = _kinds(piles, wants)
    piles = [Stretch(tuple(kinds[card] for card in stretch.cards), stretch.length) for stretch in piles]
    if _is_too_much(piles, wants):
        return Deals(_sampled(piles, wants), exact=False)
    going: dict[_Progress, float] = {((), Faces()): 1.0}
    for index, stretch in enumerate(piles):
        going = _through(stretch, index, going, wants)
    ends = [Counter(card for card in stretch.cards if not card.is_face) for stretch in piles]
    chances: dict[tuple[Dealt, ...], float] = defaultdict(float)
    for (done, _), chance in going.items():
        if len(done) == len(wants):
            for dealt, share in _filled_in(done, ends):
                chances[dealt] += chance * share
    return Deals(chances, exact=True)


def _kinds(piles: Sequence[Stretch], wants: Sequence[Want]) -> dict[Card, Card]:
    """For each card, the one that stands for all that are worth the same."""
    first: dict[tuple[object, ...], Card] = {}
    kinds = {}
    for card in (card for stretch in piles for card in stretch.cards):
        if card.is_face:
            kind: tuple[object, ...] = tuple(_with_face(Faces(), card, want) for want in wants)
        else:
            kind = (card if card.is_joker else card.number, *(str(card.suit) in want.suits for want in wants))
        kinds[card] = first.setdefault(kind, card)
    return kinds


def _with_face(faces: Faces, card: Card, want: Want) -> Faces:
    adds = want.jacks_count and (want.at_best or card.number == JACK)
    wanted = str(card.suit) in want.suits or (want.at_best and bool(faces.wanted))
    return Faces(faces.jacks + adds, wanted)


def _is_too_much(piles: Sequence[Stretch], wants: Sequence[Want]) -> bool:
    faces = Counter(card for stretch in piles for card in stretch.cards if card.is_face)
    jacks = sum(copies for card, copies in faces.items() if any(_with_face(Faces(), card, w).jacks for w in wants))
    work = prod(copies + 1 for copies in faces.values()) * prod((jacks + 1) ** 2 for _ in wants[1:])
    return work > _MOST_WORK or faces.total() > _MOST_FACES


def _through(
    stretch: Stretch, index: int, going: dict[_Progress, float], wants: Sequence[Want]
) -> dict[_Progress, float]:
    """Draw on through one stretch, a card at a time, until the draws are over or the stretch is."""
    faces = Counter(card for card in stretch.cards if card.is_face)
    start = (*faces.values(), len(stretch.cards) - faces.total())
    after: dict[_Progress, float] = defaultdict(float)
    layer = {(progress, start): chance for progress, chance in going.items()}
    for drawn in range(stretch.length + 1):
        following: dict[tuple[_Progress, tuple[int, ...]], float] = defaultdict(float)
        for ((done, so_far), left), chance in layer.items():
            if len(done) == len(wants) or drawn == stretch.length:
                after[done, so_far] += chance
                continue
            steps: list[_Progress] = [(done, _with_face(so_far, card, wants[len(done)])) for card in faces]
            steps.append(((*done, (so_far, index)), Faces()))
            for kind, copies in enumerate(left):
                if copies:
                    fewer = (*left[:kind], copies - 1, *left[kind + 1 :])
                    following[steps[kind], fewer] += chance * copies / (len(stretch.cards) - drawn)
        layer = following
    return after


def _filled_in(
    done: Sequence[tuple[Faces, int]], ends: list[Counter[Card]]
) -> Iterator[tuple[tuple[Dealt, ...], float]]:
    """The cards that can have ended these draws, each taken from its stretch."""
    if not done:
        yield (), 1.0
        return
    faces, index = done[0]
    pool = ends[index]
    size = pool.total()
    for card, copies in list(pool.items()):
        if copies:
            pool[card] -= 1
            for rest, share in _filled_in(done[1:], ends):
                yield (Dealt(faces, card), *rest), share * copies / size
            pool[card] += 1


def _sampled(piles: Sequence[Stretch], wants: Sequence[Want]) -> dict[tuple[Dealt, ...], float]:
    """Seeded, so that the same pile always gives the same estimate."""
    rng = random.Random(0)
    pools = [(list(stretch.cards), stretch.length) for stretch in piles]

    def shuffled() -> Iterator[Card]:
        for pool, length in pools:
            for place in range(length):
                other = rng.randrange(place, len(pool))
                pool[place], pool[other] = pool[other], pool[place]
                yield pool[place]

    found: Counter[tuple[Dealt, ...]] = Counter()
    samples = cards_seen = 0
    while cards_seen < _CARDS_SAMPLED:
        samples += 1
        done: list[Dealt] = []
        faces = Faces()
        for card in shuffled():
            cards_seen += 1
            if card.is_face:
                faces = _with_face(faces, card, wants[len(done)])
                continue
            done.append(Dealt(faces, card))
            faces = Faces()
            if len(done) == len(wants):
                found[tuple(done)] += 1
                break
    return {dealt: times / samples for dealt, times in found.items()}
