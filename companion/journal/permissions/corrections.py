"""Which entries a player may correct."""

from collections.abc import Iterable

from companion.journal.models import Entry
from companion.journal.permissions.reach import is_anothers_deck
from companion.journal.permissions.roles import ForbiddenError
from companion.journal.viewers import Seat
from companion.rules.effects import effect_from_json, subject_of
from companion.rules.play.offstage import named_in
from companion.rules.state import State


def check_correction(seat: Seat, state: State, in_force: Entry, entries: Iterable[Entry]) -> None:
    """One of the `entries` must be the player's own, and still about their own.

    `in_force` is the entry to be corrected, or its amendment. `state` is the player's now.
    """
    viewer = seat.viewer
    if viewer.is_gm:
        return
    if in_force.effective_action.get("ruling"):
        raise ForbiddenError("The GM has ruled on this, so only the GM can correct it.")
    if any(named_in(in_force.action, "gm_notes")):
        raise ForbiddenError("The GM has corrected this, so only the GM can correct it.")
    own = [entry for entry in entries if entry.device == viewer.device]
    if not own:
        raise ForbiddenError("Only the GM can correct somebody else's entry.")
    entry = in_force if any(each.position == in_force.position for each in own) else own[-1]
    subjects = [subject_of(effect_from_json(effect)) for effect in entry.effects]
    decks = [key for root, key in subjects if root == "decks"]
    characters = [key for root, key in subjects if root == "characters"]
    characters += [hand["character"] for hand in entry.outcome["hands"] if hand["character"]]
    owners = [owner for deck in decks if (owner := state.fields["decks"].get(deck, {}).get("owner"))]
    # A hand with no character may have cleared the GM's deck away.
    is_anothers = characters or owners or (not entry.contest and any(is_anothers_deck(seat, state, x) for x in decks))
    if is_anothers and not any(map(viewer.plays, characters + owners)):
        raise ForbiddenError("This is about a character whom you do not play now, so only the GM can correct it.")
