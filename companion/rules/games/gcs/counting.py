"""The exact chance that one hand beats another, by counting deals instead of listing them.

Success rests on the Aces, the attacker's red and the defender's black. Once it is fixed how many cards of each kind
go to each hand, the two sums are independent, so it is enough to know how many sets of k cards have each sum.
Such a spread of sums is packed in one big integer, a count in each slot: multiplying two adds up independent draws.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from math import comb, prod

from companion.rules.cards import Card, Colour
from companion.rules.games.gcs.scoring import Totals, count_aces, counted, has_live_ace


@dataclass(frozen=True)
class Pool:
    """Shuffled cards, of which the attacker draws some and the defender some."""

    cards: Sequence[Card]
    attacker: int
    defender: int

    @property
    def deals(self) -> int:
        return comb(len(self.cards), self.attacker) * comb(len(self.cards) - self.attacker, self.defender)


def chance(pools: Sequence[Pool], red_bonus: int, black_bonus: int) -> float:
    """The attacker's chance of success, with this bonus to its red against this one to the defender's black.

    At most one pool may serve both hands, as is so when one hand is drawn after the other.
    """
    deals = prod(pool.deals for pool in pools)
    slot = deals.bit_length() // 8 + 1
    shared = next((pool for pool in pools if pool.attacker and pool.defender), Pool((), 0, 0))
    attacks = _own_draws([(pool.cards, pool.attacker) for pool in pools if not pool.defender], "red", slot)
    defences = _own_draws([(pool.cards, pool.defender) for pool in pools if not pool.attacker], "black", slot)
    reds = _spreads(shared.cards, "red", shared.attacker, slot)
    blacks = _spreads(shared.cards, "black", shared.defender, slot)
    plain = sum(not card.is_ace for card in shared.cards)

    wins = 0
    for attack_aces, attack in attacks.items():
        # For each number of red cards that the attacker has from the shared pool, the defender's black in those deals.
        facing = [0] * len(reds)
        for defence_aces, defence in defences.items():
            undecided: Counter[tuple[int, int]] = Counter()
            for ours, theirs, ways in _ace_deals(shared):
                rest = (shared.attacker - ours.red - ours.black, shared.defender - theirs.red - theirs.black)
                if has_live_ace(ours + attack_aces, theirs + defence_aces):
                    others = _choose(plain, rest[0]) * _choose(plain - rest[0], rest[1])
                    wins += ways * others * sum(_unpack(attack, slot)) * sum(_unpack(defence, slot))
                elif not has_live_ace(theirs + defence_aces, ours + attack_aces):
                    undecided[rest] += ways
            for held, weights in enumerate(_fillings(shared, undecided, len(reds), len(blacks))):
                facing[held] += defence * sum(weight * black for weight, black in zip(weights, blacks, strict=True))
        for red, black in zip(reds, facing, strict=True):
            if black:
                wins += _beating(_unpack(red * attack, slot), _unpack(black, slot), red_bonus, black_bonus)
    return wins / deals


def _choose(cards: int, drawn: int) -> int:
    return comb(cards, drawn) if 0 <= drawn <= cards else 0


def _spreads(cards: Sequence[Card], colour: Colour, most: int, slot: int) -> list[int]:
    """For each k up to `most`, the packed spread of the sums of k cards of this colour."""
    numbers = [card.number for card in counted(cards, colour)]
    spreads = [1] + [0] * min(most, len(numbers))
    for number in numbers:
        for size in range(len(spreads) - 1, 0, -1):
            spreads[size] += spreads[size - 1] << (8 * slot * number)
    return spreads


def _unpack(spread: int, slot: int) -> list[int]:
    packed = spread.to_bytes((spread.bit_length() + 7) // 8, "little")
    return [int.from_bytes(packed[start : start + slot], "little") for start in range(0, len(packed), slot)]


def _aces_among(held: Totals, drawn: int) -> Iterator[tuple[Totals, int]]:
    """Each count of red and black Aces that a hand could take, with the number of ways."""
    for red, black in product(range(held.red + 1), range(held.black + 1)):
        if red + black <= drawn:
            yield Totals(red, black), comb(held.red, red) * comb(held.black, black)


def _ace_deals(pool: Pool) -> Iterator[tuple[Totals, Totals, int]]:
    held = count_aces(pool.cards)
    for ours, ways in _aces_among(held, pool.attacker):
        for theirs, more_ways in _aces_among(Totals(held.red - ours.red, held.black - ours.black), pool.defender):
            yield ours, theirs, ways * more_ways


def _own_draws(draws: Sequence[tuple[Sequence[Card], int]], colour: Colour, slot: int) -> dict[Totals, int]:
    """What one hand takes from pools that it has to itself: for each count of Aces, the spread of its colour."""
    so_far = {Totals(): 1}
    for cards, drawn in draws:
        spreads = _spreads(cards, colour, drawn, slot)
        others = sum(not card.is_ace and card.colour != colour for card in cards)
        combined: dict[Totals, int] = defaultdict(int)
        for aces, ways in _aces_among(count_aces(cards), drawn):
            rest = drawn - aces.red - aces.black
            spread = ways * sum(_choose(others, rest - size) * sums for size, sums in enumerate(spreads))
            for earlier_aces, earlier in so_far.items() if spread else ():
                combined[earlier_aces + aces] += earlier * spread
        so_far = combined
    return so_far


def _fillings(pool: Pool, rests: Counter[tuple[int, int]], most_red: int, most_black: int) -> list[list[int]]:
    """Given the attacker's i red cards and the defender's j black ones, the ways to fill both hands up, at [i][j]."""
    red, black = len(counted(pool.cards, "red")), len(counted(pool.cards, "black"))
    jokers = sum(card.is_joker for card in pool.cards)
    ways = [[0] * most_black for _ in range(most_red)]
    for (ours, theirs), ace_ways in rests.items():
        for i, j in product(range(min(most_red, ours + 1)), range(min(most_black, theirs + 1))):
            ways[i][j] += ace_ways * sum(
                comb(jokers, held) * _choose(black - j, ours - i - held) * _choose(red - i + jokers - held, theirs - j)
                for held in range(jokers + 1)
            )
    return ways


def _beating(reds: Sequence[int], blacks: Sequence[int], red_bonus: int, black_bonus: int) -> int:
    """The number of deals in which red is above black, with neither below 0."""
    below = [0, *accumulate(blacks)]
    return sum(
        ways * below[max(0, min(len(blacks), red + red_bonus - black_bonus))]
        for red, ways in enumerate(reds)
        if ways and red + red_bonus > 0
    )
