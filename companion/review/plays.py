"""A contest as one play, however many entries and devices it took.

The entry that scores a contest shows all its hands, and takes the corrections. Until then the set-up has the hands.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

from companion.journal.models import EntryHead
from companion.journal.state_cache import current_state
from companion.journal.viewers import Seat
from companion.review.moments import Correction, Told, read
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError
from companion.rules.text import listed


@dataclass(frozen=True)
class Play:
    """The entries in force of one contest, or any other entry alone. `ending` calls it off, or is a secret.

    `unscored` has the hands of a contest that has no result.
    """

    entries: list[Told]
    ending: Told | None
    unscored: list[Json] | None

    @property
    def hands(self) -> list[Json]:
        return self.last.moment.hands if self.unscored is None else self.unscored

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
        if each.stored:
            still_open[each.contest] = run
    plays = []
    for run in runs:
        _pass_label_on(run)
        ending = run.pop() if run[-1].moment.kind in ("abandon", "secret") else None
        if entries := [each for each in run if not each.moment.undone]:
            play = Play(entries, ending, _hands_stored(seat, run[-1]))
            for place, each in enumerate(run[:-1]):
                _drop_replaced_hands(each, run[place + 1 :], play.hands)
            if play.hands and play.last.moment.seq in seqs:
                plays.append(play)
    return sorted(plays, key=lambda play: play.last.moment.seq)


def _hands_stored(seat: Seat, told: Told) -> list[Json] | None:
    """An entry that waits lacks the hands that its author could not see, and those corrected by way of an undo."""
    if told.stored:
        kind, state = seat.game.contest_of(told.stored), current_state(seat)
        # If one of its characters or decks has left the table, the entry's own hands must do.
        with suppress(ActionError):
            return [asdict(hand) for hand in kind(state, kind.merge(state, told.stored, {})).wait().hands]
    return None


def _pass_label_on(run: Sequence[Told]) -> None:
    """What a contest is about is said when it is called."""
    label = None
    for each in run:
        if each.action and not each.moment.undone:
            each.moment.label = label = each.moment.label or label


def _drawn(hand: Json) -> tuple[object, ...]:
    return hand["character"], *sorted(hand["cards"]), *sorted(hand["dice"])


def _counted(hands: Sequence[Json]) -> Counter[tuple[object, ...]]:
    return Counter(map(_drawn, hands))


def _drop_replaced_hands(earlier: Told, later: Sequence[Told], standing: Sequence[Json]) -> None:
    """A hand that was corrected or entered again was never drawn, so the words that tell of it go too."""
    moment, hands = earlier.moment, _counted(earlier.moment.hands)
    if moment.undone or not (replaced := hands - _counted(standing)):
        return
    by = next((each for each in later if replaced & (hands - _counted(each.outcome["hands"]))), later[-1]).moment
    amendments = [each for each in by.corrections if each.kind == "amend"]
    names = dict.fromkeys(hand["name"] for hand in moment.hands if _drawn(hand) in replaced)
    moment.first_headline = moment.first_headline or moment.headline
    moment.headline, moment.sentences = f"What {listed(names)} drew was corrected later", None
    moment.hands, moment.explanation = [hand for hand in moment.hands if _drawn(hand) not in replaced], []
    moment.result = {}
    moment.corrections += amendments[-1:] or [Correction("amend", by.author, by.at, by.headline)]
