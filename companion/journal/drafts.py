"""Work out the entry that an action would become, without storing it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.journal.models import Entry, Table, db
from companion.journal.permissions import characters_made, check_characters
from companion.journal.reading import contest_entries, may_see
from companion.journal.room import check_room
from companion.journal.standing import standing_at
from companion.journal.viewers import Viewer
from companion.rules.effects import Json, Move
from companion.rules.games import game_for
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


def draft_deed(table: Table, viewer: Viewer, state: State, action: Json) -> Draft:
    """Score anything but a correction. `state` is the author's own, so an outcome cannot tell them a secret."""
    outcome = resolve(game_for(table.game), state, action)
    check_characters(viewer, state, action, outcome, hands_in_contest(table, viewer, action.get("contest")))
    check_room(state, outcome)
    late = _shuffles_missed(table, viewer, state, action, outcome)
    audience, made = _audience(table, viewer, action, outcome), characters_made(viewer, state, outcome)
    return Draft(action, outcome, audience, remarks={"late": late} if late else {}, made=made)


def hands_in_contest(table: Table, viewer: Viewer, contest: str | None) -> Iterator[Json]:
    """The hands that a contest's entries have shown the viewer so far, as first recorded and as amended."""
    entries = contest_entries(table.id, contest) if contest else []
    standing = standing_at(table.id, (entry.seq for entry in entries))
    for entry in (*entries, *standing.amended.values()):
        if may_see(entry, standing, viewer):
            yield from entry.outcome["hands"]


def _audience(table: Table, viewer: Viewer, action: Json, outcome: Outcome) -> list[str] | None:
    audience = outcome.audience or action.get("audience")
    if audience is None and "contest" in action:
        # The result would give away a hand that was drawn in secret.
        secrets = [e for e in contest_entries(table.id, action["contest"]) if e.audience and viewer.is_in(e.audience)]
        revealed = standing_at(table.id, (entry.seq for entry in secrets)).revealed if secrets else set()
        audience = next((entry.audience for entry in reversed(secrets) if entry.seq not in revealed), None)
    if audience is None:
        return None
    return sorted(audience if viewer.is_in(audience) else {*audience, f"device:{viewer.device}"})


def _shuffles_missed(table: Table, viewer: Viewer, state: State, action: Json, outcome: Outcome) -> list[Json]:
    """Shuffles of the decks drawn from that another device logged after this one last heard from the table."""
    if "seen" not in action or "before_shuffle" in action:
        return []
    drawn_from = {effect.deck for effect in outcome.effects if isinstance(effect, Move) and effect.source == "draw"}
    missed = []
    for deck in sorted(drawn_from & state.decks.keys()):
        seq = state.decks[deck].shuffled_at
        if seq > action["seen"] and db.session.get_one(Entry, (table.id, seq)).device != viewer.device:
            missed.append({"deck": deck, "shuffle": seq})
    return missed
