"""Undo, redo, amend, reveal and erase: entries about other entries."""

from dataclasses import asdict, dataclass, replace
from functools import partial

from companion.journal.contests import contest_so_far, was_corrected_meanwhile, was_played_again
from companion.journal.correction_status import Status, status_at
from companion.journal.models import OPENING_SEQ, Entry
from companion.journal.notes import checked_placing
from companion.journal.permissions import ForbiddenError, check_role
from companion.journal.permissions.corrections import check_correction
from companion.journal.permissions.reach import Attempt
from companion.journal.reading import entry_with_id, inputs_shown, may_see
from companion.journal.scoring.drafts import Draft
from companion.journal.scoring.limits import check_limits
from companion.journal.scoring.merging import with_unseen_amendments
from companion.journal.scoring.public_words import (
    public_state,
    told_discreetly,
    under_public_names,
    with_traits_unnamed,
)
from companion.journal.scoring.secret_contests import as_blind_as, with_secret_hands
from companion.journal.state_cache import current_state, state_before
from companion.journal.store import NotFoundError
from companion.journal.undo_buttons import undo_and_redo, what_is_voided
from companion.journal.veil.entries import is_hidden
from companion.journal.veil.marks import marked
from companion.journal.veil.questions import discreetly
from companion.journal.veil.states import Veil
from companion.journal.veil.trimming import with_quotes_back
from companion.journal.viewers import Seat
from companion.rules.amending import amend, earlier_hands_as_corrected, recalled
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.resolving import stored_action, unlogged_shuffles, verbs_of
from companion.rules.state import State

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
        return self.status.as_amended(self.root)

    @property
    def action(self) -> Json:
        return self.status.action_of(self.root)


def score_correction(seat: Seat, action: Json) -> Draft:
    """A correction is as secret as the entry that it is about."""
    action = {**action, "target": action.get("target") or _latest(seat)}
    subject = _subject(seat, action["target"])
    if action["kind"] == "amend":
        return _amendment(seat, subject, action)
    check_correction(seat, current_state(seat), subject.in_force, [subject.target])
    if action["kind"] == "undo":
        outcome = _undo(seat, subject)
    else:
        outcome = _reveal(subject) if action["kind"] == "reveal" else _erase(subject)
    return Draft(action, outcome, subject.root.audience, subject.target)


def state_for_amending(seat: Seat, seq: int) -> State:
    """The state that an amendment of this entry is scored from, as a copy."""
    entries = seat.find(Entry, seq=seq)
    if not entries or seq == OPENING_SEQ:
        raise NotFoundError(f"This table has no entry {seq} to correct.")
    subject = _subject(seat, entries[0].id)
    inputs = inputs_shown(subject.in_force, seat.viewer)
    return recalled(state_before(seat, subject.root.seq), inputs)


def _latest(seat: Seat) -> str:
    latest, _ = undo_and_redo(seat)
    if latest is None:
        raise ActionError("This device has nothing to undo.")
    return latest["id"]


def _subject(seat: Seat, target_id: str) -> _Subject:
    target = entry_with_id(seat, target_id)
    status = status_at(seat, [target.position] if target else [])
    if target is None or target.seq == OPENING_SEQ or not _may_read(seat, target, status):
        raise ActionError(f'There is no entry "{target_id}" that you can correct.')
    return _Subject(target, seat.find(Entry, seq=target.position)[0] if target.target else target, status)


def _may_read(seat: Seat, entry: Entry, status: Status[Entry]) -> bool:
    return may_see(entry, status, seat.viewer) and not is_hidden(seat, entry, status)


def _undo(seat: Seat, subject: _Subject) -> Outcome:
    target = subject.target
    if target.kind == "erase":
        raise ActionError("An erased note cannot be brought back.")
    if target.id in subject.status.undone:
        raise ActionError(f"Entry {target.seq} is already undone.")
    if target.kind == "undo":
        about, restores = target.outcome["result"]["about"], not target.outcome["result"]["restores"]
    else:
        about, restores = what_is_voided(target, subject.status), False
    brings_back = subject.status.undone.get(subject.root.id) == target
    if brings_back and (again := was_played_again(seat, subject.root, target)):
        raise ActionError(f"This contest was played on in entry {again} instead. Undo that one first.")
    if brings_back and (changed := was_corrected_meanwhile(seat, subject.root, target)):
        raise ActionError(f"This rests on entry {changed}, which has been corrected since. Enter it again instead.")
    outcome = Outcome(f"{'Restored' if restores else 'Undone'}: {about}", result={"about": about, "restores": restores})
    if target.kind == "amend" and (later := subject.in_force.seq) > target.seq:
        why = f"Entry {later} corrected it again, and that still counts."
        return replace(outcome, headline=f"Undone, to no effect: {about}", explanation=[why])
    return outcome if target.target else _with_what_stays(seat, subject, outcome)


def _with_what_stays(seat: Seat, subject: _Subject, undo: Outcome) -> Outcome:
    """An undo's effects count in its target's place. They are what the entry also recorded, which still happened."""
    root, shuffles, hands = subject.root, unlogged_shuffles(subject.action), None
    if root.contest and subject.in_force is not root:
        before = state_before(seat, root.seq)
        hands = earlier_hands_as_corrected(seat.game, before.after(shuffles), root.action, subject.in_force.outcome)
        if hands is None:
            undo = replace(undo, headline=f"Undone, with its correction: {undo.result['about']}")
    told = ["The shuffle before it still counts."] if shuffles else []
    told += ["What was entered before it stays as corrected."] if hands else []
    last = contest_so_far(seat, root.contest, root.seq).went_on_in
    if last and seat.find(Entry, seq=last)[0].audience in (None, root.audience):
        told.append(f"The contest went on in entry {last}, which still counts this: correct or undo that one too.")
    to_do = [
        f"Entry {later} was worked out with this one in place, and keeps its result. Undo that one too and enter it "
        "again, or undo it instead if the two are the same."
        for later in _built_on(seat, subject.in_force)[:1]
    ]
    return replace(undo, effects=[*shuffles, *(hands or ())], explanation=told, instructions=to_do)


def _built_on(seat: Seat, entry: Entry) -> list[int]:
    """The later entries of its kind that count on what it added, as far as its whole audience knows of them."""
    verb = verbs_of(seat.game).get(kind := entry.effective_action["kind"])
    if not (verb and verb.builds_on):
        return []
    later = [each for each in seat.find(Entry, kind=kind) if each.seq > entry.position]
    status = status_at(seat, (each.seq for each in later))
    standing = [each for each in later if each.id not in status.undone and each.audience in (None, entry.audience)]
    counted = _counted_in(entry)
    return [each.seq for each in standing if counted & _counted_in(status.as_amended(each))]


def _counted_in(entry: Entry) -> set[tuple[str, ...]]:
    return {tuple(effect["path"][:2]) for effect in entry.effects if effect["effect"] == "add"}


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
    root, game, veil = subject.root, seat.game, Veil.of(seat)
    played = [subject.action, subject.in_force.outcome["result"].get("setup")]
    veiled = veil.veiled(subject.in_force.outcome.get("veil", {}).get("gms", ()))
    replacement = with_quotes_back(action["action"], played, veiled)
    replacement = with_unseen_amendments(seat, root, subject.in_force, replacement, action.get("seen"))
    contest = contest_so_far(seat, root.contest, root.seq)
    # A contest is amended through its last entry, so whoever drew in it may amend that.
    check_correction(seat, current_state(seat), subject.in_force, [root, *contest.versions])
    kept = [name for name in game.gm_fields if replacement.get(name) == subject.action.get(name)]
    check_role(game, seat.viewer, {name: value for name, value in replacement.items() if name not in kept})
    replacement = {**replacement, "contest": root.contest} if root.contest else replacement
    _check_replacement(subject, replacement)
    if contest.went_on_in and _substance(replacement) != _substance(stored_action(game, subject.action)):
        raise ActionError(f"This contest went on in entry {contest.went_on_in}: amend that one.")
    old, scorer = subject.in_force.outcome | {"effects": subject.in_force.effects}, as_blind_as(seat, root)
    whole = state_before(scorer, root.seq)
    before = veil.on_stage(whole)
    public = public_state(scorer, before, root.seq)
    before = under_public_names(seat, before, public, replacement)
    # A pinned note is known by its first entry's id.
    scored = {**checked_placing(seat, before, replacement), "id": root.id}
    score = partial(amend, game, old_action=subject.action, old_outcome=old, action=scored, keep=action["keep"])
    outcome, differences = discreetly(veil, before, score)
    # It is scored again from the player's view, in which a secret character has no life to lose.
    if (
        not seat.viewer.is_gm
        and subject.in_force.outcome["inputs"].get("characters", {}).keys() - before.characters.keys()
    ):
        raise ForbiddenError("This has a character in it that you cannot see, so only the GM can correct it.")
    Attempt(seat, before, replacement, outcome, contest, subject.in_force).check()
    check_limits(before, outcome)
    if public is not before and (plain := told_discreetly(before, public, outcome, lambda state: score(state)[0])):
        outcome, differences = plain, score(public)[1]
    if public is not before and root.audience != ["gm"]:
        # The stored inputs may hold a secret trait too, so they are put back first and not again.
        as_then = recalled(before, subject.in_force.outcome["inputs"])
        rescore = partial(score, old_outcome=old | {"inputs": {}})
        outcome = with_traits_unnamed(as_then, public, outcome, lambda state: rescore(state)[0])
    contest = contest if scorer is seat else contest_so_far(scorer, root.contest, root.seq)
    outcome, _ = with_secret_hands(scorer, replacement, outcome, contest, root.seq)
    outcome, remarks = marked(seat, whole, replacement, outcome)
    remarks |= {"differences": [asdict(difference) for difference in differences]}
    return Draft({**action, "action": replacement}, outcome, root.audience, root, remarks)


def _check_replacement(subject: _Subject, replacement: Json) -> None:
    root, audience = subject.root, replacement.get("audience")
    if replacement["kind"] != root.kind:
        raise ActionError(f'Entry {root.seq} is of kind "{root.kind}", and so must its replacement be.')
    if audience and set(audience) not in (set(root.audience or ()), set(root.action.get("audience") or ())):
        advice = (
            "Undo it and enter it again, or reveal it." if root.audience else "Undo it, and enter it again in secret."
        )
        raise ActionError(f"A correction is seen by all who saw entry {root.seq}, and by nobody else. {advice}")


def _substance(action: Json) -> Json:
    return {key: value for key, value in action.items() if key not in _CIRCUMSTANCES}
