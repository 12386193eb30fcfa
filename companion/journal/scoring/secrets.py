"""Who hears an entry, and keeping what only its author knows out of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from companion.journal.contests import ContestSoFar
from companion.journal.models import Device, Entry
from companion.journal.state_cache import has_heard_secrets, state_before
from companion.journal.veil.states import Veil
from companion.journal.viewers import EVERYONE, Seat, Viewer, viewer_of
from companion.rules.cards import Card
from companion.rules.decks import Place
from companion.rules.effects import Json, Move, Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.contests import CardsByDeck, by_deck
from companion.rules.play.offstage import subject_of
from companion.rules.resolving import resolve, unlogged_shuffles, verbs_of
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


def public_state(seat: Seat, state: State, position: int) -> State:
    """The author's `state` as someone who is in no secret has it."""
    if not has_heard_secrets(seat):
        return state
    return Veil.of(seat).on_stage(state_before(replace(seat, viewer=EVERYONE), position))


def under_public_names(seat: Seat, state: State, public: State, action: Json) -> State:
    """The state to score from, in which nobody has a name that was given in secret."""
    renamed = [
        Set(("characters", key, "name"), sheet["name"])
        for key, sheet in public.characters.items()
        if state.characters.get(key, sheet)["name"] != sheet["name"]
    ]
    return state.after(renamed) if renamed and not verbs_of(seat.game)[action["kind"]].creates else state


def told_discreetly(state: State, public: State, own: Outcome, score: Callable[[State], Outcome]) -> Outcome | None:
    """The outcome as someone who is in no secret would score it, or None if a secret of the author's changes it.

    An action for everyone, such as a rest, also reaches the secret characters, and that part of it is secret too.
    """
    if public is state:
        return own
    unknown = state.characters.keys() - public.characters.keys()
    plain = _told_from(public, state, own, unknown, score)
    if plain is None and any(subject_of(effect) in {("characters", key) for key in unknown} for effect in own.effects):
        # Another secret changes the result, which is no reason to name the secret characters too.
        return _told_from(state.after(Set(("characters", key), None) for key in unknown), state, own, unknown, score)
    return plain


def _told_from(
    lesser: State, state: State, own: Outcome, unknown: set[str], score: Callable[[State], Outcome]
) -> Outcome | None:
    with suppress(ActionError):
        plain = score(lesser)
        aside = [
            replace(effect, audience=[f"character:{key}", "gm"])
            for effect in own.effects
            for root, key in [subject_of(effect)]
            if root == "characters" and key in unknown and effect not in plain.effects
        ]
        effects = [*plain.effects, *aside]
        has_same_effects = effects == own.effects or state.after(effects) == state.after(own.effects)
        if has_same_effects and (plain.hands, plain.result) == (own.hands, own.result):
            # An amendment is scored with the inputs put back, which must not bring a secret character to light.
            known = own.inputs.get("characters", {})
            sheets = {key: known.get(key, sheet) for key, sheet in plain.inputs.get("characters", {}).items()}
            return replace(plain, effects=effects, inputs=own.inputs | ({"characters": sheets} if sheets else {}))
    return None


def as_blind_as(seat: Seat, entry: Entry) -> Seat:
    """The seat to score an entry's amendment from: one that knows no hand that was kept from the entry."""
    if not any(effect.get("audience") and effect.get("path", [None])[0] == "contests" for effect in entry.effects):
        return seat
    authors = (each for each in _viewers(seat) if entry.audience and each.device == entry.device)
    return replace(seat, viewer=next(authors, EVERYONE))


def with_secret_terms(seat: Seat, state: State, action: Json, own: Outcome, contest: ContestSoFar) -> Outcome:
    """For a contest's last hand: the true result, if a modifier or a term that was set in secret changes it.

    Its arithmetic then shows the secret. A contest that has a secret hand is left to `with_secret_hands`.
    """
    kind, key = seat.game.contest_for(action), action.get("contest", "")
    if not (kind and contest.kept_from and key in state.contests) or kind.of(state, action).awaited:
        return own
    if any(kind.hands_in(entry.action) for entry in contest.unseen) or not (gm := _gm_in(seat, contest.kept_from)):
        return own
    stored = state_before(replace(seat, viewer=gm), seat.table.last_seq + 1).contests.get(key)
    # A hand of the size that its drawer was told stands, and so does one against somebody whom they cannot see.
    with suppress(ActionError):
        true = resolve(seat.game, state.after([Set(("contests", key), stored)]), action)
        if stored and (true.hands, true.effects, str(true.headline)) != (own.hands, own.effects, str(own.headline)):
            return true
    return own


def with_secret_hands(
    seat: Seat, action: Json, outcome: Outcome, contest: ContestSoFar, position: int
) -> tuple[Outcome, tuple[Json, Outcome] | None]:
    """For a contest with hands that its author cannot see: keep those in it, or clear them away, for whoever can.

    If nobody is then awaited, this also returns the action and the outcome that finish it, as the GM would score them.
    """
    if not (kept_from := contest.kept_from):
        return outcome, None
    kind, path = seat.game.contest_for(action), ("contests", action["contest"])
    stays_open = any(isinstance(effect, Set) and effect.path == path and effect.value for effect in outcome.effects)
    gm = _gm_in(seat, kept_from)
    if gm is None and stays_open:
        raise ActionError("A hand for this contest is kept from the GM too, so nobody can score it. Call it off.")
    if gm is None:
        return outcome, None
    state = state_before(replace(seat, viewer=gm), position)
    audience = sorted({"gm", *_hearing_all(seat, kept_from[-1], kept_from)})
    laid, seen = (each.contests.get(path[1], {}).get("laid", {}) for each in (state, state_before(seat, position)))

    def clearing(staying: CardsByDeck, to: Place) -> list[Move]:
        gone = {x: Counter(cards) - Counter([*seen.get(x, ()), *staying.get(x, ())]) for x, cards in laid.items()}
        return [Move(x, list(map(Card, gone[x].elements())), "table", to, audience=audience) for x in gone if gone[x]]

    if not (kind and stays_open):
        return replace(outcome, effects=[*outcome.effects, *clearing({}, "discard")]), None
    whole, brought = kind.of(state, action), kind.hands_in(action)
    taken_back = clearing(by_deck(each for each in whole.participants if each.key not in brought), "draw")
    unlogged = len(unlogged_shuffles(action))
    effects = [*outcome.effects[:unlogged], *taken_back, *outcome.effects[unlogged:]]
    outcome = replace(outcome, effects=[*effects, Set(path, whole.stored(), audience=audience)])
    if whole.awaited:
        return outcome, None
    own = [*contest.secrets, *filter(None, [action.get("audience")])]
    finish: Json = {"id": str(uuid4()), "kind": kind.kind, "contest": path[1], **whole.no_change()}
    finish["audience"] = sorted({"gm", *_hearing_all(seat, audience, own)})
    return outcome, (finish, resolve(seat.game, state.after(outcome.effects), finish))


def _others_awaited(seat: Seat, state: State, action: Json, outcome: Outcome) -> list[str]:
    kind = seat.game.contest_for(action)
    awaited = [each.character for each in kind(state, outcome.result["setup"]).awaited] if kind else []
    return [f"character:{key}" for key in awaited if key and not seat.viewer.plays(key)]


def _hearing_all(seat: Seat, labels: Sequence[str], secrets: Sequence[Sequence[str]]) -> list[str]:
    """Those of the labels that stand only for devices in every one of these audiences."""
    if all(set(labels) <= set(secret) for secret in secrets):
        return list(labels)
    outsiders = [viewer for viewer in _viewers(seat) if not all(map(viewer.is_in, secrets))]
    return [label for label in labels if not any(viewer.is_in([label]) for viewer in outsiders)]


def _gm_in(seat: Seat, secrets: Sequence[Sequence[str]]) -> Viewer | None:
    return next((each for each in _viewers(seat) if each.is_gm and all(map(each.is_in, secrets))), None)


def _viewers(seat: Seat) -> list[Viewer]:
    devices = seat.store.find(Device, table_id=seat.table.id)
    return [viewer_of(device, devices, seat.table) for device in devices]
