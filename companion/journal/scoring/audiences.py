"""Who may see a new entry."""

from collections.abc import Sequence

from companion.journal.contests import ContestSoFar
from companion.journal.models import Device
from companion.journal.viewers import Seat, Viewer, viewer_of
from companion.rules.effects import Json
from companion.rules.outcomes import Outcome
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
        audience = hearing_all(seat, audience, contest.secrets)
    return sorted({*audience} if viewer.is_in(audience) else {*audience, f"device:{viewer.device}"})


def _others_awaited(seat: Seat, state: State, action: Json, outcome: Outcome) -> list[str]:
    kind = seat.game.contest_for(action)
    awaited = [each.character for each in kind(state, outcome.result["setup"]).awaited] if kind else []
    return [f"character:{key}" for key in awaited if key and not seat.viewer.plays(key)]


def hearing_all(seat: Seat, labels: Sequence[str], secrets: Sequence[Sequence[str]]) -> list[str]:
    """Those of the labels that stand only for devices in every one of these audiences."""
    if all(set(labels) <= set(secret) for secret in secrets):
        return list(labels)
    outsiders = [viewer for viewer in viewers_at(seat) if not all(map(viewer.is_in, secrets))]
    return [label for label in labels if not any(viewer.is_in([label]) for viewer in outsiders)]


def gm_in(seat: Seat, secrets: Sequence[Sequence[str]]) -> Viewer | None:
    return next((each for each in viewers_at(seat) if each.is_gm and all(map(each.is_in, secrets))), None)


def viewers_at(seat: Seat) -> list[Viewer]:
    devices = seat.store.find(Device, table_id=seat.table.id)
    return [viewer_of(device, devices, seat.table) for device in devices]
