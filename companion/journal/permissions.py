"""Which actions each role may send, and for whom."""

from collections.abc import Iterable, Iterator
from typing import Any

from companion.journal.limits import newcomers
from companion.journal.models import Entry
from companion.journal.viewers import Viewer
from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.game import Game
from companion.rules.outcomes import Hand, Outcome
from companion.rules.resolving import verbs_of
from companion.rules.state import State


class ForbiddenError(Exception):
    """The action is well formed, but this device may not send it."""


def refuse_displays(viewer: Viewer) -> None:
    if viewer.role == "display":
        raise ForbiddenError("A display only shows the table.")


def check_action(game: Game, viewer: Viewer, action: Json) -> None:
    if viewer.is_gm:
        return
    refuse_displays(viewer)
    if action["kind"] == "reveal" or ((verb := verbs_of(game).get(action["kind"])) and verb.gm_only):
        raise ForbiddenError("Only the GM can do that.")
    if action.get("overrule") or action.get("ruling"):
        raise ForbiddenError("Only the GM can overrule.")
    if reserved := game.gm_fields & action.keys():
        raise ForbiddenError(f"Only the GM can set `{min(reserved)}`.")


def check_correction(viewer: Viewer, entries: Iterable[Entry]) -> None:
    """A player's correction must be about one of their own `entries`."""
    if not viewer.is_gm and all(entry.device != viewer.device for entry in entries):
        raise ForbiddenError("Only the GM can correct somebody else's entry.")


def check_unruled(viewer: Viewer, in_force: Json) -> None:
    if not viewer.is_gm and in_force.get("ruling"):
        raise ForbiddenError("The GM has ruled on this, so only the GM can correct it.")


def check_mending(viewer: Viewer, state: State, old: Json, new: Outcome, in_contest: Iterable[Entry]) -> None:
    """In somebody else's entry, a player changes only the hands of their characters and of their own nameless sides."""
    if viewer.is_gm:
        return
    # It is scored again from the player's view, in which a secret character has no life to lose.
    if old["inputs"].get("characters", {}).keys() - state.characters.keys():
        raise ForbiddenError("This has a character in it that you cannot see, so only the GM can correct it.")
    entered = {hand["name"] for entry in in_contest if entry.device == viewer.device for hand in entry.outcome["hands"]}
    # Each one's first hand: a second is for a tie, which the mended card may do away with.
    for hand in {(hand["character"], hand["name"]): hand for hand in reversed(old["hands"])}.values():
        is_own = viewer.plays(hand["character"]) if hand["character"] else hand["name"] in entered
        if not is_own and not any(_is_among(kept, [hand]) for kept in new.hands):
            raise ForbiddenError(f"{hand['name']}’s hand is not yours: that is for whoever entered it or the GM.")


def check_characters(viewer: Viewer, state: State, action: Json, outcome: Outcome, recorded: Iterable[Json]) -> None:
    """A player acts only for the characters that they play. This is judged by the outcome, so it fits every game.

    - The action's own `character`, and each hand that is not among those `recorded` before, must be theirs or nobody's.
    - They may name somebody else's character, or change its sheet or deck, only where one of theirs takes part.
    """
    if viewer.is_gm:
        return
    others = {key for key in state.characters if not viewer.plays(key)}
    hands = [hand for hand in outcome.hands if hand.character and (hand.cards or hand.dice)]
    # `recorded` costs a query, and matters only for other people's hands.
    before = list(recorded) if any(hand.character in others for hand in hands) else []
    actors = [action.get("character"), *(hand.character for hand in hands if not _is_among(hand, before))]
    if other := next((actor for actor in actors if actor in others), None):
        raise ForbiddenError(f"You do not play {state.characters[other]['name']}: that is for their player or the GM.")
    named = [*_characters_in(action), *_characters_in(state.contests.get(action.get("contest", "")))]
    if any(key in state.characters and key not in others for key in (*actors, *named)):
        return
    touched = [*named, *(_owner_of(effect, state) for effect in outcome.effects)]
    if other := next((owner for owner in touched if owner in others), None):
        raise ForbiddenError(f"That would change things for {state.characters[other]['name']}, whom you do not play.")


def characters_made(viewer: Viewer, state: State, outcome: Outcome) -> list[str]:
    """The new characters in a player's outcome, whom that player goes on to play."""
    return [] if viewer.is_gm else newcomers(state, outcome, "characters")


def _is_among(hand: Hand, recorded: list[Json]) -> bool:
    drawn = (hand.character, list(hand.cards), list(hand.dice))
    return any(drawn == (other["character"], other["cards"], other["dice"]) for other in recorded)


def _characters_in(tree: Any) -> Iterator[str]:
    """Every game names a character under the key `character`, however deep in an action or a contest."""
    if isinstance(tree, dict) and isinstance(tree.get("character"), str):
        yield tree["character"]
    for branch in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from _characters_in(branch)


def _owner_of(effect: Effect, state: State) -> str | None:
    root, key = (effect.path[0], effect.path[1]) if isinstance(effect, Set | Add) else ("decks", effect.deck)
    if root == "decks":
        owner: str | None = state.fields["decks"].get(key, {}).get("owner")
        return owner
    return key if root == "characters" else None
