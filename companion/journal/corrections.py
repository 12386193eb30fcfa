"""Undo, redo, amend, reveal and erase: entries about other entries."""

from dataclasses import asdict, dataclass

from companion.journal.correction_status import Status, status_at
from companion.journal.drafts import Draft, hands_in_contest
from companion.journal.folding import fold_to
from companion.journal.models import OPENING_SEQ, Entry
from companion.journal.permissions import (
    check_action,
    check_characters,
    check_correction,
    check_mending,
    check_unruled,
)
from companion.journal.reading import contest_entries, entry_with_id, may_see, undo_and_redo
from companion.journal.viewers import Seat
from companion.rules.amending import amend
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.resolving import stored_action

# What says how and when an action was sent, rather than what was drawn.
_CIRCUMSTANCES = ("id", "seen", "audience", "shuffled_first", "before_shuffle")


@dataclass(frozen=True)
class _Subject:
    """The entry that a correction names, and the `root` entry that this one is finally about."""

    target: Entry
    root: Entry
    status: Status[Entry]

    @property
    def in_force(self) -> Entry:
        return self.status.amended.get(self.root.seq, self.root)

    @property
    def action(self) -> Json:
        return self.status.action_of(self.root)


def score_correction(seat: Seat, action: Json) -> Draft:
    """A correction is as secret as the entry that it is about."""
    action = {**action, "target": action.get("target") or _latest(seat)}
    subject = _subject(seat, action["target"])
    check_unruled(seat.viewer, subject.action)
    if action["kind"] == "amend":
        return _amendment(seat, subject, action)
    check_correction(seat.viewer, [subject.target])
    outcome = {"undo": _undo, "reveal": _reveal, "erase": _erase}[action["kind"]](subject)
    return Draft(action, outcome, subject.root.audience, subject.target)


def erase_note(seat: Seat, position: int) -> None:
    """The journal's one edit in place: blank a note's text, in its amendments too."""
    for entry in seat.find(Entry, position=position):
        action = entry.action["action"] if entry.kind == "amend" else entry.action
        if action["kind"] == "note":
            action.update(text="", erased=True)
            seat.store.put([entry])


def _latest(seat: Seat) -> str:
    latest, _ = undo_and_redo(seat)
    if latest is None:
        raise ActionError("This device has nothing to undo.")
    return latest["id"]


def _subject(seat: Seat, target_id: str) -> _Subject:
    target = entry_with_id(seat, target_id)
    status = status_at(seat, [target.position] if target else [])
    if target is None or target.seq == OPENING_SEQ or not may_see(target, status, seat.viewer):
        raise ActionError(f'There is no entry "{target_id}" that you can correct.')
    return _Subject(target, seat.find(Entry, seq=target.position)[0] if target.target else target, status)


def _undo(subject: _Subject) -> Outcome:
    target = subject.target
    if target.kind == "erase":
        raise ActionError("An erased note cannot be brought back.")
    if target.id in subject.status.undone:
        raise ActionError(f"Entry {target.seq} is already undone.")
    if target.kind == "undo":
        about = target.outcome["result"]["about"]
        restores = not target.outcome["result"]["restores"]
    else:
        about, restores = (subject.in_force if target.target is None else target).outcome["headline"], False
        about = f"the correction to “{about}”" if target.kind == "amend" else about
    headline = f"{'Restored' if restores else 'Undone'}: {about}"
    if target.target is None and subject.in_force is not target and target.contest:
        # It may have mended a hand that an earlier entry holds, and that is now as first entered.
        headline = f"Undone, with its correction: {about}"
    return Outcome(headline, result={"about": about, "restores": restores})


def _reveal(subject: _Subject) -> Outcome:
    hidden = subject.root.audience or any(effect.get("audience") for effect in subject.in_force.effects)
    if not hidden or subject.root.seq in subject.status.revealed:
        raise ActionError(f"Entry {subject.root.seq} is no secret.")
    return Outcome(f"Revealed: {subject.in_force.outcome['headline']}")


def _erase(subject: _Subject) -> Outcome:
    if "note" not in (subject.root.kind, subject.action["kind"]):
        raise ActionError("Only a note can be erased: undo anything else.")
    return Outcome("A note is erased")


def _amendment(seat: Seat, subject: _Subject, action: Json) -> Draft:
    root, replacement = subject.root, action["action"]
    game, viewer = seat.game, seat.viewer
    in_contest = contest_entries(seat, root.contest) if root.contest else []
    # A contest is amended through its last entry, so whoever drew in it may amend that.
    check_correction(viewer, [root, *in_contest])
    check_action(game, viewer, replacement)
    if replacement["kind"] != root.kind:
        raise ActionError(f'Entry {root.seq} is of kind "{root.kind}", and so must its replacement be.')
    if root.contest is not None:
        replacement = {**replacement, "contest": root.contest}
        last = max((entry.seq for entry in in_contest), default=root.seq)
        if last > root.seq and _substance(replacement) != _substance(stored_action(game, subject.action)):
            raise ActionError(f"This contest went on in entry {last}: amend that one.")
    old_outcome = subject.in_force.outcome | {"effects": subject.in_force.effects}
    before = fold_to(seat, root.seq - 1).state
    outcome, differences = amend(game, before, subject.action, old_outcome, replacement, action["keep"])
    if root.device != viewer.device:
        check_mending(viewer, before, old_outcome, outcome, in_contest)
    # A player corrects their hand with the other side's in the replacement too.
    check_characters(viewer, before, replacement, outcome, hands_in_contest(seat, root.contest))
    remarks = {"differences": [asdict(difference) for difference in differences]}
    return Draft({**action, "action": replacement}, outcome, root.audience, root, remarks)


def _substance(action: Json) -> Json:
    return {key: value for key, value in action.items() if key not in _CIRCUMSTANCES}
