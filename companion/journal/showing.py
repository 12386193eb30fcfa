"""Entries as one viewer reads them: with their corrections, without others' secrets, and with that viewer's totals."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.journal.correction_status import Status, status_at
from companion.journal.models import Entry
from companion.journal.outdated import outdated_among
from companion.journal.reading import Author, author_of, effects_heard, inputs_shown, may_see
from companion.journal.state_cache import states_before
from companion.journal.veil.entries import as_seen
from companion.journal.veil.marks import is_backstage
from companion.journal.veil.totals import totalled
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.schemas.outcomes import OutcomeJson

_LINES = ("explanation", "instructions")
_ONLY_STORED = ("totals", "quoted", "quoted_results", "veil", "veiled", "true_effects", "true_action")


class Amendment(TypedDict):
    """The replacement that is in force."""

    id: str
    seq: int
    follow_up: Annotated[bool, "A choice that the rules allow after the draw, and so no correction."]
    action: Json
    outcome: OutcomeJson


class ShownEntry(TypedDict):
    seq: int
    id: str
    kind: str
    at: str
    author: Author
    audience: list[str] | None
    contest: str | None
    position: Annotated[int, "For a correction, the seq of the entry that it is about."]
    action: Json
    outcome: OutcomeJson
    undone: bool
    undone_by: Annotated[str | None, "The undo to void, to bring the entry back."]
    amended: Amendment | None
    text: NotRequired[Annotated[str, "A note's text."]]
    backstage: NotRequired[Annotated[bool, "Only the GM reads it: it was done offstage, or is about the GM's notes."]]
    outdated: NotRequired[Annotated[bool, "Its words hold a total that a later correction has changed."]]


class SecretEntry(TypedDict):
    """All that is shown of somebody else's secret."""

    seq: int
    id: str
    kind: Literal["secret"]
    at: str


def shown_entries(
    seat: Seat, entries: Sequence[Entry], status: Status[Entry] | None = None
) -> list[ShownEntry | SecretEntry]:
    """A caller who knows the entries' `status` saves a query."""
    entries, status = as_seen(seat, entries, status or status_at(seat, (entry.position for entry in entries)))
    seen = [entry for entry in entries if may_see(entry, status, seat.viewer)]
    outcomes = shown_outcomes(seat, seen, status)
    outdated = outdated_among(seat, seen, status)
    return [
        _shown(entry, status, outcomes, is_outdated=entry.seq in outdated)
        if entry.seq in outcomes
        else SecretEntry(seq=entry.seq, id=entry.id, kind="secret", at=entry.at)
        for entry in entries
    ]


def shown_outcomes(
    seat: Seat, entries: Iterable[Entry], status: Status[Entry], *, totals: bool = True
) -> dict[int, Json]:
    """The outcomes of these entries and of their amendments, by seq. Only those in force tell their totals.

    The entries and their status must be `as_seen`.
    """
    outcomes, to_total = {}, {}
    for entry in entries:
        for each in (entry, status.as_amended(entry)):
            outcomes[each.seq] = _without_marks(each.outcome) | {
                "effects": effects_heard(each, status, seat.viewer),
                "inputs": inputs_shown(each, seat.viewer),
            }
            if each.outcome.get("totals") and totals and status.is_in_force(each):
                to_total[each.position] = each
    for position, before in states_before(seat, to_total):
        entry = to_total[position]
        outcomes[entry.seq] |= totalled(seat, entry, status, before)
    return outcomes


def _without_marks(outcome: Json) -> Json:
    """A stored outcome without its totals, its marks and the lines that were left out for this viewer."""
    lines = {part: [line for line in outcome[part] if line] for part in _LINES}
    return {name: value for name, value in outcome.items() if name not in _ONLY_STORED} | lines


def _shown(entry: Entry, status: Status[Entry], outcomes: dict[int, Json], *, is_outdated: bool) -> ShownEntry:
    undo, amendment = status.undone.get(entry.id), status.amended.get(entry.seq)
    action = status.action_of(entry)
    shown: ShownEntry = {
        "seq": entry.seq,
        "id": entry.id,
        "kind": entry.kind,
        "at": entry.at,
        "author": author_of(entry),
        "audience": None if entry.position in status.revealed else entry.audience,
        "contest": entry.contest,
        "position": entry.position,
        "action": entry.action,
        "outcome": outcomes[entry.seq],
        "undone": undo is not None,
        "undone_by": undo.id if undo else None,
        "amended": None,
    }
    if amendment:
        shown["amended"] = {
            "id": amendment.id,
            "seq": amendment.seq,
            "follow_up": amendment.action.get("follow_up", False),
            "action": action,
            "outcome": outcomes[amendment.seq],
        }
    if action["kind"] == "note":
        shown["text"] = action["text"]
    if is_backstage(entry):
        shown["backstage"] = True
    if is_outdated:
        shown["outdated"] = True
    return shown
