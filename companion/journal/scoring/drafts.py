"""Work out the entry that an action would become, without storing it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NoReturn

from companion.journal.contests import ContestSoFar, check_not_late, contest_so_far
from companion.journal.models import Entry
from companion.journal.notes import checked_placing
from companion.journal.permissions import ForbiddenError
from companion.journal.permissions.reach import Attempt, not_played
from companion.journal.reading import entry_with_id
from companion.journal.scoring.audiences import audience_of
from companion.journal.scoring.limits import check_limits, newcomers
from companion.journal.scoring.public_words import (
    public_state,
    told_discreetly,
    under_public_names,
    with_traits_unnamed,
)
from companion.journal.scoring.secret_contests import with_secret_hands, with_secret_terms
from companion.journal.state_cache import current_state
from companion.journal.veil.marks import is_backstage, marked
from companion.journal.veil.questions import discreetly
from companion.journal.veil.states import Veil
from companion.journal.viewers import Seat
from companion.rules.effects import Json, Move
from companion.rules.outcomes import Outcome
from companion.rules.play.calls import Ending, refuse_if_late
from companion.rules.resolving import resolve
from companion.rules.state import State


@dataclass(frozen=True)
class Draft:
    """An outcome, with the journal's own `remarks` on it. A correction has the entry that is its `target`.

    `made` are the new characters that its author goes on to play. The server writes its `sequel` right after it.
    """

    action: Json
    outcome: Outcome
    audience: list[str] | None = None
    target: Entry | None = None
    remarks: Json = field(default_factory=dict)
    made: Sequence[str] = ()
    sequel: "Draft | None" = None


def score_action(seat: Seat, action: Json, *, is_preview: bool = False) -> Draft:
    """Score anything but a correction. It rests on the author's own state, so it cannot tell them a secret."""
    whole, veil, position = current_state(seat), Veil.of(seat), seat.table.last_seq + 1
    state, contest = veil.on_stage(whole), contest_so_far(seat, action.get("contest"), position)
    action = checked_placing(seat, state, _as_secret_as_its_subject(seat, action))
    if action.get("contest") in veil.offstage.contests:
        _refuse_offstage_contest(seat, state, action, contest, whole.contests[action["contest"]])
    if (character := action.get("character")) in veil.veiled_now - veil.offstage.characters:
        # Before any rule can refuse it for something on the sheet.
        raise not_played(state, character)
    check_not_late(seat, state, action, contest)
    public, score = public_state(seat, state, position), partial(resolve, seat.game, action=action)
    state = under_public_names(seat, state, public, action)
    outcome = discreetly(veil, state, score)
    Attempt(seat, state, action, outcome, contest).check()
    check_limits(state, outcome)
    audience = audience_of(seat, state, action, outcome, contest)
    if plain := told_discreetly(state, public, outcome, score):
        outcome = plain
    elif action["kind"] == "accept" and audience is None:
        # Only a secret shows that the card was out of place.
        audience = _who_saw_the_stray(seat, action["seq"])
    elif audience != ["gm"]:
        outcome = with_traits_unnamed(state, public, outcome, score)
    if not is_preview:
        outcome = with_secret_terms(seat, state, action, outcome, contest)
    outcome, finish = with_secret_hands(seat, action, outcome, contest, position)
    late = _shuffles_missed(seat, state, action, outcome)
    outcome, marks = marked(seat, whole, action, outcome)
    return Draft(
        action,
        outcome,
        audience,
        remarks=marks | ({"late": late} if late else {}),
        made=[] if seat.viewer.is_gm else newcomers(state, outcome, "characters"),
        sequel=finish and _sequel(seat, whole, *finish),
    )


def _who_saw_the_stray(seat: Seat, seq: int) -> list[str]:
    """Accepting it names the card, which may be in a hand that the GM cannot see."""
    viewer, secret = seat.viewer, seat.find(Entry, seq=seq)[0].audience
    if secret and viewer.is_in(secret):
        return secret
    return ["gm"] if viewer.is_gm else [f"device:{viewer.device}", "gm"]


def _refuse_offstage_contest(seat: Seat, state: State, action: Json, contest: ContestSoFar, setup: Json) -> NoReturn:
    """If one of its sides went offstage after the player saw the call, it has ended in secret as far as they know."""
    if (kind := seat.game.contest_for(action)) and contest.versions and not is_backstage(contest.versions[0]):
        refuse_if_late(kind, state, action, Ending("in_secret", seat.table.last_seq + 1, None, setup))
    raise ForbiddenError("That id is taken at this table. Use another.")


def _as_secret_as_its_subject(seat: Seat, action: Json) -> Json:
    """The GM's note on something that was done offstage is a secret, unless it has an audience of its own."""
    if action["kind"] != "note" or "about" not in action or action.get("audience") or not seat.viewer.is_gm:
        return action
    subject = entry_with_id(seat, action["about"])
    return {**action, "audience": ["gm"]} if subject and is_backstage(subject) else action


def _sequel(seat: Seat, state: State, action: Json, outcome: Outcome) -> Draft:
    outcome, marks = marked(seat, state, action, outcome)
    return Draft(action, outcome, action["audience"], remarks=marks)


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
