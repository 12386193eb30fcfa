"""The suggested division of a side's totals: fell as many as it can, and then take the least damage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product

from companion.rules.cards import Card
from companion.rules.games.gcs.scoring import Force, Totals, score
from companion.rules.games.gcs.several.portions import evenly, smallest_first

# Each Ace more multiplies the search, so only one pack's are placed with care.
_ACES_OF_A_COLOUR = 2


@dataclass(frozen=True)
class Foe:
    """One or several who pool: the `force` that they set against the side, and the `lives` of those still standing."""

    force: Force
    lives: Sequence[int]
    is_guessed: bool = False


@dataclass(frozen=True)
class _Plan:
    """For the foes so far: the red that it costs, their red that is left to block, and each one's part."""

    cost: int = 0
    threat: int = 0
    parts: tuple[tuple[int, tuple[Card, ...], int], ...] = ()


def defence(aces: Sequence[Card], foe: Force) -> int | None:
    """The black that red with these Aces has to pass, or None where a live Ace wipes the cards out."""
    theirs = score(Force(aces=tuple(aces)), foe)[1]
    return None if theirs["live_ace"] else theirs["black"]


def to_block(aces: Sequence[Card], foe: Force) -> int | None:
    """The black that stops all damage, or None where cards cannot."""
    theirs = score(Force(aces=tuple(aces)), foe)[1]
    return None if theirs["live_ace"] else theirs["margin"]


def suggest(own: Force, foes: Sequence[Foe]) -> list[Force]:
    """Nobody gets more than fells them while the rest could hurt another who is left standing."""
    plan = _cheapest_of_deadliest(own, foes)
    reds, aces = [red for red, _, _ in plan.parts], [given for _, given, _ in plan.parts]
    spare = own.totals.red - plan.cost
    takers = _takers_of_spare(spare, plan, foes)
    for place, more in zip(takers, evenly(spare, len(takers)), strict=True):
        reds[place] += more
    needs = [to_block(given, foe.force) or 0 for given, foe in zip(aces, foes, strict=True)]
    blacks = smallest_first(own.totals.black, needs)
    return [Force(Totals(red, black), aces=given) for red, black, given in zip(reds, blacks, aces, strict=True)]


def _takers_of_spare(spare: int, plan: _Plan, foes: Sequence[Foe]) -> Sequence[int]:
    """The softest foe left standing. Red that cannot hurt that one makes sure of those whose life is a guess."""
    to_pass = {
        place: 0 if red else black
        for place, ((red, aces, felled), foe) in enumerate(zip(plan.parts, foes, strict=True))
        if felled < len(foe.lives) and (black := defence(aces, foe.force)) is not None
    }
    softest = sorted(to_pass, key=to_pass.__getitem__)[:1]
    if softest and to_pass[softest[0]] < spare:
        return softest
    falling = [place for place, (red, _, _) in enumerate(plan.parts) if red]
    standing = [place for place, foe in enumerate(foes) if foe.lives]
    return [place for place in falling if foes[place].is_guessed] or softest or falling or standing or range(len(foes))


def _cheapest_of_deadliest(own: Force, foes: Sequence[Foe]) -> _Plan:
    """A knapsack, with the best plan for each count of red Aces used, black Aces used and foes felled."""
    red_aces, black_aces = ([ace for ace in own.aces if ace.colour == colour] for colour in ("red", "black"))
    surplus = (*red_aces[_ACES_OF_A_COLOUR:], *black_aces[_ACES_OF_A_COLOUR:])
    del red_aces[_ACES_OF_A_COLOUR:], black_aces[_ACES_OF_A_COLOUR:]
    plans = {(0, 0, 0): _Plan()}
    for place, foe in enumerate(foes):
        earlier, plans = plans, {}
        for r, b in product(range(len(red_aces) + 1), range(len(black_aces) + 1)):
            for to_r, to_b in product(range(r, len(red_aces) + 1), range(b, len(black_aces) + 1)):
                aces = (*red_aces[r:to_r], *black_aces[b:to_b], *(() if place else surplus))
                threat = score(Force(aces=aces), foe.force)[1]["margin"]
                before = [(key[2], plan) for key, plan in earlier.items() if key[:2] == (r, b)]
                for (felled, red), (so_far, plan) in product(enumerate(_costs(aces, foe)), before):
                    key, worth = (to_r, to_b, so_far + felled), (plan.cost + red, plan.threat + threat)
                    best = plans.get(key)
                    if worth[0] <= own.totals.red and (best is None or worth < (best.cost, best.threat)):
                        plans[key] = _Plan(*worth, (*plan.parts, (red, aces, felled)))
    return plans[max(key for key in plans if key[:2] == (len(red_aces), len(black_aces)))]


def _costs(aces: Sequence[Card], foe: Foe) -> Iterator[int]:
    """The red that fells none of them, one, two and so on."""
    yield 0
    if (black := defence(aces, foe.force)) is not None:
        yield from (black + life for life in accumulate(sorted(foe.lives)))
