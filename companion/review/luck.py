"""Successes against what the odds expected. Odds are worked out from the state before each entry, and kept."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from time import monotonic

from companion.journal.folding import fold_to
from companion.journal.models import Chances
from companion.journal.state_cache import save_unless_outdated
from companion.journal.viewers import Seat
from companion.review.course import Course
from companion.review.moments import Moment, Story
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError
from companion.rules.resolving import stored_action
from companion.rules.state import State

ChancesBySeq = dict[int, list[float | None]]

# The variance of six even chances. With less, even a perfect run proves little.
_ENOUGH_VARIANCE = 1.5
# How seldom a run must come about by chance, to be remarked on and to be called luck.
_NOTABLE, _RARE = 0.2, 0.05


@dataclass(frozen=True)
class Draw:
    """A hand that was played, with its chance of success where that is known."""

    moment: Moment
    hand: Json
    chance: float | None


@dataclass(frozen=True)
class Luck:
    """`lean` is 1 or -1 for a run better or worse than chance easily explains, and else 0."""

    name: str
    character: str | None
    tries: int
    successes: int
    expected: float
    lean: int
    verdict: str


def known_chances(seat: Seat, story: Story, course: Course) -> ChancesBySeq:
    seqs = [moment.seq for moment in _with_odds(seat, story)]
    if not seqs:
        return {}
    kept = seat.store.find(Chances, table_id=seat.table.id, seq=range(seqs[0], seqs[-1] + 1))
    return {each.seq: each.by_hand for each in kept if each.heard == course.heard[each.seq]}


def lacking(seat: Seat, story: Story, known: ChancesBySeq) -> list[int]:
    """The entries whose odds are still to be worked out."""
    return [moment.seq for moment in _with_odds(seat, story) if moment.seq not in known]


def work_out(seat: Seat, story: Story, seqs: Sequence[int], seconds: float) -> ChancesBySeq:
    """Work out and keep the odds of as many of these entries as the time allows, and of one at least."""
    deadline, wanted = monotonic() + seconds, set(seqs)
    fold = fold_to(seat, seqs[0] - 1)
    steps = fold.walk(seqs[-1])
    found: list[Chances] = []
    for seq in range(seqs[0], seqs[-1] + 1):
        if seq in wanted:
            by_hand = _chances(seat, fold.state, story.actions[seq])
            found.append(Chances(seat.table.id, seq, fold.heard, by_hand))
            if monotonic() > deadline:
                break
        next(steps)
    save_unless_outdated(seat, found)
    return {chances.seq: chances.by_hand for chances in found}


def _with_odds(seat: Seat, story: Story) -> list[Moment]:
    return [moment for moment in story.in_force if moment.hands] if seat.game.chances else []


def _chances(seat: Seat, state: State, action: Json) -> list[float | None]:
    chances = seat.game.chances
    try:
        return list(chances(state, stored_action(seat.game, action))) if chances else []
    except ActionError:
        # A correction has since taken away a character or a deck that the action names.
        return []


def draws_of(story: Story, known: ChancesBySeq) -> list[Draw]:
    """Each hand once. A contest's later entries show its hands again, and the last showing has the result."""
    draws: dict[tuple[object, ...], Draw] = {}
    for moment in story.in_force:
        chances = dict(enumerate(known.get(moment.seq, ())))
        for place, hand in enumerate(moment.hands):
            if not (hand["cards"] or hand["dice"] or hand["success"] is not None):
                continue
            key: tuple[object, ...] = (moment.contest or moment.seq, hand["name"], *hand["cards"], *hand["dice"])
            if key in draws and draws[key].moment is moment:
                key += (place,)
            earlier, chance = draws.pop(key, None), chances.get(place)
            draws[key] = Draw(moment, hand, earlier.chance if earlier and chance is None else chance)
    return list(draws.values())


def by_player(draws: Sequence[Draw]) -> dict[str, list[Draw]]:
    """The draws of each character, or where nobody has a sheet, of each name."""
    has_sheets = any(draw.hand["character"] for draw in draws)
    grouped = defaultdict(list)
    for draw in draws:
        if player := draw.hand["character" if has_sheets else "name"]:
            grouped[player].append(draw)
    return grouped


def luck_of(draws: Sequence[Draw]) -> list[Luck]:
    """A tie is no success, as in the odds. A hand that the GM overruled says nothing about luck."""
    lucks = []
    for own in by_player(draws).values():
        tries = [(each.chance, each.hand) for each in own if each.chance is not None and not each.moment.ruled]
        if tries:
            successes, expected = sum(hand["success"] is True for _, hand in tries), sum(odds for odds, _ in tries)
            lean, verdict = _verdict(successes - expected, sum(odds * (1 - odds) for odds, _ in tries))
            hand = own[-1].hand
            lucks.append(Luck(hand["name"], hand["character"], len(tries), successes, expected, lean, verdict))
    return lucks


def _verdict(surplus: float, variance: float) -> tuple[int, str]:
    if variance < _ENOUGH_VARIANCE:
        return 0, "Too few draws to tell."
    # Half a success is taken off, since the normal curve stands in for whole numbers.
    by_chance = NormalDist(0, sqrt(variance)).cdf(0.5 - abs(surplus))
    if by_chance > _NOTABLE:
        return 0, "About what the odds promised."
    if by_chance > _RARE:
        return 0, f"A little {'lucky' if surplus > 0 else 'unlucky'}, but well within chance."
    rarity = f"about one evening in {round(1 / by_chance, -1):.0f}" if by_chance > 0.01 else "not one evening in 100"
    return (1, f"Lucky: {rarity} goes this well.") if surplus > 0 else (-1, f"Unlucky: {rarity} goes this badly.")
