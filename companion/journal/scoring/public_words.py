"""Keeping what only an entry's author knows out of its words."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from companion.journal.state_cache import has_heard_secrets, state_before
from companion.journal.veil.states import Veil
from companion.journal.viewers import EVERYONE, Seat
from companion.rules.effects import Json, Set, subject_of
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.resolving import verbs_of
from companion.rules.state import State

_SECRET_TRAIT = "something secret"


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


def with_traits_unnamed(state: State, public: State, own: Outcome, score: Callable[[State], Outcome]) -> Outcome:
    """For an outcome that a secret changes: the same, with no name of a trait that was given in secret."""
    if not own.hands or not (renaming := _secret_traits_renamed(state.characters, public)):
        return own
    # A game may pick a trait by its name, and then the action has named it already.
    with suppress(ActionError):
        unnamed = score(state.after(renaming))
        if (unnamed.hands, unnamed.effects) == (own.hands, own.effects):
            return unnamed
    return own


def _secret_traits_renamed(sheets: dict[str, Json], public: State) -> list[Set]:
    return [
        Set(("characters", character, "traits", key, "name"), name)
        for character, sheet in sheets.items()
        for known in [public.characters.get(character, {}).get("traits", {})]
        for key, trait in sheet.get("traits", {}).items()
        if (name := known.get(key, {}).get("name", _SECRET_TRAIT)) != trait["name"]
    ]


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
