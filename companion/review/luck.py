"""Successes against what the odds expected. A play's odds are those before its first hand, and are kept."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from math import sqrt
from statistics import NormalDist
from time import monotonic

from companion.journal.folding import fold_to
from companion.journal.models import Chances
from companion.journal.state_cache import save_unless_outdated, states_before
from companion.journal.veil.marks import texts_in
from companion.journal.viewers import Seat
from companion.review.course import Course
from companion.review.moments import Moment, Told
from companion.review.plays import Play
from companion.review.story import Story
from companion.rules.decks import Deck
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError
from companion.rules.resolving import stored_action, unlogged_shuffles
from companion.rules.state import State

ChancesBySeq = dict[int, list[float | None]]

# Starts the key of the chances that are kept. Raise it when the same play would get other figures than before.
_METHOD = "2 "
# The variance of six even chances. With less, even a perfect run proves little.
_ENOUGH_VARIANCE = 1.5
# How seldom a run must come about by chance, to be remarked on and to be called luck.
_NOTABLE, _RARE = 0.2, 0.05


@dataclass(frozen=True)
class Draw:
    """A hand that was played, with its chance of success where that is known.

    It `came_up` if it succeeded as drawn, before any card from a hand replaced it.
    """

    play: Play
    hand: Json
    chance: float | None
    came_up: bool

    @property
    def moment(self) -> Moment:
        return self.play.last.moment

    @property
    def result(self) -> str | None:
        """None where nothing was attempted, or the cards have not decided it."""
        return "tie" if self.play.is_tie else {True: "success", False: "failure"}.get(self.hand["success"])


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
    """By the seq of each play's last entry."""
    seqs = [play.last.moment.seq for play in lacking(seat, story, {})]
    if not seqs:
        return {}
    kept = seat.store.find(Chances, table_id=seat.table.id, seq=range(seqs[0], seqs[-1] + 1))
    return {each.seq: each.by_hand for each in kept if each.heard == _METHOD + course.heard[each.seq]}


def lacking(seat: Seat, story: Story, known: ChancesBySeq) -> list[Play]:
    """The plays whose odds are still to be worked out."""
    scored = [play for play in story.plays if not play.last.stored] if seat.game.chances else []
    return [play for play in scored if play.last.moment.seq not in known]


def work_out(seat: Seat, course: Course, plays: Sequence[Play], seconds: float) -> ChancesBySeq:
    """Work out and keep the odds of as many of these plays as the time allows, and of one at least."""
    deadline = monotonic() + seconds
    firsts = {(first := play.since_first_hand[0]).moment.seq: first for play in plays}
    lasts = {play.last.moment.seq: play for play in plays}
    decks: dict[int, dict[str, Deck]] = {}
    found: list[Chances] = []
    for seq, state in states_before(seat, [*firsts, *lasts]):
        if seq in firsts:
            decks[seq] = _decks_drawn_from(seat, state, firsts[seq])
        if play := lasts.get(seq):
            by_hand = _chances(seat, state, decks.pop(play.since_first_hand[0].moment.seq), play)
            found.append(Chances(seat.table.id, seq, _METHOD + course.heard[seq], by_hand))
            if monotonic() > deadline:
                break
    save_unless_outdated(seat, found)
    return {chances.seq: chances.by_hand for chances in found}


def _decks_drawn_from(seat: Seat, before: State, first: Told) -> dict[str, Deck]:
    """A copy of the decks as the first hand found them, which for a late hand is before their last shuffle."""
    decks = deepcopy(before.decks)
    if first.action.get("before_shuffle"):
        for key in decks.keys() & {effect.get("deck") for effect in first.outcome["effects"]}:
            decks[key] = fold_to(seat, decks[key].shuffled_at - 1).state.decks.get(key, decks[key])
    return decks


def _chances(seat: Seat, before_last: State, decks: dict[str, Deck], play: Play) -> list[float | None]:
    """As if the whole play had been one entry, and had been drawn from these decks."""
    last, chances = play.last, seat.game.chances
    decks = {key: decks.get(key) or deepcopy(deck) for key, deck in before_last.decks.items()}
    state = replace(before_last, fields=before_last.fields | {"contests": {}}, decks=decks)
    state.apply(shuffle for each in play.since_first_hand for shuffle in unlogged_shuffles(each.action))
    action = last.outcome.get("true_action") or {**last.action, **last.outcome["result"].get("setup", {})}
    try:
        return list(chances(state, stored_action(seat.game, action))) if chances else []
    except ActionError:
        # A correction has since taken away a character or a deck that the action names.
        return []


def veiled_chances(story: Story, course: Course) -> ChancesBySeq:
    """None for a lone hand against a veiled character, whose defence the odds would give away."""
    veiled = {key for key, sheet in course.last_sheets.items() if "veiled" in sheet}
    return {
        play.last.moment.seq: []
        for play in (story.plays if veiled else ())
        if len(play.hands) < 2
        and veiled.intersection(texts_in([play.last.action, play.last.moment.result]))
        - {hand["character"] for hand in play.hands}
    }


def draws_of(story: Story, known: ChancesBySeq) -> list[Draw]:
    """Each hand once."""
    draws = []
    for play in story.plays:
        chances = dict(enumerate(known.get(play.last.moment.seq, ())))
        for place, hand in enumerate(play.hands):
            if hand["cards"] or hand["dice"] or hand["success"] is not None:
                as_drawn = dict(enumerate(play.last.moment.result.get("as_drawn", ())))
                draws.append(Draw(play, hand, chances.get(place), as_drawn.get(place, hand["success"]) is True))
    return draws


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
        tries = [(each.chance, each.came_up) for each in own if each.chance is not None and not each.moment.ruled]
        if tries:
            successes, expected = sum(came_up for _, came_up in tries), sum(odds for odds, _ in tries)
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
