"""A contest as one play, however many entries and devices it took.

Each entry of a contest shows all its hands so far, and a correction goes to the last. So the last has the true hands.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.journal.models import EntryHead
from companion.journal.viewers import Seat
from companion.review.moments import Correction, Told, read
from companion.rules.effects import Json
from companion.rules.text import listed


@dataclass(frozen=True)
class Play:
    """The entries in force of one contest, or any other entry alone. `ending` calls it off, or is a secret."""

    entries: list[Told]
    ending: Told | None = None

    @property
    def last(self) -> Told:
        return self.entries[-1]

    @property
    def since_first_hand(self) -> list[Told]:
        first = next(place for place, each in enumerate(self.entries) if each.outcome["hands"])
        return self.entries[first:]

    @property
    def is_tie(self) -> bool:
        """By the first side's verdict. Total success on both sides is a tie too, where the totals are equal."""
        side = self.last.moment.result.get("a", {})
        verdict = side.get("verdict") or side.get("outcome")
        both_perfect = verdict == "total_success" and not any(hand["success"] for hand in self.last.moment.hands)
        return not self.last.moment.ruled and (verdict == "tie" or both_perfect)


def plays_among(seat: Seat, told: Sequence[Told]) -> list[Play]:
    """The plays with hands whose last entry is among these, each whole. A contest's earlier moments are put right."""
    seqs, contests = {each.moment.seq for each in told}, {each.contest for each in told if each.contest}
    elsewhere = {head.seq for head in seat.find(EntryHead, contest=contests)} - seqs if contests else set()
    runs: list[list[Told]] = []
    still_open: dict[str | None, list[Told]] = {}
    for each in sorted([*told, *(read(seat, elsewhere) if elsewhere else ())], key=lambda each: each.moment.seq):
        if (run := still_open.pop(each.contest, None)) is None:
            runs.append(run := [])
        run.append(each)
        if each.waits:
            still_open[each.contest] = run
    plays = []
    for run in runs:
        _pass_label_on(run)
        ending = run.pop() if run[-1].moment.kind in ("abandon", "secret") else None
        for place, each in enumerate(run[:-1]):
            _drop_replaced_hands(each, run[place + 1 :])
        if run and (last := run[-1].moment).hands and not last.undone and last.seq in seqs:
            plays.append(Play(run, ending))
    return sorted(plays, key=lambda play: play.last.moment.seq)


def _pass_label_on(run: Sequence[Told]) -> None:
    """What a contest is about is said when it is called."""
    label = None
    for each in run:
        if each.action:
            each.moment.label = label = each.moment.label or label


def _drawn(hand: Json) -> tuple[object, ...]:
    return hand["character"], *sorted(hand["cards"]), *sorted(hand["dice"])


def _hands_of(told: Told) -> Counter[tuple[object, ...]]:
    return Counter(map(_drawn, told.outcome["hands"]))


def _drop_replaced_hands(earlier: Told, later: Sequence[Told]) -> None:
    """A hand that was corrected or entered again was never drawn, so the words that tell of it go too."""
    moment, hands = earlier.moment, _hands_of(earlier)
    if not (replaced := hands - _hands_of(later[-1])):
        return
    by = next(each.moment for each in later if replaced & (hands - _hands_of(each)))
    amendments = [each for each in by.corrections if each.kind == "amend"]
    names = dict.fromkeys(hand["name"] for hand in moment.hands if _drawn(hand) in replaced)
    moment.first_headline = moment.first_headline or moment.headline
    moment.headline, moment.sentences = f"The hand of {listed(names)} was corrected further on", None
    moment.hands, moment.explanation = [hand for hand in moment.hands if _drawn(hand) not in replaced], []
    moment.result = {}
    moment.corrections += amendments[-1:] or [Correction("amend", by.author, by.at, by.headline)]
