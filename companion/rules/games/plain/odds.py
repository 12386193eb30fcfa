"""The exact chance of a flip, from what is left in the real deck.

A side's best card is at most some score just when all its cards are, and likewise its worst at least. So each pair of
scores has a chance that follows from four of the form "all a's cards are among these, and all b's among those".
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import comb, prod
from typing import NamedTuple

from companion.rules.cards import Card
from companion.rules.games.plain.flips import AboutFlip, Flip, FlipAction
from companion.rules.games.plain.hands import known_cards
from companion.rules.games.plain.scoring import Score, succeeds
from companion.rules.piles import Stretch, stretches
from companion.rules.play.contests import Participant
from companion.rules.play.held import held_by_deck
from companion.rules.play.odds import ForSide, Whose, whose, with_hands_laid
from companion.rules.state import State


class AboutOdds(AboutFlip, ForSide):
    pass


class OddsAnswer(Whose):
    """It is not `exact` if the pile runs out with cards burnt unseen, which come back in the shuffle."""

    exact: bool


class _Take(NamedTuple):
    """How many cards each side takes from one shuffled stretch of a deck."""

    cards: Sequence[Card]
    a: int
    b: int


def ask_odds(state: State, question: AboutOdds) -> OddsAnswer:
    flip = Flip.of(state, question)
    laid = with_hands_laid(flip, question, (each for each in flip.participants if not each.awaited))
    chances, sizes = _chances(flip, laid, flip.awaited), Counter[str]()
    for each in flip.awaited:
        sizes[each.deck or ""] += each.hand_size or 0
    runs_out = (laid.decks[x].unseen and size > laid.decks[x].left - held_by_deck(laid)[x] for x, size in sizes.items())
    return {**whose(flip, question, chances), "exact": not any(runs_out)}


def chances(state: State, action: FlipAction) -> list[float | None]:
    """Before any card. A card that is chosen from a hand is no matter of luck."""
    if action["kind"] != "flip":
        return []
    flip = Flip.of(state, action)
    found = _chances(flip, state, flip.participants)
    return [found.get(key) for key in flip.sides]


def _chances(flip: Flip, state: State, drawing: Sequence[Participant]) -> dict[str, float | None]:
    target, takes = flip.setup.get("target"), _takes(state, drawing)
    if takes is None or (target is None and "b" not in flip.sides):
        return {}
    levels: dict[str, Mapping[Score, frozenset[Card]]] = {"b": {Score(True, target or 0): frozenset()}}
    for each in flip.participants:
        scorer = flip.scorer(each.key)
        if each not in drawing:
            levels[each.key] = {flip.scored(each).score: frozenset()}
            continue
        scores = {card: scorer.score([card]) for take in takes for card in take.cards}
        levels[each.key], within = (found := {}), frozenset[Card]()
        for level in sorted(set(scores.values()), reverse=scorer.extra < 0):
            found[level] = within = within | {card for card in scores if scores[card] == level}
    up_to = [[_all_within(takes, a, b) for b in levels["b"].values()] for a in levels["a"].values()]

    def at(i: int, j: int) -> float:
        return up_to[i][j] if i >= 0 and j >= 0 else 0

    chance = sum(
        at(i, j) - at(i - 1, j) - at(i, j - 1) + at(i - 1, j - 1)
        for i, a in enumerate(levels["a"])
        for j, b in enumerate(levels["b"])
        if succeeds(a, b.total, flip.rules)
    )
    chance = min(1.0, max(0.0, round(chance, 14)))
    return {"a": chance, "b": 1 - chance}


def _takes(state: State, drawing: Sequence[Participant]) -> list[_Take] | None:
    """None if a side plays from its hand, or a deck has too few cards."""
    if any(each.hand_size is None for each in drawing):
        return None
    takes = []
    for deck in {each.deck or "" for each in drawing}:
        wanted = [each.key for each in drawing if each.deck == deck for _ in range(each.hand_size or 0)]
        for stretch in _stretches(state, deck):
            taken, wanted = wanted[: stretch.length], wanted[stretch.length :]
            takes += [_Take(stretch.cards, taken.count("a"), taken.count("b"))] * bool(taken)
        if wanted:
            return None
    return takes


def _stretches(state: State, key: str) -> Iterator[Stretch]:
    """Cards in hands are out of the pile: by name where the viewer knows them, and else unseen."""
    deck, held = state.decks[key], held_by_deck(state)[key]
    if held:
        known = known_cards(state, key) & deck.places["draw"]
        places, unseen = deck.places.copy(), deck.unseen + max(0, held - known.total())
        places["draw"] = places["draw"] - known
        # A card that was known to lie at an end may be in a hand by now.
        deck = replace(deck, places=places, unseen=unseen, top=[], bottom=[])
    yield from stretches(deck)


def _all_within(takes: Sequence[_Take], for_a: frozenset[Card], for_b: frozenset[Card]) -> float:
    def within(cards: Sequence[Card], a: int, b: int) -> float:
        a_s, b_s, both = (sum(card in each for card in cards) for each in (for_a, for_b, for_a & for_b))
        ways = sum(comb(both, k) * comb(a_s - both, a - k) * comb(b_s - k, b) for k in range(min(a, both) + 1))
        return ways / (comb(len(cards), a) * comb(len(cards) - a, b))

    return prod(within(*take) for take in takes)
