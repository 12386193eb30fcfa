"""A contest's odds, from the cards that are really left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.decks import Deck
from companion.rules.games.gcs.contests import AboutContest, ContestAction, GcsContest
from companion.rules.games.gcs.counting import Pool, chance
from companion.rules.games.gcs.scoring import force_of, score
from companion.rules.piles import Stretch, stretches
from companion.rules.play.contests import SIDES, SideKey
from companion.rules.play.odds import ForSide, Whose, whose, with_hands_laid
from companion.rules.state import State

# Counting grows with both hands and the cards that they come from. One pack stays under this with any hands.
_MOST_WORK = 50_000
_MOST_CARDS = 120
_MOST_ACES = 8
# An estimate makes fewer deals of larger hands, so that it takes no longer.
_MOST_DEALS = 2000
_MOST_DEALT = 50_000


@dataclass(frozen=True)
class Drawing:
    """A side that holds some cards already and `draws` more from a deck."""

    deck: str
    draws: int
    held: Sequence[Card] = ()
    red_bonus: int = 0
    black_bonus: int = 0


@dataclass(frozen=True)
class Odds:
    a: float
    b: float
    exact: bool


class AboutOdds(AboutContest, ForSide):
    pass


class WithMore(TypedDict):
    """The chance of the side that was asked for, with one more card or one more point of red."""

    card: float
    red: float


class OddsAnswer(Whose):
    a: float | None
    b: float | None
    exact: NotRequired[bool]
    more: NotRequired[WithMore]


def odds(decks: Mapping[str, Deck], a: Drawing, b: Drawing) -> Odds:
    """Each side's chance of success when `a` draws first. A deck that runs out altogether gives what it has."""
    used = {side.deck: decks[side.deck] for side in (a, b)}
    pools = [Pool(a.held, len(a.held), 0), Pool(b.held, 0, len(b.held))]
    # Cards drawn unseen come back with the discards, and counting cannot tell which they were.
    unseen_return = False
    for key, deck in used.items():
        first, second = a.draws * (a.deck == key), b.draws * (b.deck == key)
        unseen_return |= deck.unseen > 0 and first + second > deck.left
        for stretch in stretches(deck):
            ours = min(first, stretch.length)
            theirs = min(second, stretch.length - ours)
            first, second = first - ours, second - theirs
            pools += [Pool(stretch.cards, ours, theirs)] if ours or theirs else []
    cards = sum(len(pool.cards) for pool in pools)
    work = cards * (1 + sum(pool.attacker for pool in pools)) * (1 + sum(pool.defender for pool in pools))
    aces = sum(card.is_ace for pool in pools for card in pool.cards)
    if unseen_return or work > _MOST_WORK or cards > _MOST_CARDS or aces > _MOST_ACES:
        return _estimate(used, a, b)
    mirrored = [Pool(pool.cards, pool.defender, pool.attacker) for pool in pools]
    return Odds(chance(pools, a.red_bonus, b.black_bonus), chance(mirrored, b.red_bonus, a.black_bonus), exact=True)


def _estimate(decks: Mapping[str, Deck], a: Drawing, b: Drawing) -> Odds:
    random = Random(0)
    orders = {key: stretches(deck) for key, deck in decks.items()}
    wanted = {key: sum(side.draws for side in (a, b) if side.deck == key) for key in decks}
    dealt = len(a.held) + len(b.held) + sum(min(wanted[key], len(deck.cards())) for key, deck in decks.items())
    deals = max(1, min(_MOST_DEALS, _MOST_DEALT // (1 + dealt)))
    a_wins = b_wins = 0
    for _ in range(deals):
        piles = {key: _deal(order, wanted[key], random) for key, order in orders.items()}
        forces = []
        for side in (a, b):
            forces.append(force_of([*side.held, *piles[side.deck][: side.draws]], side.red_bonus, side.black_bonus))
            del piles[side.deck][: side.draws]
        a_score, b_score = score(*forces)
        a_wins, b_wins = a_wins + a_score["success"], b_wins + b_score["success"]
    return Odds(a_wins / deals, b_wins / deals, exact=False)


def _deal(order: Sequence[Stretch], wanted: int, random: Random) -> list[Card]:
    """The next cards of a deck, in one order that they could have."""
    *pile, discards = order
    dealt: list[Card] = []
    back = list(discards.cards)
    for stretch in pile:
        if wanted - len(dealt) <= stretch.length:
            return dealt + random.sample(stretch.cards, wanted - len(dealt))
        shuffled = random.sample(stretch.cards, len(stretch.cards))
        dealt += shuffled[: stretch.length]
        back += shuffled[stretch.length :]
    return dealt + random.sample(back, min(len(back), wanted - len(dealt)))


def _drawing(contest: GcsContest, key: SideKey, draws: int, held: Sequence[Card] = ()) -> Drawing:
    draw = contest.draws[key]
    return Drawing(draw.side["deck"], draws, held, draw.bonus("red"), draw.bonus("black"))


def ask_odds(state: State, question: AboutOdds) -> OddsAnswer:
    """Both sides' chances, given the hands on the table and any cards in the question, which may be part of a hand."""
    contest, drawings = GcsContest.of(state, question), {}
    for key, each in zip(SIDES, contest.participants, strict=True):
        if each.awaited and each.hand_size is None:
            return {"a": None, "b": None, "name": whose(contest, question, {})["name"], "chance": None}
        may_draw = each.awaited or key in contest.hands_in(question)
        draws = max(0, (each.hand_size or 0) - len(each.cards)) if may_draw else 0
        drawings[key] = _drawing(contest, key, draws, each.cards)
    decks, asked = with_hands_laid(contest, question, contest.participants).decks, question.get("side", "a")
    own = drawings[asked]
    now, card, red = (
        odds(decks, **drawings | {asked: each})
        for each in (own, replace(own, draws=own.draws + 1), replace(own, red_bonus=own.red_bonus + 1))
    )
    more = WithMore(card=getattr(card, asked), red=getattr(red, asked))
    found = whose(contest, question, {"a": now.a, "b": now.b})
    return {"a": now.a, "b": now.b, "exact": now.exact and card.exact, "more": more, **found}


def chances(state: State, action: ContestAction) -> list[float | None]:
    """Only a two-sided contest has odds: among several they would depend on how the totals were divided."""
    if action["kind"] != "contest" or (contest := GcsContest.of(state, action)).awaited:
        return []
    found = odds(state.decks, *(_drawing(contest, key, len(contest.setup[key]["cards"])) for key in SIDES))
    return [found.a, found.b]
