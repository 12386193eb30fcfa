"""Who hears an entry, and keeping what only its author knows out of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from companion.journal.contests import ContestSoFar
from companion.journal.models import Device
from companion.journal.state_cache import has_heard_secrets, state_before
from companion.journal.viewers import EVERYONE, Seat, Viewer, viewer_of
from companion.rules.effects import Json, Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.resolving import resolve
from companion.rules.state import State


def audience_of(seat: Seat, state: State, action: Json, outcome: Outcome, contest: ContestSoFar) -> list[str] | None:
    """The audience that was asked for, with the author and with anyone who must answer.

    A contest's entry shows all its hands, so it reaches nobody from whom an earlier one was kept.
    """
    viewer, asked = seat.viewer, outcome.audience or action.get("audience")
    if asked is None and not contest.secrets:
        return None
    audience = list(asked or contest.secrets[-1])
    if not viewer.is_gm and not contest.versions:
        audience += _others_awaited(seat, state, action, outcome)
    if not (asked and viewer.is_gm):
        audience = _hearing_all(seat, audience, contest.secrets)
    return sorted({*audience} if viewer.is_in(audience) else {*audience, f"device:{viewer.device}"})


def told_discreetly(
    seat: Seat, state: State, own: Outcome, position: int, score: Callable[[State], Outcome]
) -> Outcome | None:
    """The outcome as someone who is in no secret would score it, or None if a secret of the author's changes it."""
    if not has_heard_secrets(seat):
        return own
    with suppress(ActionError):
        plain = score(state_before(replace(seat, viewer=EVERYONE), position))
        has_same_effects = plain.effects == own.effects or state.after(plain.effects) == state.after(own.effects)
        if has_same_effects and (plain.hands, plain.result) == (own.hands, own.result):
            return replace(plain, inputs=own.inputs)
    return None


def with_secret_hands(
    seat: Seat, action: Json, outcome: Outcome, contest: ContestSoFar, position: int
) -> tuple[Outcome, tuple[Json, Outcome] | None]:
    """For a contest with hands that its author cannot see: keep those in it, for whoever can.

    If nobody is then awaited, this also returns the action and the outcome that finish it, as the GM would score them.
    """
    kind, path = seat.game.contest_for(action), ("contests", action.get("contest", ""))
    stays_open = any(isinstance(effect, Set) and effect.path == path and effect.value for effect in outcome.effects)
    if not (kind and contest.unseen and stays_open):
        return outcome, None
    kept_from = [entry.audience or [] for entry in contest.unseen]
    gm = next((each for each in _viewers(seat) if each.is_gm and all(map(each.is_in, kept_from))), None)
    if gm is None:
        raise ActionError("A hand for this contest is kept from the GM too, so nobody can score it. Call it off.")
    state = state_before(replace(seat, viewer=gm), position)
    whole = kind.of(state, action)
    audience = sorted({"gm", *_hearing_all(seat, kept_from[-1], kept_from)})
    outcome = replace(outcome, effects=[*outcome.effects, Set(path, whole.stored(), audience=audience)])
    if whole.awaited:
        return outcome, None
    own = [*contest.secrets, *filter(None, [action.get("audience")])]
    finish: Json = {"id": str(uuid4()), "kind": kind.kind, "contest": path[1], **whole.no_change()}
    finish["audience"] = sorted({"gm", *_hearing_all(seat, audience, own)})
    return outcome, (finish, resolve(seat.game, state.after(outcome.effects), finish))


def _others_awaited(seat: Seat, state: State, action: Json, outcome: Outcome) -> list[str]:
    kind, viewer, npc = seat.game.contest_for(action), seat.viewer, seat.game.npc_field
    awaited = [each.character for each in kind(state, outcome.result["setup"]).awaited] if kind else []
    others = [key for key in awaited if key and not viewer.plays(key)]
    return [f"character:{key}" for key in others if not (state.characters[key].get(npc) and "gm" in action["audience"])]


def _hearing_all(seat: Seat, labels: Sequence[str], secrets: Sequence[Sequence[str]]) -> list[str]:
    """Those of the labels that stand only for devices in every one of these audiences."""
    if all(set(labels) <= set(secret) for secret in secrets):
        return list(labels)
    outsiders = [viewer for viewer in _viewers(seat) if not all(map(viewer.is_in, secrets))]
    return [label for label in labels if not any(viewer.is_in([label]) for viewer in outsiders)]


def _viewers(seat: Seat) -> list[Viewer]:
    devices = seat.store.find(Device, table_id=seat.table.id)
    return [viewer_of(device, devices, seat.table) for device in devices]
