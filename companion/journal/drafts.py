"""Work out the entry that an action would become, without storing it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.journal.correction_status import status_at
from companion.journal.late_hands import check_not_late
from companion.journal.limits import check_limits
from companion.journal.models import Entry
from companion.journal.permissions import characters_made, check_characters
from companion.journal.reading import contest_entries, may_see
from companion.journal.viewers import Seat
from companion.rules.effects import Json, Move
from companion.rules.outcomes import Outcome
from companion.rules.resolving import resolve
from companion.rules.state import State


@dataclass(frozen=True)
class Draft:
    """An outcome, with the journal's own `remarks` on it. A correction has the entry that is its `target`.

    `made` are the new characters that its author goes on to play.
    """

    action: Json
    outcome: Outcome
    audience: list[str] | None = None
    target: Entry | None = None
    remarks: Json = field(default_factory=dict)
    made: Sequence[str] = ()


def score_action(seat: Seat, state: State, action: Json) -> Draft:
    """Score anything but a correction. `state` is the author's own, so an outcome cannot tell them a secret."""
    check_not_late(seat, state, action)
    outcome = resolve(seat.game, state, action)
    check_characters(seat.viewer, state, action, outcome, hands_in_contest(seat, action.get("contest")))
    check_limits(state, outcome)
    late = _shuffles_missed(seat, state, action, outcome)
    audience, made = _audience(seat, action, outcome), characters_made(seat.viewer, state, outcome)
    return Draft(action, outcome, audience, remarks={"late": late} if late else {}, made=made)


def hands_in_contest(seat: Seat, contest: str | None) -> Iterator[Json]:
    """The hands that a contest's entries have shown the viewer so far, as first recorded and as amended."""
    entries = contest_entries(seat, contest) if contest else []
    status = status_at(seat, (entry.seq for entry in entries))
    for entry in (*entries, *status.amended.values()):
        if may_see(entry, status, seat.viewer):
            yield from entry.outcome["hands"]


def _audience(seat: Seat, action: Json, outcome: Outcome) -> list[str] | None:
    viewer, audience = seat.viewer, outcome.audience or action.get("audience")
    if audience is None and "contest" in action:
        # The result would give away a hand that was drawn in secret.
        secrets = [e for e in contest_entries(seat, action["contest"]) if e.audience and viewer.is_in(e.audience)]
        revealed = status_at(seat, (entry.seq for entry in secrets)).revealed if secrets else set()
        audience = next((entry.audience for entry in reversed(secrets) if entry.seq not in revealed), None)
    if audience is None:
        return None
    return sorted(audience if viewer.is_in(audience) else {*audience, f"device:{viewer.device}"})


def _shuffles_missed(seat: Seat, state: State, action: Json, outcome: Outcome) -> list[Json]:
    """Shuffles of the decks drawn from that another device logged after this one last heard from the table."""
    if "seen" not in action or "before_shuffle" in action:
        return []
    drawn_from = {effect.deck for effect in outcome.effects if isinstance(effect, Move) and effect.source == "draw"}
    missed = []
    for deck in sorted(drawn_from & state.decks.keys()):
        seq = state.decks[deck].shuffled_at
        if seq > action["seen"] and seat.find(Entry, seq=seq)[0].device != seat.viewer.device:
            missed.append({"deck": deck, "shuffle": seq})
    return missed
